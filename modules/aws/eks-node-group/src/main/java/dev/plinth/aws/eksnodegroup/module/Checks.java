package dev.plinth.aws.eksnodegroup.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.common.Vpcs;
import dev.plinth.aws.eksnodegroup.AwsEksNodeGroupSpec;
import dev.plinth.core.manifest.Findings;
import dev.plinth.v1.StringOrRef;
import java.util.Optional;

/** What the proto's rules cannot state. */
public final class Checks {
    private Checks() {}

    public static void run(AwsEksNodeGroupSpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
        findings.onceLinked((neighbours, linked) -> checkVpc(spec, new Vpcs(neighbours, linked)));
        boolean isArm = Nodes.isArm(spec.getInstanceType());
        if (spec.getAmiType().contains(isArm ? "_x86_" : "_ARM_")) {
            findings.error(
                    "spec.amiType",
                    "this image does not run on " + spec.getInstanceType() + ", whose processor is "
                            + (isArm ? "ARM" : "x86"),
                    "Choose one with " + (isArm ? "ARM_64" : "x86_64") + " in its name, or remove amiType.");
        }
    }

    private static void checkVpc(AwsEksNodeGroupSpec spec, Vpcs vpcs) {
        Optional<StringOrRef> ofCluster = vpcs.neighbours().sourceOf(spec.getClusterName(), "subnet_ids", "vpc_id");
        ofCluster
                .or(() -> vpcs.of(spec.getSubnetIdsList()))
                .ifPresent(vpc -> vpcs.requireAllIn(
                        vpc,
                        ofCluster.isPresent() ? "the cluster's" : "the first subnet's",
                        spec.getSubnetIdsList(),
                        "spec.subnetIds"));
    }
}
