package dev.plinth.aws.rdsinstance.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.common.Vpcs;
import dev.plinth.aws.common.rds.RdsEngine;
import dev.plinth.aws.common.rds.RdsServer;
import dev.plinth.aws.rdsinstance.AwsRdsInstanceSpec;
import dev.plinth.core.manifest.Findings;
import dev.plinth.v1.Metadata;
import java.util.Optional;

/** What the rules of an AwsRdsInstance cannot state, because it takes the metadata, a secret, an engine's limits or two other kinds. */
public final class Checks {
    private static final int LONGEST_IDENTIFIER = 63;
    private static final int SHORTEST_WINDOW = 30;

    private Checks() {}

    public static void run(AwsRdsInstanceSpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
        checkIdentifier(spec, findings);
        checkLogin(spec, findings);
        checkIops(spec, findings);
        checkWindows(spec, findings);
        findings.onceLinked((neighbours, linked) -> checkGroupsVpc(spec, new Vpcs(neighbours, linked)));
        if (findings.manifest().metadata().getAdopt().hasStringValue() && !spec.hasDbSubnetGroupName()) {
            findings.error(
                    "spec.subnetIds",
                    "subnetIds would give the adopted instance a new subnet group, which RDS refuses within one VPC",
                    "Name its group in dbSubnetGroupName, or adopt that too: adopt: {instance: ID, subnet-group: NAME}");
        }
    }

    private static void checkGroupsVpc(AwsRdsInstanceSpec spec, Vpcs vpcs) {
        vpcs.of(spec.getSubnetIdsList())
                .filter(any -> !spec.hasDbSubnetGroupName())
                .ifPresent(vpc -> vpcs.requireAllIn(
                        vpc, "the subnets'", spec.getSecurityGroupIdsList(), "spec.securityGroupIds"));
    }

    private static void checkIdentifier(AwsRdsInstanceSpec spec, Findings findings) {
        Metadata metadata = findings.manifest().metadata();
        String identifier = Specs.identifier(spec, metadata);
        String fallback = metadata.getId().isEmpty() ? "metadata.name" : "metadata.id";
        if (identifier.length() > LONGEST_IDENTIFIER || !identifier.matches("[a-z](-?[a-z0-9])*")) {
            findings.error(
                    spec.getIdentifier().isEmpty() ? fallback : "spec.identifier",
                    "RDS refuses this as an instance's identifier",
                    "Set identifier to at most " + LONGEST_IDENTIFIER
                            + " lower-case letters, digits and single hyphens, with a letter first and no hyphen last.");
        }
    }

    private static void checkLogin(AwsRdsInstanceSpec spec, Findings findings) {
        RdsEngine engine = Specs.server(spec).family();
        report("spec.username", Logins.userFault(engine, spec.getUsername()), findings);
        if (spec.getPassword().hasValue()) {
            report(
                    "spec.password",
                    Logins.passwordFault(engine, spec.getPassword().getValue()),
                    findings);
        }
        if (!spec.getDatabaseName().isEmpty()) {
            report("spec.databaseName", Logins.databaseFault(engine, spec.getDatabaseName()), findings);
        }
    }

    private static void checkIops(AwsRdsInstanceSpec spec, Findings findings) {
        String type = Specs.storageType(spec);
        if (spec.getIops() == 0 || type.startsWith("io")) {
            return;
        }
        RdsServer server = Specs.server(spec);
        if (type.equals("gp2") || !(server.isStriped() || server.family() == RdsEngine.SQLSERVER)) {
            findings.error(
                    "spec.iops",
                    "iops cannot be chosen for a " + type + " volume of this size",
                    "Remove it, or choose a larger gp3 volume, or io2.");
        } else if (spec.getIops() < server.leastIops()) {
            findings.error(
                    "spec.iops",
                    "iops must be at least " + server.leastIops() + " for this gp3 volume",
                    "Remove it to get that many.");
        }
    }

    private static void checkWindows(AwsRdsInstanceSpec spec, Findings findings) {
        Optional<Window> backup = window(spec.getBackupWindow(), "spec.backupWindow", findings);
        Optional<Window> maintenance = window(spec.getMaintenanceWindow(), "spec.maintenanceWindow", findings);
        if (backup.isPresent() && maintenance.filter(backup.get()::overlaps).isPresent()) {
            findings.error(
                    "spec.backupWindow",
                    "backupWindow overlaps maintenanceWindow, which RDS refuses",
                    "Move one of the two.");
        }
    }

    private static Optional<Window> window(String text, String path, Findings findings) {
        Optional<Window> window = Window.of(text);
        if (window.filter(known -> known.length() < SHORTEST_WINDOW).isPresent()) {
            findings.error(path, "a window must last at least " + SHORTEST_WINDOW + " minutes", "End it later.");
        }
        return window;
    }

    private static void report(String path, Optional<Logins.Fault> fault, Findings findings) {
        fault.ifPresent(found -> findings.error(path, found.message(), found.hint()));
    }
}
