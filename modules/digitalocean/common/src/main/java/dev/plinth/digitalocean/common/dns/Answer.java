package dev.plinth.digitalocean.common.dns;

import dev.plinth.core.manifest.Link;
import dev.plinth.v1.ValueFrom;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What an output holds, as far as a record cares. Each has the names of its outputs, in lower case and with no underscore. */
enum Answer {
    /** A load balancer's dns_name holds its address. */
    IPV4("an IPv4 address", "Use an A record.", "ip|dnsname|ipv4address(private)?"),
    IPV6("an IPv6 address", "Use an AAAA record.", "ipv6address"),
    HOST(
            "a host's name",
            "Use a CNAME.",
            "(private)?host|hostname|domain|zonename|zoneid|nameservers|endpoint|bucketdomainname"),
    NEITHER(
            "neither an address nor a host's name",
            "Read an output such as ip, ipv4_address or host.",
            ".*(id|url|uri|urn)|port|region|iprange");

    final String noun;
    final String hint;
    private final String outputs;

    Answer(String noun, String hint, String outputs) {
        this.noun = noun;
        this.hint = hint;
        this.outputs = outputs;
    }

    /** Known only for the outputs of DigitalOcean's kinds and of a Database. */
    static Optional<Answer> of(ValueFrom source) {
        List<Object> steps = new Link(Link.Type.VALUE, "", source).steps();
        if (!fold(source.getKind()).matches("digitalocean.*|database")
                || steps.size() < 2
                || !steps.get(0).equals("outputs")) {
            return Optional.empty();
        }
        String output = fold(steps.get(1).toString());
        return Stream.of(values())
                .filter(answer -> output.matches(answer.outputs))
                .findFirst();
    }

    boolean fits(DomainRecord record) {
        return switch (record.type()) {
            case "A" -> this == IPV4;
            case "AAAA" -> this == IPV6;
            default -> this == HOST || !record.holdsHost();
        };
    }

    private static String fold(String name) {
        return name.replaceAll("[-_]", "").toLowerCase(Locale.ROOT);
    }
}
