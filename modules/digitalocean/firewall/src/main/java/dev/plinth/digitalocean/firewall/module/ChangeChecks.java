package dev.plinth.digitalocean.firewall.module;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import dev.plinth.core.kind.Verdicts;
import dev.plinth.digitalocean.firewall.DigitalOceanFirewallSpec;
import dev.plinth.digitalocean.firewall.FirewallInbound;
import java.util.Optional;
import java.util.regex.Pattern;

/** The changes that open droplets to the internet. Rules have no key, so they are compared by what they let in. */
public final class ChangeChecks {
    /** Wider than /8, and not IPv6's private fc00::/7. */
    private static final Pattern WORLD = Pattern.compile("(?i)(?!f[cd][0-9a-f]{2}:).*/[0-7]");

    private ChangeChecks() {}

    public static void run(DigitalOceanFirewallSpec before, DigitalOceanFirewallSpec after, Verdicts verdicts) {
        for (int i = 0; i < after.getInboundRulesCount(); i++) {
            FirewallInbound rule = after.getInboundRules(i);
            String protocol = rule.getTraffic().getProtocol();
            if (openPorts(rule)
                    .filter(ports -> !openPorts(before, protocol).encloses(ports))
                    .isPresent()) {
                verdicts.guard(
                        "spec.inboundRules[" + i + "]",
                        "opens " + protocol + " "
                                + Ports.text(rule.getTraffic()).orElseThrow() + " to the internet",
                        "List the addresses, tags or load balancers that need to reach it.");
            }
        }
        // A droplet that is replaced has a new id, so only their number tells that one has left.
        if (after.getDropletIdsCount() < before.getDropletIdsCount()) {
            verdicts.guard(
                    "spec.dropletIds",
                    "opens every port of a droplet that it leaves out, unless a tag or another firewall protects it",
                    "Check that the droplet is gone, or protected in another way.");
        }
    }

    private static RangeSet<Integer> openPorts(DigitalOceanFirewallSpec spec, String protocol) {
        return TreeRangeSet.create(spec.getInboundRulesList().stream()
                .filter(rule -> rule.getTraffic().getProtocol().equals(protocol))
                .flatMap(rule -> openPorts(rule).stream())
                .toList());
    }

    private static Optional<Range<Integer>> openPorts(FirewallInbound rule) {
        return rule.getSourceAddressesList().stream().anyMatch(WORLD.asMatchPredicate())
                ? Ports.range(rule.getTraffic())
                : Optional.empty();
    }
}
