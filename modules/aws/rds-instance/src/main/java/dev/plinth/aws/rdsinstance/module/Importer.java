package dev.plinth.aws.rdsinstance.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.aws.common.rds.FoundInstance;
import dev.plinth.aws.common.rds.RdsInstance;
import dev.plinth.aws.common.rds.RdsServer;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of an instance that exists, from its identifier. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        AwsImport aws = AwsImport.of(context);
        FoundInstance found = FoundInstance.read(context, aws);
        Map<String, @Nullable Object> outputs = found.outputs();
        RdsServer server = found.server();
        String storageType = found.text("storageType");
        boolean isGp3 = storageType.equals("gp3");
        boolean hasOwnIops = isGp3 ? found.number("iops") > server.leastIops() : storageType.startsWith("io");
        noteWhatIsLeft(context, found);
        Map<String, @Nullable Object> spec = aws.spec(
                "identifier", found.text("identifier"),
                "engine", server.engine(),
                "engineVersion", server.version(),
                "instanceClass", server.instanceClass(),
                "allocatedStorageGb", (long) server.size(),
                "storageType", isGp3 ? null : storageType,
                "iops", hasOwnIops ? outputs.get("iops") : null,
                "kmsKeyId", found.text("kmsKeyId"),
                "dbSubnetGroupName", found.text("dbSubnetGroupName"),
                "securityGroupIds", outputs.get("vpcSecurityGroupIds"),
                "port", found.number("port") == server.family().port() ? null : outputs.get("port"),
                "publiclyAccessible", outputs.get("publiclyAccessible"),
                "multiAz", outputs.get("multiAz"),
                "databaseName", found.text("dbName"),
                "username", found.text("username"),
                "password", found.hasManagedPassword() ? null : found.password(context),
                "parameterGroupName", unlessDefault(found.text("parameterGroupName")),
                "optionGroupName", unlessDefault(found.text("optionGroupName")),
                "backupWindow", found.number("backupRetentionPeriod") == 0 ? null : found.text("backupWindow"),
                "maintenanceWindow", found.text("maintenanceWindow"),
                "deletionProtection", outputs.get("deletionProtection"));
        // Their defaults are not false and zero.
        spec.put("storageEncrypted", Boolean.TRUE.equals(outputs.get("storageEncrypted")));
        spec.put("backupRetentionDays", (long) found.number("backupRetentionPeriod"));
        return spec;
    }

    private static void noteWhatIsLeft(ImportContext context, FoundInstance found) {
        List<String> unmanaged = RdsInstance.UNMANAGED.stream()
                .filter(input -> !ImportContext.withoutDefaults(
                                input, found.outputs().get(input))
                        .isEmpty())
                .toList();
        if (!unmanaged.isEmpty()) {
            context.note("Left as they are, and not in this manifest: its " + String.join(", ", unmanaged) + ".");
        }
        if (!Boolean.TRUE.equals(found.outputs().get("copyTagsToSnapshot"))) {
            context.note("Adopting it has RDS copy its tags to its snapshots.");
        }
        if (found.server().isStriped() && found.number("storageThroughput") > RdsInstance.STRIPED_THROUGHPUT) {
            context.note("Adopting it lowers its throughput from " + found.number("storageThroughput") + " to "
                    + RdsInstance.STRIPED_THROUGHPUT + " MiB/s, since the kind cannot express it.");
        }
    }

    /** The engine's own group changes with its version, so naming it would block an upgrade. */
    private static String unlessDefault(String group) {
        return group.matches("default[.:].*") ? "" : group;
    }
}
