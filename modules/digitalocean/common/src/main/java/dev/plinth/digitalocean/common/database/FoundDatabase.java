package dev.plinth.digitalocean.common.database;

import dev.plinth.core.syntax.Data;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.DatabaseCluster;
import dev.plinth.digitalocean.common.sdk.DatabaseFirewall;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.List;

/** A managed database that exists, as an importer reads it. */
public record FoundDatabase(
        String name, DatabaseServer server, String vpc, List<String> tags, List<TrustedSource> sources) {
    public static FoundDatabase read(ImportContext context) throws IOException {
        Object found = DigitalOcean.readWithParts(context, DatabaseCluster.TYPE, DatabaseFirewall.TYPE);
        Object cluster = Data.mapAt(found, DatabaseCluster.TYPE);
        return new FoundDatabase(
                Data.textAt(cluster, "name"),
                new DatabaseServer(
                        Data.textAt(cluster, "engine"),
                        Data.textAt(cluster, "version"),
                        Data.textAt(cluster, "region"),
                        Data.textAt(cluster, "size"),
                        Data.at(cluster, "nodeCount") instanceof Number nodes ? nodes.intValue() : 1,
                        Data.decimal(Data.textAt(cluster, "storageSizeMib"))
                                .map(mebibytes -> mebibytes.intValue() / 1024)
                                .orElse(0)),
                Data.textAt(cluster, "privateNetworkUuid"),
                Data.listAt(cluster, "tags").stream()
                        .map(Data::scalarText)
                        .filter(tag -> !tag.startsWith("plinth_dev_"))
                        .toList(),
                Data.listAt(found, DatabaseFirewall.TYPE, "rules").stream()
                        .map(rule -> new TrustedSource(Data.textAt(rule, "type"), Data.textAt(rule, "value")))
                        .toList());
    }

    /** The values of the firewall's rules of one type. */
    public List<String> sourcesOf(String type) {
        return sources.stream()
                .filter(source -> source.type().equals(type))
                .map(TrustedSource::value)
                .toList();
    }
}
