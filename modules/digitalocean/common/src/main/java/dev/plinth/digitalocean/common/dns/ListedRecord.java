package dev.plinth.digitalocean.common.dns;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.core.dns.DnsNames;
import dev.plinth.core.dns.ZoneListing;
import dev.plinth.core.manifest.Holding;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.digitalocean.common.DnsRecordDetails;
import dev.plinth.digitalocean.common.sdk.Provider;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** For importers: a record as the provider gives it, and as a manifest says it. */
public record ListedRecord(String domain, Map<String, @Nullable Object> data) {
    public static List<ListedRecord> allOf(ImportContext context, String domain) throws IOException {
        Object reply = context.call(
                Map.of("version", Provider.PLUGIN_VERSION),
                "digitalocean:index/getRecords:getRecords",
                Map.of("domain", domain));
        return Data.listAt(reply, "records").stream()
                .map(record -> new ListedRecord(domain, Data.mapAt(record)))
                .toList();
    }

    /** A name that got its domain twice is written in full, or it would lose one. */
    public String name() {
        String name = Data.textAt(data, "name");
        return DnsNames.isWithin(name, domain) ? name + "." + domain + "." : name;
    }

    public String type() {
        return Data.textAt(data, "type");
    }

    public String value() {
        return Data.textAt(data, "value");
    }

    /** By which the provider finds it. */
    public String id() {
        return domain + "," + Data.scalarText(data.get("id"));
    }

    public String role() {
        DnsRecordDetails details = DnsRecordDetails.newBuilder()
                .setPort(data.get("port") instanceof Number port ? port.intValue() : 0)
                .setTag(Data.textAt(data, "tag"))
                .build();
        return new DomainRecord(name(), type(), Holding.text(value()), 0, details).role(domain);
    }

    public ZoneListing.Listed listed() {
        return new ZoneListing.Listed(DnsNames.full(name(), domain), type(), value());
    }

    /** All but its value. */
    public Map<String, @Nullable Object> fields() {
        Map<String, @Nullable Object> fields =
                Json.object("name", name(), "type", type(), "ttlSeconds", data.get("ttl"));
        DomainRecord.detailsOf(type()).forEach(field -> fields.putAll(withoutDefaults(field, data.get(field))));
        return fields;
    }
}
