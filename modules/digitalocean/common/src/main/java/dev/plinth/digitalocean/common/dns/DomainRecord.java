package dev.plinth.digitalocean.common.dns;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.pulumi.core.Output;
import dev.plinth.core.dns.DnsNames;
import dev.plinth.core.dns.DnsValues;
import dev.plinth.digitalocean.common.DnsRecordDetails;
import dev.plinth.digitalocean.common.sdk.DnsRecordArgs;
import dev.plinth.runtime.ModuleLocals;
import dev.plinth.v1.StringOrRef;
import dev.plinth.v1.ValueFrom;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;

/** One record at DigitalOcean, of a zone's list or of a manifest of its own. Wherever a domain is not known, it is empty. */
public record DomainRecord(String name, String type, StringOrRef value, int ttl, DnsRecordDetails details) {
    /** The details that each type has. The provider wants them even if they are zero. */
    private static final Map<String, List<String>> DETAILS = Map.of(
            "MX", List.of("priority"), "SRV", List.of("priority", "weight", "port"), "CAA", List.of("flags", "tag"));

    static List<String> detailsOf(String type) {
        return DETAILS.getOrDefault(type, List.of());
    }

    /** Whether two texts are one domain. Equal ones do not count: they may stand in for different references. */
    public static boolean isRespelled(String before, String after) {
        return !before.equals(after) && DnsNames.plain(before).equals(DnsNames.plain(after));
    }

    /** Its logical name in a zone's stack. A name has only one CNAME, so that changes in place. */
    public String role(String domain) {
        String role = "record-" + DnsNames.relative(name, domain) + "/" + type;
        if (isCname()) {
            return role;
        }
        String key = key();
        return role + "/"
                + (key.matches("[\\w.-]{1,60}")
                        ? key
                        : UUID.nameUUIDFromBytes(key.getBytes(UTF_8)).toString().substring(0, 8));
    }

    /** Whether DigitalOcean refuses to hold both at once. */
    public boolean collidesWith(DomainRecord other, String domain) {
        return isCname() != other.isCname()
                && DnsNames.relative(name, domain).equals(DnsNames.relative(other.name, domain));
    }

    public DnsRecordArgs args(ModuleLocals locals, Output<String> domain) {
        Map<String, Object> used = allDetails();
        used.keySet().retainAll(detailsOf(type));
        return DnsRecordArgs.builder(used)
                .domain(domain)
                .name(
                        name.contains(".")
                                ? domain.applyValue(known -> DnsNames.relative(name, known))
                                : Output.of(DnsNames.plain(name)))
                .type(type)
                .value(locals.resolve(value).applyValue(this::sent))
                .ttl(ttl)
                .build();
    }

    Map<String, Object> allDetails() {
        return new TreeMap<>(Map.of(
                "priority", details.getPriority(),
                "weight", details.getWeight(),
                "port", details.getPort(),
                "flags", details.getFlags(),
                "tag", details.getTag()));
    }

    boolean isCname() {
        return type.equals("CNAME");
    }

    /** What tells it from the other records of its name and type. */
    String key() {
        ValueFrom source = value.getValueFrom();
        String answer = value.hasValueFrom()
                ? "from " + source.getKind() + "/" + source.getName() + " " + source.getFieldPath()
                : holdsHost() ? DnsNames.plain(value.getValue()) : value.getValue();
        return switch (type) {
            case "SRV" -> answer + " " + details.getPort();
            case "CAA" -> details.getTag() + " " + answer;
            default -> answer;
        };
    }

    boolean holdsHost() {
        return Set.of("CNAME", "MX", "NS", "SRV").contains(type)
                || (type.equals("CAA") && !details.getTag().equals("iodef"));
    }

    /** DigitalOcean refuses a full name without its final dot. One label is a host of the domain. */
    private String sent(String text) {
        return holdsHost() && text.contains(".") && DnsValues.isHost(text) ? DnsNames.plain(text) + "." : text;
    }
}
