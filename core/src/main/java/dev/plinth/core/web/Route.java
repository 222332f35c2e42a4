package dev.plinth.core.web;

import static java.util.Objects.requireNonNullElse;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.UrlLogins;
import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Whether and how an address may be reached, by {@code PLINTH_OFFLINE} and the usual proxy variables. */
public record Route(Map<String, String> variables) {
    private static final Pattern LOOPBACK = Pattern.compile("(?i)localhost|127(\\.[0-9]{1,3}){3}|\\[::1]");

    /** Judges by the text alone, since looking a name up would be contact already. */
    public static boolean isLoopback(URI address) {
        return LOOPBACK.matcher(requireNonNullElse(address.getHost(), "")).matches();
    }

    @Internal
    public boolean isOffline() {
        return variable("PLINTH_OFFLINE").equals("1");
    }

    public void check(URI address) throws WebException {
        if (isOffline() && !isLoopback(address)) {
            String server = UrlLogins.mask(address.toString()).replaceFirst("^[^/]*//([^/?#]*).*", "$1");
            throw new WebException(
                    "PLINTH_OFFLINE is set, so " + server + " is not contacted",
                    "Unset it, or use a local copy.",
                    null);
        }
    }

    /** Nothing where the address is reached directly. */
    Optional<HttpProxy> proxyFor(URI address) throws WebException {
        String name = address.getScheme().toUpperCase(Locale.ROOT) + "_PROXY";
        String proxy = variable(name).strip();
        return proxy.isEmpty() || isLoopback(address) || NoProxy.covers(variable("NO_PROXY"), address)
                ? Optional.empty()
                : Optional.of(new HttpProxy(name, proxy));
    }

    private String variable(String name) {
        String value = variables.getOrDefault(name, "");
        return value.isEmpty() ? variables.getOrDefault(name.toLowerCase(Locale.ROOT), "") : value;
    }

    /** The variables hold secrets. */
    @Override
    public String toString() {
        return "Route";
    }
}
