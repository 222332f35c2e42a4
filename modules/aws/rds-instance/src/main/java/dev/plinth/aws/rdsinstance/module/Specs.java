package dev.plinth.aws.rdsinstance.module;

import dev.plinth.aws.common.rds.RdsServer;
import dev.plinth.aws.rdsinstance.AwsRdsInstanceSpec;
import dev.plinth.v1.Metadata;

/** What a spec comes to, with the defaults that depend on other fields. */
final class Specs {
    private static final int SMALLEST_GP3 = 20;

    private Specs() {}

    static RdsServer server(AwsRdsInstanceSpec spec) {
        return new RdsServer(
                spec.getEngine(), spec.getEngineVersion(), spec.getInstanceClass(), spec.getAllocatedStorageGb());
    }

    static String identifier(AwsRdsInstanceSpec spec, Metadata metadata) {
        if (!spec.getIdentifier().isEmpty()) {
            return spec.getIdentifier();
        }
        return metadata.getId().isEmpty() ? metadata.getName() : metadata.getId();
    }

    static String storageType(AwsRdsInstanceSpec spec) {
        if (!spec.getStorageType().isEmpty()) {
            return spec.getStorageType();
        }
        return spec.getAllocatedStorageGb() < SMALLEST_GP3 ? "gp2" : "gp3";
    }
}
