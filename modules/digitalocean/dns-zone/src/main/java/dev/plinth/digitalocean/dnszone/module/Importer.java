package dev.plinth.digitalocean.dnszone.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.core.dns.DnsNames;
import dev.plinth.core.dns.ZoneListing;
import dev.plinth.core.syntax.Data;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.dns.ListedRecord;
import dev.plinth.digitalocean.common.sdk.Domain;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a domain that exists, from its name, with the records that no program keeps. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        String domain = Data.textAt(DigitalOcean.read(context, Domain.TYPE), "name");
        context.adopt("zone", domain);
        List<ListedRecord> all = ListedRecord.allOf(context, domain);
        ZoneListing listing =
                new ZoneListing(all.stream().map(ListedRecord::listed).toList());
        Set<String> roles = new HashSet<>();
        Map<Map<String, @Nullable Object>, List<String>> values = new LinkedHashMap<>();
        for (ListedRecord record : all) {
            if (comesWithZone(record) || !listing.admits(record.listed())) {
                continue;
            }
            if (roles.add(record.role())) {
                values.computeIfAbsent(record.fields(), any -> new ArrayList<>())
                        .add(record.value());
                context.adopt(record.role(), record.id());
            } else {
                listing.leaveOut(record.listed(), "they repeat another's value");
            }
        }
        listing.note(!values.isEmpty(), context::note);
        List<Object> records = new ArrayList<>();
        values.forEach((fields, its) -> {
            Map<String, @Nullable Object> item = Data.mapAt(fields);
            item.put("values", its);
            records.add(item);
        });
        return withoutDefaults("domainName", domain, "records", records);
    }

    private static boolean comesWithZone(ListedRecord record) {
        return record.type().equals("SOA")
                || (record.type().equals("NS")
                        && record.name().equals(DnsNames.APEX)
                        && DnsNames.isWithin(record.value(), "digitalocean.com"));
    }
}
