package dev.plinth.aws.securitygroup.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.securitygroup.AwsSecurityGroupSpec;
import dev.plinth.aws.securitygroup.SecurityGroupRule;
import dev.plinth.core.manifest.Findings;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Checks a group's name, and what its rules mean in their direction. */
public final class Checks {
    private static final int LAST_ICMP_NUMBER = 255;
    private static final Set<List<Integer>> EVERY_PORT =
            Set.of(List.of(0, 0), List.of(-1, -1), List.of(0, Traffic.LAST_PORT));
    /** PostgreSQL, MySQL, SQL Server, Oracle, Redis, Elasticsearch, Memcached and MongoDB. */
    private static final List<Integer> DATABASE_PORTS = List.of(5432, 3306, 1433, 1521, 6379, 9200, 11_211, 27_017);

    private Checks() {}

    public static void run(AwsSecurityGroupSpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
        checkName(spec, findings);
        checkRules(spec.getIngressList(), "spec.ingress", findings);
        checkRules(spec.getEgressList(), "spec.egress", findings);
        for (int i = 0; i < spec.getIngressCount(); i++) {
            String path = "spec.ingress[" + i + "]";
            checkExposure(spec.getIngress(i), path, findings);
            if (spec.getIngress(i).getDestinationSecurityGroupIdsCount() > 0) {
                findings.error(
                        path + ".destinationSecurityGroupIds",
                        "an ingress rule has sources, and no destinations",
                        "Write sourceSecurityGroupIds, or move the rule to egress.");
            }
        }
        for (int i = 0; i < spec.getEgressCount(); i++) {
            if (spec.getEgress(i).getSourceSecurityGroupIdsCount() > 0) {
                findings.error(
                        "spec.egress[" + i + "].sourceSecurityGroupIds",
                        "an egress rule has destinations, and no sources",
                        "Write destinationSecurityGroupIds, or move the rule to ingress.");
            }
        }
    }

    private static void checkName(AwsSecurityGroupSpec spec, Findings findings) {
        boolean isGiven = !spec.getSecurityGroupName().isEmpty();
        String name =
                (isGiven ? spec.getSecurityGroupName() : findings.manifest().name()).toLowerCase(Locale.ROOT);
        if (name.startsWith("sg-") || name.equals("default")) {
            findings.error(
                    isGiven ? "spec.securityGroupName" : "metadata.name",
                    "AWS keeps the name 'default', and those that start with 'sg-', for itself",
                    "Give the group another name in securityGroupName.");
        }
    }

    private static void checkRules(List<SecurityGroupRule> rules, String list, Findings findings) {
        Set<List<Object>> allowed = new HashSet<>();
        for (int i = 0; i < rules.size(); i++) {
            SecurityGroupRule rule = rules.get(i);
            String path = list + "[" + i + "]";
            // A rule that waits for an output is checked once that is known.
            if (!findings.isKnown(path)) {
                continue;
            }
            checkPorts(rule, path, findings);
            for (Object peer : peers(rule)) {
                if (!allowed.add(List.of(Traffic.of(rule), peer))) {
                    findings.error(
                            path,
                            "this allows " + Traffic.of(rule).describe() + " for one peer a second time",
                            "AWS refuses that, even with another description. Name the peer once.");
                    break;
                }
            }
        }
    }

    private static List<?> peers(SecurityGroupRule rule) {
        return Stream.<List<?>>of(
                        rule.getIpv4CidrsList(),
                        rule.getIpv6CidrsList(),
                        rule.getPrefixListIdsList(),
                        rule.getSourceSecurityGroupIdsList(),
                        rule.getDestinationSecurityGroupIdsList(),
                        rule.getSelfReference() ? List.of("self") : List.of())
                .flatMap(List::stream)
                .toList();
    }

    private static void checkPorts(SecurityGroupRule rule, String path, Findings findings) {
        Traffic traffic = Traffic.of(rule);
        if (traffic.hasPorts()) {
            if (traffic.from() < 0 || traffic.to() < traffic.from()) {
                findings.error(
                        path + ".fromPort",
                        "fromPort must be from 0 to toPort",
                        "For every port, write fromPort: 0 and toPort: 65535.");
            } else if (traffic.to() == 0) {
                findings.warning(
                        path + ".protocol",
                        "this allows only port 0, which nothing uses",
                        "Set fromPort. For every port, add toPort: 65535.");
            } else if (!rule.hasFromPort()) {
                findings.warning(
                        path + ".toPort",
                        "without a fromPort, this allows " + traffic.describe(),
                        "For one port, write fromPort: " + traffic.to() + ". For the range, add fromPort: 0.");
            }
        } else if (traffic.isIcmp()) {
            if (Math.max(traffic.from(), traffic.to()) > LAST_ICMP_NUMBER
                    || (traffic.from() == -1 && traffic.to() != -1)) {
                findings.error(
                        path + ".fromPort",
                        "for ICMP, fromPort is a type and toPort one of its codes, each up to " + LAST_ICMP_NUMBER,
                        "For all of ICMP, write -1 in both.");
            }
        } else if (!EVERY_PORT.contains(List.of(rule.getFromPort(), rule.getToPort()))) {
            findings.error(
                    path + ".protocol",
                    "with this protocol AWS ignores the ports, and allows them all",
                    "Write tcp or udp, or leave out fromPort and toPort.");
        }
    }

    /** A new group has no earlier version for the guard to compare. Only what is hardly ever meant draws a warning. */
    private static void checkExposure(SecurityGroupRule rule, String path, Findings findings) {
        Traffic traffic = Traffic.of(rule);
        if (findings.isKnown(path) && World.isPeerOf(rule)) {
            DATABASE_PORTS.stream()
                    .filter(port -> traffic.allows("tcp", port))
                    .findFirst()
                    .ifPresent(port -> findings.warning(
                            path,
                            "this opens " + traffic.describe() + " to the whole internet, and databases listen on "
                                    + port,
                            "Name the clients' security group or their ranges."));
        }
    }
}
