package dev.plinth.digitalocean.dnsrecord.module;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.dns.ListedRecord;
import dev.plinth.digitalocean.common.sdk.DnsRecord;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a record that exists, from {@code DOMAIN,ID}. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        if (!context.id().matches("[^,]+,[0-9]+")) {
            throw new IOException(
                    "a record's id is DOMAIN,NUMBER. `doctl compute domain records list DOMAIN` shows the numbers");
        }
        Map<String, @Nullable Object> found = DigitalOcean.read(context, DnsRecord.TYPE);
        ListedRecord record = new ListedRecord(Data.textAt(found, "domain"), found);
        context.name(record.listed().name() + " " + record.type());
        Map<String, @Nullable Object> spec = Json.object("domain", record.domain());
        spec.putAll(record.fields());
        spec.put("value", record.value());
        return spec;
    }
}
