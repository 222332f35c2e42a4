package dev.plinth.aws.subnet.module;

import dev.plinth.aws.subnet.AwsSubnetRoute;
import dev.plinth.aws.subnet.AwsSubnetRoute.TargetType;
import dev.plinth.aws.subnet.AwsSubnetSpec;
import dev.plinth.core.kind.Verdicts;
import java.util.Optional;
import java.util.stream.IntStream;

/** Guards the changes that let the internet reach what is in a subnet, or that cut the subnet off. */
public final class ChangeChecks {
    private static final String ANY_IPV4 = "0.0.0.0/0";
    private static final String ANY_IPV6 = "::/0";

    private ChangeChecks() {}

    public static void run(AwsSubnetSpec before, AwsSubnetSpec after, Verdicts verdicts) {
        // A new subnet holds nothing yet.
        if (verdicts.destroysAny("spec", "environment")) {
            return;
        }
        guardLostRoutes(before, after, verdicts);
        if (!isPublic(before)) {
            IntStream.range(0, after.getRoutesCount())
                    .filter(i -> leadsToInternet(after.getRoutes(i)))
                    .forEach(i -> verdicts.guard(
                            "spec.routes[" + i + "]",
                            "makes the subnet public: the internet can then reach what has a public address in it",
                            "Route to a NAT gateway, or create a second subnet for what must be public."));
        }
        if (isPublic(after) && after.getMapPublicIpOnLaunch()) {
            verdicts.guard(
                    "spec.mapPublicIpOnLaunch",
                    "gives every instance that starts here from now on an address that the internet can reach",
                    "Give a public address only to the instances that need one.");
        }
    }

    private static void guardLostRoutes(AwsSubnetSpec before, AwsSubnetSpec after, Verdicts verdicts) {
        if (after.getRoutesCount() == 0) {
            // At the first, so that it is said once.
            verdicts.guard(
                    "spec.routes[0]",
                    "removes all of the subnet's routes, which cuts off what depends on them",
                    "First make sure that the table that it falls back to, or its routeTableId, has those routes.");
        } else if (indexOf(ANY_IPV4, after).isEmpty()) {
            // A default route for IPv6 does not stand in for the one for IPv4.
            indexOf(ANY_IPV4, before)
                    .or(() -> indexOf(ANY_IPV6, before)
                            .filter(any -> indexOf(ANY_IPV6, after).isEmpty()))
                    .ifPresent(i -> verdicts.guard(
                            "spec.routes[" + i + "]",
                            "removes the subnet's default route, which cuts off its way out",
                            "Keep the route, and give it another target."));
        }
    }

    private static Optional<Integer> indexOf(String range, AwsSubnetSpec spec) {
        return IntStream.range(0, spec.getRoutesCount())
                .filter(i -> range.equals(spec.getRoutes(i).getDestinationCidrBlock())
                        || range.equals(spec.getRoutes(i).getDestinationIpv6CidrBlock()))
                .boxed()
                .findFirst();
    }

    private static boolean isPublic(AwsSubnetSpec spec) {
        return spec.getRoutesList().stream().anyMatch(ChangeChecks::leadsToInternet);
    }

    private static boolean leadsToInternet(AwsSubnetRoute route) {
        return route.getTargetType() == TargetType.internet_gateway
                && !route.getTargetId().getValue().startsWith("vgw-");
    }
}
