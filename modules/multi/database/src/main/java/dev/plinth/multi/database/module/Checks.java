package dev.plinth.multi.database.module;

import dev.plinth.aws.common.Regions;
import dev.plinth.aws.common.Tags;
import dev.plinth.core.manifest.Findings;
import dev.plinth.multi.database.DatabaseProvider;
import dev.plinth.multi.database.DatabaseSpec;

/** What the rules of a Database cannot state, because it takes the metadata or what the AWS kinds share. */
public final class Checks {
    private static final int RULES_PER_SECURITY_GROUP = 60;

    private Checks() {}

    public static void run(DatabaseSpec spec, Findings findings) {
        if (spec.getProvider() != DatabaseProvider.kubernetes
                && findings.manifest().metadata().getAnnotationsCount() > 0) {
            findings.warning(
                    "metadata.annotations",
                    "annotations have no effect on " + spec.getProvider(),
                    "Use labels, which become tags there.");
        }
        if (spec.hasAdopted() && findings.manifest().metadata().getLabelsCount() > 0) {
            findings.warning(
                    "metadata.labels",
                    "labels have no effect on an adopted database, which keeps its own tags",
                    "Remove them, and tag it at its provider.");
        }
        if (spec.getProvider() == DatabaseProvider.aws) {
            onAws(spec, findings);
        }
        if (spec.getProvider() == DatabaseProvider.digitalocean) {
            Servers.onDigitalOcean(spec).checkStandby("spec.highlyAvailable", findings);
        }
    }

    private static void onAws(DatabaseSpec spec, Findings findings) {
        Regions.checkOrDefault(spec.getRegion(), "spec.region", findings);
        Tags.checkLabelsSentAsWritten(findings);
        if (findings.manifest().metadata().hasAdopt() && !spec.hasAdopted()) {
            findings.error(
                    "metadata.adopt",
                    "RDS does not give an instance's password back, so the outputs would have a wrong one",
                    "Add to the spec: adopted: {password: {fromEnv: NAME}}");
        }
        int ranges = Conventions.allowedRanges(spec).size();
        if (ranges > RULES_PER_SECURITY_GROUP) {
            findings.warning(
                    "spec.securityIPs",
                    "securityIPs come to " + ranges + " rules, and a security group takes " + RULES_PER_SECURITY_GROUP
                            + " by default",
                    "List wider ranges, or first raise the quota 'Inbound or outbound rules per security group'.");
        }
    }
}
