package dev.plinth.core.web;

import com.google.common.net.HostAndPort;
import com.google.common.net.InetAddresses;
import dev.plinth.core.syntax.AddressRange;
import java.net.InetAddress;
import java.net.URI;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * Reads {@code NO_PROXY} as Go does, since Helm fetches the chart that Plinth has checked. The JDK and the HTTP clients
 * for Java know only {@code http.nonProxyHosts}, which has no ranges and no ports. No name is looked up.
 */
final class NoProxy {
    private NoProxy() {}

    static boolean covers(String list, URI address) {
        String host = HostAndPort.fromString(address.getHost()).getHost().toLowerCase(Locale.ROOT);
        int usualPort = address.getScheme().equals("https") ? 443 : 80;
        int port = address.getPort() < 0 ? usualPort : address.getPort();
        return Stream.of(list.toLowerCase(Locale.ROOT).split(",", -1))
                .anyMatch(entry -> covers(entry.strip(), host, port));
    }

    private static boolean covers(String entry, String host, int port) {
        try {
            if (entry.contains("/")) {
                return inRange(entry, InetAddresses.forString(host));
            }
            HostAndPort named = HostAndPort.fromString(entry);
            return entry.equals("*") || (named.getPortOrDefault(port) == port && names(named.getHost(), host));
        } catch (IllegalArgumentException malformedOrNoIpAddress) {
            return false;
        }
    }

    private static boolean names(String entry, String host) {
        if (InetAddresses.isInetAddress(host)) {
            return InetAddresses.forString(host).equals(InetAddresses.forString(entry));
        }
        String domain = entry.startsWith("*.") ? entry.substring(1) : entry;
        return !domain.isEmpty()
                && (domain.startsWith(".") ? host.endsWith(domain) : ("." + host).endsWith("." + domain));
    }

    private static boolean inRange(String range, InetAddress host) {
        return AddressRange.isWithin(
                InetAddresses.toAddrString(host) + "/" + host.getAddress().length * Byte.SIZE, range);
    }
}
