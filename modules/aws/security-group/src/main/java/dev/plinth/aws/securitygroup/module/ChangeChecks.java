package dev.plinth.aws.securitygroup.module;

import dev.plinth.aws.securitygroup.AwsSecurityGroupSpec;
import dev.plinth.core.kind.Verdicts;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Guards the rules that let the whole internet in where it was kept out so far. */
public final class ChangeChecks {
    private static final List<Traffic> WEB =
            List.of(new Traffic("tcp", 80, 80), new Traffic("tcp", 443, 443), new Traffic("udp", 443, 443));

    private ChangeChecks() {}

    public static void run(AwsSecurityGroupSpec before, AwsSecurityGroupSpec after, Verdicts verdicts) {
        List<Traffic> open = new ArrayList<>(before.getIngressList().stream()
                .filter(World::isPeerOf)
                .map(Traffic::of)
                .toList());
        // A group that serves the web to all already shows nothing new over HTTPS or HTTP/3.
        if (WEB.stream().anyMatch(web -> isCovered(web, open))) {
            open.addAll(WEB);
        }
        for (int i = 0; i < after.getIngressCount(); i++) {
            Traffic traffic = Traffic.of(after.getIngress(i));
            if (World.isPeerOf(after.getIngress(i)) && !traffic.isIcmp() && !isCovered(traffic, open)) {
                verdicts.guard(
                        "spec.ingress[" + i + "]",
                        "opens " + traffic.describe() + " of the group's members to the whole internet",
                        "Name the clients' security group or their ranges.");
            }
        }
    }

    /** Port by port, so that rules may be moved, split, joined or narrowed. */
    private static boolean isCovered(Traffic traffic, List<Traffic> open) {
        return IntStream.rangeClosed(traffic.from(), Math.min(traffic.to(), Traffic.LAST_PORT))
                .allMatch(port -> open.stream().anyMatch(old -> old.allows(traffic.protocol(), port)));
    }
}
