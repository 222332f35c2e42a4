package dev.plinth.multi.database.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.aws.common.rds.FoundInstance;
import dev.plinth.aws.common.rds.RdsServer;
import dev.plinth.digitalocean.common.database.DatabaseServer;
import dev.plinth.digitalocean.common.database.FoundDatabase;
import dev.plinth.digitalocean.common.database.TrustedSource;
import dev.plinth.multi.database.DatabaseEngine;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a database that exists: at DigitalOcean for a UUID, and otherwise at RDS for its identifier. */
public final class Importer {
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
        AwsImport aws = AwsImport.of(context);
        FoundInstance found = FoundInstance.read(context, aws);
        RdsServer server = found.server();
        DatabaseEngine engine = engineOf(server.engine());
        if (found.hasManagedPassword()) {
            throw new IOException("RDS manages its password, which only an AwsRdsInstance can express");
        }
        Map<String, String> password = found.password(context);
        context.note(
                "Left as they are, and not in this manifest: its user, port, network, security groups, storage type, standby, backups, monitoring and tags.");
        return withoutDefaults(
                "provider", "aws",
                "engine", engine.name(),
                "version", server.version(),
                "region", aws.region(),
                "instanceClass", server.instanceClass(),
                "size", (long) server.size(),
                "adopted", Map.of("password", password));
    }

    private static Map<String, @Nullable Object> onDigitalOcean(ImportContext context) throws IOException {
        FoundDatabase found = FoundDatabase.read(context);
        for (TrustedSource source : found.sources()) {
            if (!source.type().equals(TrustedSource.ADDRESS)) {
                context.note(
                        "Adopting it takes the " + source.type() + " " + source.value()
                                + " out of its firewall, since the kind admits only addresses. Add that one's range to securityIPs.");
            }
        }
        context.note("Left as they are, and not in this manifest: its standby nodes and its tags.");
        DatabaseServer server = found.server();
        DatabaseEngine engine = engineOf(server.engine());
        Map<String, @Nullable Object> spec = withoutDefaults(
                "provider", "digitalocean",
                "engine", engine.name(),
                "version", engine == DatabaseEngine.mysql && server.version().equals("8") ? "8.0" : server.version(),
                "region", server.region(),
                "instanceClass", server.size(),
                "size", (long) server.storageGib(),
                "vpc", found.vpc(),
                "securityIPs", found.sourcesOf(TrustedSource.ADDRESS));
        spec.put("adopted", Map.of());
        return spec;
    }

    private static DatabaseEngine engineOf(String engine) throws IOException {
        return switch (engine) {
            case "postgres", "pg" -> DatabaseEngine.postgres;
            case "mysql" -> DatabaseEngine.mysql;
            default -> throw new IOException("its engine is " + engine + ", and the kind has only postgres and mysql");
        };
    }
}
