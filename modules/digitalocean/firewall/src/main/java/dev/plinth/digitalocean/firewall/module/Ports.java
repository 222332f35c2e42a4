package dev.plinth.digitalocean.firewall.module;

import com.google.common.collect.Range;
import dev.plinth.digitalocean.firewall.FirewallTraffic;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the ports of a rule. */
final class Ports {
    private static final String ALL = "all";
    private static final Pattern NUMBERS = Pattern.compile("([0-9]{1,5})(?:-([0-9]{1,5}))?");

    private Ports() {}

    /** As the provider reads them back, since any other spelling would show as a change for ever. Nothing for icmp. */
    static Optional<String> text(FirewallTraffic traffic) {
        return traffic.getProtocol().equals("icmp")
                ? Optional.empty()
                : Optional.of(traffic.getPortRange().equals("0") ? ALL : traffic.getPortRange());
    }

    /** Open at its upper end, so that neighbours join. Nothing for icmp, or for a value that is not known yet. */
    static Optional<Range<Integer>> range(FirewallTraffic traffic) {
        return text(traffic)
                .map(ports -> NUMBERS.matcher(ports.equals(ALL) ? "1-65535" : ports))
                .filter(Matcher::matches)
                .map(ends -> {
                    int first = Integer.parseInt(ends.group(1));
                    int last = ends.group(2) == null ? first : Integer.parseInt(ends.group(2));
                    return Range.closedOpen(first, Math.max(first, last) + 1);
                });
    }
}
