package dev.plinth.core.dns;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.manifest.Findings;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * The names of records. One is written as {@code @}, in full, or without its zone. A zone whose name is not known is empty, and then
 * names stay as they are written.
 */
public final class DnsNames {
    public static final String APEX = "@";

    private static final int LONGEST = 253;
    private static final Pattern LABELS = Pattern.compile("[\\w-]{1,63}(\\.[\\w-]{1,63})*+\\.?");

    /** Many top-level domains, such as dev and eu, are common labels too. These are not. */
    private static final Set<String> SURE_ENDINGS = Set.of("com", "net", "org");

    private DnsNames() {}

    /** In lower case, and with no final dot. */
    public static String plain(String name) {
        return (name.endsWith(".") ? name.substring(0, name.length() - 1) : name).toLowerCase(Locale.ROOT);
    }

    /** Whether a full name is the zone's own, or below it. */
    public static boolean isWithin(String name, String zone) {
        return !zone.isEmpty() && ("." + plain(name)).endsWith("." + plain(zone));
    }

    /** Without the zone; {@code @} for the zone's own name. */
    public static String relative(String name, String zone) {
        String plain = plain(name);
        if (!isWithin(name, zone)) {
            return plain;
        }
        int length = plain.length() - plain(zone).length();
        return length == 0 ? APEX : plain.substring(0, length - 1);
    }

    /** With the zone, once. The apex of a zone that is not known is empty. */
    public static String full(String name, String zone) {
        String relative = relative(name, zone);
        if (relative.equals(APEX)) {
            return plain(zone);
        }
        return zone.isEmpty() ? relative : relative + "." + plain(zone);
    }

    static boolean isName(String text) {
        return plain(text).length() <= LONGEST && LABELS.matcher(text).matches();
    }

    /** Says whether it can be a record's name. */
    public static boolean check(String name, String path, Findings findings) {
        boolean fits = name.equals(APEX) || name.equals("*") || isName(name.replaceFirst("^\\*\\.", ""));
        if (!fits) {
            findings.error(
                    path,
                    Excerpt.quote(name) + " is not a record's name",
                    "Write @, or labels of up to 63 letters, digits, '-' and '_'. The first may be *. Write other letters in Punycode.");
        }
        return fits;
    }

    /** Says whether it belongs in the zone. */
    public static boolean checkIn(String zone, String name, String path, Findings findings) {
        if (!zone.isEmpty() && !isWithin(name, zone) && looksFull(name, plain(zone))) {
            findings.error(
                    path,
                    Excerpt.quote(name) + " is outside the zone " + Excerpt.quote(zone),
                    "Check its spelling, or put it in its own zone. If you mean " + full(name, zone)
                            + ", write that, with a final dot.");
            return false;
        }
        if (full(name, zone).length() > LONGEST) {
            findings.error(path, "with its zone, this name has more than " + LONGEST + " characters", "Shorten it.");
            return false;
        }
        return true;
    }

    /** A zone of one label is no domain on the internet, so an ending tells nothing there. */
    private static boolean looksFull(String name, String zone) {
        String ending = plain(name).replaceFirst(".*\\.", "");
        return name.endsWith(".")
                || (name.contains(".")
                        && zone.contains(".")
                        && (SURE_ENDINGS.contains(ending) || zone.endsWith("." + ending)));
    }
}
