package dev.plinth.aws.route53dnsrecord.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.aws.common.dns.ListedRecords;
import dev.plinth.aws.common.dns.RecordSet;
import dev.plinth.core.dns.DnsNames;
import dev.plinth.core.dns.ZoneListing;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a record that exists, from {@code ZONEID_NAME_TYPE}, with {@code _SETIDENTIFIER} if it has one. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        if (!context.id().matches("[A-Z0-9]+_.*_[A-Z]+(_.+)?")) {
            throw new IOException("a record's id is ZONEID_NAME_TYPE, with _SETIDENTIFIER if it has one");
        }
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> found = aws.read(RecordSet.TYPE);
        String zoneId = Data.textAt(found, "zoneId");
        List<ListedRecords.Item> all = ListedRecords.of(aws, zoneId);
        ListedRecords.Item record = all.stream()
                .filter(listed -> listed.name().equals(DnsNames.plain(Data.textAt(found, "fqdn")))
                        && listed.type().equals(Data.textAt(found, "type"))
                        && listed.setIdentifier().equals(Data.textAt(found, "setIdentifier")))
                .filter(ListedRecords.Item::canBeWritten)
                .findFirst()
                .orElseThrow(() -> new IOException("this kind cannot express the record's name, type or routing"));
        if (!new ZoneListing(all.stream().map(ListedRecords.Item::listed).toList()).admits(record.listed())) {
            context.note("A program such as external-dns seems to keep this record. Stop that before you adopt it.");
        }
        context.name(record.name() + " " + record.type() + " " + record.setIdentifier());
        // The provider takes the name from the id, and any other spelling would replace the record.
        context.adopt("record", record.id());
        Map<String, @Nullable Object> spec = aws.spec("zoneId", zoneId);
        spec.putAll(record.fields("type", "ttl"));
        return spec;
    }
}
