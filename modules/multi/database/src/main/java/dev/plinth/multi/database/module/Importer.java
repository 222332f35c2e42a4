package dev.plinth.multi.database.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.aws.common.AwsProvider;
import dev.plinth.core.syntax.Data;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.DatabaseCluster;
import dev.plinth.digitalocean.common.sdk.DatabaseFirewall;
import dev.plinth.multi.database.DatabaseEngine;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a database that exists: at DigitalOcean for a UUID, and otherwise at RDS for its identifier. */
public final class Importer {
    private static final String INSTANCE = "aws:rds/instance:Instance";

    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        boolean isUuid = context.id().matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
        return switch (context.given("provider").orElse(isUuid ? "digitalocean" : "aws")) {
            case "aws" -> onAws(context);
            case "digitalocean" -> onDigitalOcean(context);
            default -> throw new IOException("only a database at aws or digitalocean can be imported");
        };
    }

    private static Map<String, @Nullable Object> onAws(ImportContext context) throws IOException {
        Map<String, String> settings = AwsProvider.settingsFor(context, "region");
        Map<String, @Nullable Object> instance = Data.mapAt(context.read(settings, INSTANCE), INSTANCE);
        DatabaseEngine engine = engineOf(instance);
        if (!Data.listAt(instance, "masterUserSecrets").isEmpty()
                || !Data.textAt(instance, "replicateSourceDb").isEmpty()) {
            throw new IOException("the kind can express neither a replica nor a password that RDS manages");
        }
        String version = Data.textAt(instance, "engineVersionActual");
        context.note(
                "RDS does not give the password back. Set the variable to the present one: it is taken on trust, for the outputs.");
        context.note(
                "Left as they are, and not in this manifest: its user, port, network, security groups, storage type, backups, monitoring and tags.");
        return withoutDefaults(
                "provider", "aws",
                "engine", engine.name(),
                "version",
                        Boolean.TRUE.equals(instance.get("autoMinorVersionUpgrade"))
                                ? Series.of(engine, version)
                                : version,
                "region", settings.get("region"),
                "instanceClass", instance.get("instanceClass"),
                "size", instance.get("allocatedStorage"),
                "adopted", Map.of("password", context.secret(context.id() + "-password")));
    }

    private static Map<String, @Nullable Object> onDigitalOcean(ImportContext context) throws IOException {
        Object found = DigitalOcean.read(context, DatabaseCluster.TYPE, DatabaseFirewall.TYPE);
        Map<String, @Nullable Object> cluster = Data.mapAt(found, DatabaseCluster.TYPE);
        List<String> addresses = new ArrayList<>();
        for (Object rule : Data.listAt(found, DatabaseFirewall.TYPE, "rules")) {
            if (Data.textAt(rule, "type").equals("ip_addr")) {
                addresses.add(Data.textAt(rule, "value"));
            } else {
                context.note(
                        "Adopting it takes the " + Data.textAt(rule, "type") + " " + Data.textAt(rule, "value")
                                + " out of its firewall, since the kind admits only addresses. Add that one's range to securityIPs.");
            }
        }
        context.note("Left as they are, and not in this manifest: its standby nodes and its tags.");
        DatabaseEngine engine = engineOf(cluster);
        String version = Data.textAt(cluster, "version");
        Map<String, @Nullable Object> spec = withoutDefaults(
                "provider", "digitalocean",
                "engine", engine.name(),
                "version", engine == DatabaseEngine.mysql && version.equals("8") ? "8.0" : version,
                "region", cluster.get("region"),
                "instanceClass", cluster.get("size"),
                "size",
                        Data.decimal(Data.textAt(cluster, "storageSizeMib"))
                                .map(mebibytes -> mebibytes.longValue() / 1024)
                                .orElse(0L),
                "vpc", cluster.get("privateNetworkUuid"),
                "securityIPs", addresses);
        spec.put("adopted", Map.of());
        return spec;
    }

    private static DatabaseEngine engineOf(Map<String, @Nullable Object> database) throws IOException {
        String engine = Data.textAt(database, "engine");
        return switch (engine) {
            case "postgres", "pg" -> DatabaseEngine.postgres;
            case "mysql" -> DatabaseEngine.mysql;
            default -> throw new IOException("its engine is " + engine + ", and the kind has only postgres and mysql");
        };
    }
}
