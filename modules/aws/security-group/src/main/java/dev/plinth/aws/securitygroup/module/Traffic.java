package dev.plinth.aws.securitygroup.module;

import dev.plinth.aws.securitygroup.SecurityGroupRule;
import java.util.Locale;
import java.util.Map;

/** A rule's protocol and ports, as the provider spells them. For ICMP the ports are a type and a code. */
record Traffic(String protocol, int from, int to) {
    static final String ALL = "-1";
    static final int LAST_PORT = 65_535;

    private static final Map<String, String> NAMES =
            Map.of("all", ALL, "1", "icmp", "6", "tcp", "17", "udp", "58", "icmpv6");

    static Traffic of(SecurityGroupRule rule) {
        String lowerCase = rule.getProtocol().toLowerCase(Locale.ROOT);
        Traffic written = new Traffic(NAMES.getOrDefault(lowerCase, lowerCase), rule.getFromPort(), rule.getToPort());
        if (written.hasPorts()) {
            return written.to == 0 ? new Traffic(written.protocol, written.from, written.from) : written;
        }
        return written.isIcmp() ? written : new Traffic(written.protocol, 0, 0);
    }

    boolean hasPorts() {
        return protocol.equals("tcp") || protocol.equals("udp");
    }

    boolean isIcmp() {
        return protocol.startsWith("icmp");
    }

    boolean allows(String otherProtocol, int port) {
        return protocol.equals(ALL) || (protocol.equals(otherProtocol) && from <= port && port <= to);
    }

    /** For messages. */
    String describe() {
        if (hasPorts()) {
            return protocol + (from == to ? " port " + from : " ports " + from + " to " + to);
        }
        return protocol.equals(ALL) ? "every port" : "protocol " + protocol;
    }
}
