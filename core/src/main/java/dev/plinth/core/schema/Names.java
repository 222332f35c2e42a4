package dev.plinth.core.schema;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Suggestions;
import java.util.Locale;
import java.util.regex.Pattern;

/** The spellings of a name. */
@Internal
public final class Names {
    /** The name of a manifest of any kind. */
    public static final Pattern DNS_LABEL = Pattern.compile("[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?");

    /** That of one whose kind has {@code wide_name}. */
    public static final Pattern WIDE_NAME = Pattern.compile("[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?");

    private static final Pattern WORD_START = Pattern.compile("(?<=[a-z0-9])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_");
    private static final Pattern UNDERSCORE = Pattern.compile("_+(.?)");

    private Names() {}

    /** What is left when case and separators are ignored. */
    public static String fold(String name) {
        return Suggestions.fold(name);
    }

    /** {@code RookCephOperator} becomes {@code rook-ceph-operator}. */
    public static String kebab(String name) {
        boolean hasCapitals = !name.equals(name.toLowerCase(Locale.ROOT));
        return hasCapitals ? WORD_START.matcher(name).replaceAll("-").toLowerCase(Locale.ROOT) : name.replace('_', '-');
    }

    /** Such as "an Engine". A name that starts with U mostly sounds like "user". */
    public static String withArticle(String name) {
        return (name.matches("(?i)[aeio].*") ? "an " : "a ") + name;
    }

    /** {@code node_count} becomes {@code nodeCount}. */
    public static String lowerCamel(String snakeCase) {
        return UNDERSCORE.matcher(snakeCase).replaceAll(part -> part.group(1).toUpperCase(Locale.ROOT));
    }
}
