package dev.plinth.aws.rdsinstance.module;

import dev.plinth.aws.common.rds.RdsChanges;
import dev.plinth.aws.rdsinstance.AwsRdsInstanceSpec;
import dev.plinth.core.kind.Verdicts;
import dev.plinth.v1.StringOrRef;
import java.util.Collections;
import java.util.stream.Stream;

/** The changes to an AwsRdsInstance that RDS refuses or cannot undo, or that the provider would pass over. */
public final class ChangeChecks {
    private static final String[] REPLACING = {
        "spec.engine",
        "spec.storageEncrypted",
        "spec.kmsKeyId",
        "spec.username",
        "spec.databaseName",
        "spec.region",
        "environment.aws.region"
    };

    private ChangeChecks() {}

    public static void run(AwsRdsInstanceSpec before, AwsRdsInstanceSpec after, Verdicts verdicts) {
        new RdsChanges("spec.engineVersion", "spec.allocatedStorageGb")
                .check(Specs.server(before), Specs.server(after), verdicts, REPLACING);
        if (verdicts.destroysAny(REPLACING)) {
            return;
        }
        if (!verdicts.guardsAny("spec.engineVersion")
                && !Specs.server(before).series().equals(Specs.server(after).series())) {
            verdicts.guard(
                    "spec.engineVersion",
                    "is a major upgrade, which cannot be undone",
                    "Take a snapshot, and try the upgrade on a copy first.");
        }
        if (keepsNoSubnet(before, after)) {
            verdicts.refuse(
                    "spec.subnetIds",
                    "drops the subnet that the instance is in, which RDS refuses",
                    "Keep that subnet, or deploy a second instance and move the data.");
        }
        if (after.getSecurityGroupIdsCount() == 0) {
            refuseRemoval("spec.securityGroupIds", "List the VPC's default group, or one with no rules.", verdicts);
        }
        if (after.getParameterGroupName().isEmpty()) {
            refuseRemoval("spec.parameterGroupName", "Name the engine's own, such as default.postgres16.", verdicts);
        }
        if (after.getOptionGroupName().isEmpty()) {
            refuseRemoval("spec.optionGroupName", "Name the engine's own, such as default:mysql-8-4.", verdicts);
        }
    }

    /** An id and a reference may mean one subnet, so only lists of one form are compared. */
    private static boolean keepsNoSubnet(AwsRdsInstanceSpec before, AwsRdsInstanceSpec after) {
        long forms = Stream.concat(before.getSubnetIdsList().stream(), after.getSubnetIdsList().stream())
                .map(StringOrRef::getSourceCase)
                .distinct()
                .count();
        return !before.hasDbSubnetGroupName()
                && !after.hasDbSubnetGroupName()
                && forms == 1
                && Collections.disjoint(before.getSubnetIdsList(), after.getSubnetIdsList());
    }

    private static void refuseRemoval(String path, String instead, Verdicts verdicts) {
        verdicts.refuse(path, "would do nothing: the instance keeps what it has unless it is given another", instead);
    }
}
