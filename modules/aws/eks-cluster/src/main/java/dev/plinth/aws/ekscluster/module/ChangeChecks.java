package dev.plinth.aws.ekscluster.module;

import dev.plinth.aws.ekscluster.AwsEksClusterSpec;
import dev.plinth.core.kind.Verdicts;
import java.util.List;

/** The changes that EKS refuses for a running cluster. */
public final class ChangeChecks {
    private static final List<String> MODES = List.of("CONFIG_MAP", "API_AND_CONFIG_MAP", "API");
    private static final String MINOR_VERSION = "1\\.[0-9]{2}";

    private ChangeChecks() {}

    public static void run(AwsEksClusterSpec before, AwsEksClusterSpec after, Verdicts verdicts) {
        if (verdicts.destroysAny("spec.region", "spec.clusterName", "spec.clusterRoleArn", "spec.kmsKeyArn")) {
            return;
        }
        checkVersion(before.getVersion(), after.getVersion(), verdicts);
        checkMode(before.getAuthenticationMode(), after.getAuthenticationMode(), verdicts);
        checkEntries(before, after, verdicts);
        // A reference that is not known yet may lead to the same key.
        if (before.hasKmsKeyArn()
                && before.getKmsKeyArn().getSourceCase() == after.getKmsKeyArn().getSourceCase()) {
            verdicts.refuse(
                    "spec.kmsKeyArn",
                    "cannot be made: EKS never changes a cluster's key",
                    "Keep the key and let KMS rotate it, or create a second cluster and move the workloads.");
        }
    }

    private static void checkVersion(String before, String after, Verdicts verdicts) {
        if (!before.matches(MINOR_VERSION) || !after.matches(MINOR_VERSION)) {
            return;
        }
        int old = Integer.parseInt(before.substring(2));
        int wanted = Integer.parseInt(after.substring(2));
        if (wanted < old) {
            verdicts.refuse(
                    "spec.version",
                    "lowers the version, which EKS refuses",
                    "Keep " + before + ", or create a second cluster and move the workloads.");
        } else if (wanted > old + 1) {
            verdicts.refuse(
                    "spec.version",
                    "skips a minor version, which EKS refuses",
                    "Deploy 1." + (old + 1) + " first, and upgrade the node groups after each step."
                            + " If EKS has upgraded the cluster by itself, deploy once without version.");
        }
    }

    private static void checkMode(String before, String after, Verdicts verdicts) {
        int step = MODES.indexOf(after) - MODES.indexOf(before);
        if (MODES.containsAll(List.of(before, after)) && (step < 0 || step > 1)) {
            verdicts.refuse(
                    "spec.authenticationMode",
                    "cannot be made: EKS goes only from CONFIG_MAP through API_AND_CONFIG_MAP to API",
                    step < 0 ? "Keep " + before + "." : "Deploy API_AND_CONFIG_MAP first.");
        }
    }

    /** The new entry would be created before the old one goes. */
    private static void checkEntries(AwsEksClusterSpec before, AwsEksClusterSpec after, Verdicts verdicts) {
        for (AwsEksClusterSpec.AccessEntry old : before.getAccessEntriesList()) {
            if (after.getAccessEntriesList().stream()
                    .anyMatch(entry -> entry.getPrincipalArn().equals(old.getPrincipalArn())
                            && !entry.getName().equals(old.getName()))) {
                verdicts.refuse(
                        "spec.accessEntries",
                        "gives the principal of " + old.getName() + " a second entry, which EKS refuses",
                        "Keep the entry's name, or remove it in one run and add the new one in the next.");
            }
        }
    }
}
