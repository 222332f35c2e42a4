package dev.plinth.aws.eksnodegroup.module;

import dev.plinth.aws.eksnodegroup.AwsEksNodeGroupSpec;
import dev.plinth.core.kind.Verdicts;
import dev.plinth.core.schema.Versions;
import dev.plinth.v1.StringOrRef;
import java.util.List;
import java.util.Set;

/** What the marks cannot tell about a change to a running group. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(AwsEksNodeGroupSpec before, AwsEksNodeGroupSpec after, Verdicts verdicts) {
        if (isReordered(before.getSubnetIdsList(), after.getSubnetIdsList())) {
            verdicts.allow("spec.subnetIds");
        }
        if (isReordered(before.getSshSourceSecurityGroupIdsList(), after.getSshSourceSecurityGroupIdsList())) {
            verdicts.allow("spec.sshSourceSecurityGroupIds");
        }
        if (!verdicts.destroysAny("spec")
                && after.getVersion().startsWith("1.")
                && Versions.isLower(after.getVersion(), before.getVersion())) {
            verdicts.refuse(
                    "spec.version",
                    "lowers the nodes' version, which EKS refuses",
                    "Keep " + before.getVersion()
                            + ", or add a second group with the lower version and drain this one.");
        }
    }

    private static boolean isReordered(List<StringOrRef> before, List<StringOrRef> after) {
        return !before.equals(after) && Set.copyOf(before).equals(Set.copyOf(after));
    }
}
