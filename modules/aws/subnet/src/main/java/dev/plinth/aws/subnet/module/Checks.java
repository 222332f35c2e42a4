package dev.plinth.aws.subnet.module;

import dev.plinth.aws.common.AwsChecks;
import dev.plinth.aws.common.Vpcs;
import dev.plinth.aws.common.Zones;
import dev.plinth.aws.subnet.AwsSubnetRoute;
import dev.plinth.aws.subnet.AwsSubnetRoute.TargetType;
import dev.plinth.aws.subnet.AwsSubnetSpec;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.manifest.Neighbours;
import dev.plinth.v1.StringOrRef;
import dev.plinth.v1.ValueFrom;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Checks a subnet's zone, and that each route leads to what it says. */
public final class Checks {
    private static final Map<String, TargetType> GATEWAY_KINDS =
            Map.of("AwsInternetGateway", TargetType.internet_gateway, "AwsNatGateway", TargetType.nat_gateway);
    private static final Set<String> OTHER_KINDS = Set.of("AwsVpc", "AwsSubnet", "AwsElasticIp", "AwsSecurityGroup");
    private static final Pattern GATEWAY_ID = Pattern.compile("(?i).*gateway_?id");

    private Checks() {}

    public static void run(AwsSubnetSpec spec, Findings findings) {
        AwsChecks.run(spec.getBasics(), findings);
        Zones.check(spec.getAvailabilityZone(), spec.getBasics(), "spec.availabilityZone", findings);
        Set<String> destinations = new HashSet<>();
        for (int i = 0; i < spec.getRoutesCount(); i++) {
            AwsSubnetRoute route = spec.getRoutes(i);
            String path = "spec.routes[" + i + "]";
            if (!findings.isKnown(path)) {
                continue;
            }
            // Only one of the three is set.
            String destination = route.getDestinationCidrBlock()
                    + route.getDestinationIpv6CidrBlock()
                    + route.getDestinationPrefixListId();
            if (!destinations.add(destination)) {
                findings.error(
                        path,
                        "an earlier route has the destination " + Excerpt.quote(destination) + " too",
                        "A table has one route for each. Remove one.");
            }
            if (route.getTargetId().hasValueFrom()) {
                checkReference(route, path + ".targetId", findings);
                findings.onceLinked((neighbours, linked) ->
                        checkVpc(spec, route.getTargetId(), path + ".targetId", new Vpcs(neighbours, linked)));
            } else {
                checkId(route, path + ".targetId", findings);
            }
        }
    }

    /** An internet gateway names its VPC, and a NAT gateway its subnet. */
    private static void checkVpc(AwsSubnetSpec spec, StringOrRef gateway, String path, Vpcs vpcs) {
        Neighbours neighbours = vpcs.neighbours();
        neighbours
                .sourceOf(spec.getVpcId())
                .ifPresent(vpc -> neighbours
                        .sourceOf(gateway, "vpc_id")
                        .or(() -> neighbours.sourceOf(gateway, "subnet_id", "vpc_id"))
                        .ifPresent(own -> vpcs.requireSame(vpc, "the subnet's", own, path)));
    }

    private static void checkId(AwsSubnetRoute route, String path, Findings findings) {
        String id = route.getTargetId().getValue();
        Optional<TargetType> type = RouteTarget.ofId(id).map(RouteTarget::type);
        if (type.isEmpty()) {
            findings.warning(
                    path,
                    "for " + route.getTargetType() + " an id starts with "
                            + RouteTarget.of(route.getTargetType()).idPrefixes().get(0) + ", and this one does not",
                    "For the manifest of that name, write {valueFrom: {name: NAME}}.");
        } else if (type.get() != route.getTargetType()) {
            reportOtherType(Excerpt.quote(id), type.get(), route, path, findings);
        }
    }

    /** A kind of the user's own may give any target. */
    private static void checkReference(AwsSubnetRoute route, String path, Findings findings) {
        ValueFrom reference = route.getTargetId().getValueFrom();
        TargetType type = GATEWAY_KINDS.get(reference.getKind());
        if (type != null && type != route.getTargetType()) {
            reportOtherType("an " + reference.getKind(), type, route, path, findings);
        } else if (type != null && !GATEWAY_ID.matcher(reference.getFieldPath()).matches()) {
            findings.error(path, "this reads another value than the gateway's id", "Leave out fieldPath.");
        } else if (OTHER_KINDS.contains(reference.getKind())) {
            findings.error(
                    path,
                    "a route cannot lead to an " + reference.getKind(),
                    "Name the " + route.getTargetType() + " itself.");
        }
    }

    private static void reportOtherType(
            String target, TargetType type, AwsSubnetRoute route, String path, Findings findings) {
        findings.error(
                path,
                target + " is no " + route.getTargetType() + ", which targetType says",
                "Write targetType: " + type + ", or name another target.");
    }
}
