package dev.plinth.aws.securitygroup.module;

import dev.plinth.aws.securitygroup.SecurityGroupRule;
import dev.plinth.core.syntax.AddressRange;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Tells the rules whose peer is the internet at large. */
final class World {
    /** An IPv4 /8, or an IPv6 /16, is more than one company's addresses. */
    private static final Map<Integer, Integer> LONGEST_BY_ADDRESS_BITS = Map.of(32, 8, 128, 16);

    private static final List<String> PRIVATE = List.of("10.0.0.0/8", "fc00::/7", "fe80::/10");

    private World() {}

    static boolean isPeerOf(SecurityGroupRule rule) {
        return Stream.concat(rule.getIpv4CidrsList().stream(), rule.getIpv6CidrsList().stream())
                .filter(cidr -> PRIVATE.stream().noneMatch(block -> AddressRange.isWithin(cidr, block)))
                .flatMap(cidr -> AddressRange.parse(cidr).stream())
                .anyMatch(range -> range.length() <= LONGEST_BY_ADDRESS_BITS.getOrDefault(range.addressBits(), 0));
    }
}
