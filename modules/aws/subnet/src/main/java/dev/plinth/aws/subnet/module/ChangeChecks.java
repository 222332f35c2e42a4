package dev.plinth.aws.subnet.module;

import dev.plinth.aws.subnet.AwsSubnetRoute;
import dev.plinth.aws.subnet.AwsSubnetRoute.TargetType;
import dev.plinth.aws.subnet.AwsSubnetSpec;
import dev.plinth.core.kind.Verdicts;
import java.util.stream.IntStream;

/** Guards the changes that let the internet reach what is in a subnet. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(AwsSubnetSpec before, AwsSubnetSpec after, Verdicts verdicts) {
        // A new subnet holds nothing yet.
        if (verdicts.destroysAny("spec", "environment")) {
            return;
        }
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

    private static boolean isPublic(AwsSubnetSpec spec) {
        return spec.getRoutesList().stream().anyMatch(ChangeChecks::leadsToInternet);
    }

    private static boolean leadsToInternet(AwsSubnetRoute route) {
        return route.getTargetType() == TargetType.internet_gateway
                && !route.getTargetId().getValue().startsWith("vgw-");
    }
}
