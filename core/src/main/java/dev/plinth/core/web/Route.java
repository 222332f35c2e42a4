package dev.plinth.core.web;

import static java.util.Objects.requireNonNullElse;

import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Whether and how an address may be reached, by {@code PLINTH_OFFLINE} and the usual proxy variables. */
public record Route(Map<String, String> variables) {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.[0-9]{1,3}){3}|\\[::1]");

    /** Judges by the text alone, since looking a name up would be contact already. */
    public static boolean isLoopback(URI address) {
        return LOOPBACK.matcher(requireNonNullElse(address.getHost(), "")).matches();
    }

    public void check(URI address) throws WebException {
        if (variable("PLINTH_OFFLINE").equals("1") && !isLoopback(address)) {
            throw new WebException(
                    "PLINTH_OFFLINE is set, so " + address.getAuthority() + " is not contacted",
                    "Unset it, or use a local copy.",
                    null);
        }
    }

    Proxy proxyFor(URI address) throws Exchange.Final {
        String name = address.getScheme().toUpperCase(Locale.ROOT) + "_PROXY";
        String proxy = variable(name);
        String host = "." + address.getHost();
        boolean exempt = Stream.of(variable("NO_PROXY").split(",", -1))
                .map(entry -> entry.strip().replaceFirst("^\\*?\\.", ""))
                .anyMatch(entry -> entry.equals("*") || host.endsWith("." + entry));
        if (proxy.isEmpty() || exempt || isLoopback(address)) {
            return Proxy.NO_PROXY;
        }
        Matcher parts = Pattern.compile("(?:http://)?([^@:/]+):([0-9]{1,4}|[1-5][0-9]{4})/?")
                .matcher(proxy);
        if (!parts.matches()) {
            throw new Exchange.Final(name + " is not of the form http://HOST:PORT");
        }
        return new Proxy(
                Proxy.Type.HTTP, InetSocketAddress.createUnresolved(parts.group(1), Integer.parseInt(parts.group(2))));
    }

    private String variable(String name) {
        return variables.getOrDefault(name, variables.getOrDefault(name.toLowerCase(Locale.ROOT), ""));
    }

    /** The variables hold secrets. */
    @Override
    public String toString() {
        return "Route";
    }
}
