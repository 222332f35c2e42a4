package dev.plinth.core.dns;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** For an importer: sorts out the records of a zone that a manifest must not take over, since a program keeps them. */
public final class ZoneListing {
    private static final String EXTERNAL_DNS = "external-dns";
    private static final Set<String> ADDRESSES = Set.of("A", "AAAA", "CNAME");

    /** One record. {@code name} is full and plain, and {@code value} is its first. */
    public record Listed(String name, String type, String value) {
        private boolean isMarker() {
            return type.equals("TXT") && value.contains("heritage=" + EXTERNAL_DNS);
        }
    }

    private final List<String> markers;
    private final Map<String, Set<String>> leftOut = new TreeMap<>();

    public ZoneListing(List<Listed> records) {
        markers = records.stream().filter(Listed::isMarker).map(Listed::name).toList();
    }

    /** Whether a manifest may have it. If not, it is left out. */
    public boolean admits(Listed record) {
        Optional<String> keeper = keeperOf(record);
        keeper.ifPresent(program -> leaveOut(record, program + " keeps them"));
        return keeper.isEmpty();
    }

    /** {@code reason} follows the word "since". */
    public void leaveOut(Listed record, String reason) {
        leftOut.computeIfAbsent(reason, any -> new LinkedHashSet<>()).add(record.name + " " + record.type);
    }

    /** Gives a sentence for each reason, and one about other stacks, which a listing does not show. */
    public void note(boolean tookAny, Consumer<String> notes) {
        leftOut.forEach((reason, records) -> notes.accept("Left as they are, and not in this manifest, since " + reason
                + ": " + String.join(", ", records) + "."));
        if (tookAny) {
            notes.accept(
                    "If another stack or program manages one of these records, take it out of spec.records and metadata.adopt.");
        }
    }

    private Optional<String> keeperOf(Listed record) {
        if (record.isMarker() || isMarked(record)) {
            return Optional.of(EXTERNAL_DNS);
        }
        if (record.type.equals("CNAME") && DnsNames.isWithin(record.value, "acm-validations.aws")) {
            return Optional.of("a certificate");
        }
        return Optional.of("an ACME client")
                .filter(any -> record.type.equals("TXT") && record.name.startsWith("_acme-challenge."));
    }

    /** A marker has its record's name, or that after a prefix of the user's and the type. An alias counts as a CNAME. */
    private boolean isMarked(Listed record) {
        String type = Pattern.quote(record.type.toLowerCase(Locale.ROOT));
        Pattern marker = Pattern.compile(
                (ADDRESSES.contains(record.type) ? "((.*[-_.])?(" + type + "|cname)-)?" : "(.*[-_.])?" + type + "-")
                        + Pattern.quote(record.name));
        return markers.stream().anyMatch(marker.asMatchPredicate());
    }
}
