package dev.plinth.core.dns;

import com.google.common.net.InetAddresses;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.manifest.Findings;
import java.util.List;
import java.util.Optional;

/** The syntax of a record's value, by its type. */
public final class DnsValues {
    private static final int BYTE = 255;
    private static final int SHORT = 65_535;

    private DnsValues() {}

    /** For a value as a zone file has it, such as {@code 10 mail.example.com}. Any text fits a type that is not known here. */
    public static void check(String type, String value, String path, Findings findings) {
        expected(type, value).ifPresent(form -> refuse(type, value, form, path, findings));
    }

    /** For a provider with a form of its own, which follows the word "Write". */
    public static void refuse(String type, String value, String form, String path, Findings findings) {
        findings.error(path, Excerpt.quote(value) + " does not fit a record of type " + type, "Write " + form + ".");
    }

    /** A name that is no address. */
    public static boolean isHost(String value) {
        return DnsNames.isName(value) && !DnsNames.plain(value).matches("[0-9.]+");
    }

    /** Of an MX or SRV record, where a lone dot says that there is no such service. */
    public static boolean isTarget(String host) {
        return host.equals(".") || isHost(host);
    }

    /** The type's form, if the value does not have it. */
    private static Optional<String> expected(String type, String value) {
        return switch (type) {
            case "A" ->
                unless(
                        value.matches("[0-9.]+") && InetAddresses.isInetAddress(value),
                        "an IPv4 address, such as 192.0.2.1. A name takes a CNAME, and an IPv6 address an AAAA");
            case "AAAA" ->
                unless(
                        value.matches("\\p{XDigit}*:[\\p{XDigit}:.]+") && InetAddresses.isInetAddress(value),
                        "an IPv6 address, such as 2001:db8::1");
            case "CNAME", "NS", "PTR" ->
                unless(isHost(value), "a host's name, such as www.example.com, and no address or URL");
            case "MX" ->
                unless(
                        afterNumbers(value, SHORT).filter(DnsValues::isTarget).isPresent(),
                        "a priority and a host, as in '10 mail.example.com'");
            case "SRV" ->
                unless(
                        afterNumbers(value, SHORT, SHORT, SHORT)
                                .filter(DnsValues::isTarget)
                                .isPresent(),
                        "a priority, a weight, a port and a host, as in '10 5 5060 sip.example.com'");
            case "CAA" ->
                unless(
                        afterNumbers(value, BYTE)
                                .filter(rest -> rest.matches("\\p{Alnum}+ +\"[^\"]*\""))
                                .isPresent(),
                        "flags, a tag and a quoted value, as in '0 issue \"letsencrypt.org\"'");
            case "DS" ->
                unless(
                        afterNumbers(value, SHORT, BYTE, BYTE)
                                .filter(rest -> rest.matches("\\p{XDigit}+"))
                                .isPresent(),
                        "a key tag, an algorithm, a digest type and the digest in hexadecimal");
            default -> Optional.empty();
        };
    }

    private static Optional<String> unless(boolean fits, String form) {
        return fits ? Optional.empty() : Optional.of(form);
    }

    /** The rest of a value that starts with numbers up to these limits. */
    private static Optional<String> afterNumbers(String value, int... limits) {
        List<String> parts = List.of(value.split(" +", limits.length + 1));
        if (parts.size() <= limits.length) {
            return Optional.empty();
        }
        for (int i = 0; i < limits.length; i++) {
            if (!parts.get(i).matches("[0-9]{1,5}") || Integer.parseInt(parts.get(i)) > limits[i]) {
                return Optional.empty();
            }
        }
        return Optional.of(parts.get(limits.length));
    }
}
