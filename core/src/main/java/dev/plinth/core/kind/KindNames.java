package dev.plinth.core.kind;

import dev.plinth.core.api.Internal;
import dev.plinth.core.schema.Names;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * The ways to write a kind. Case, hyphens and underscores never count. Its owner may stand before it, with dots or, where a dot
 * means something else, without: {@code acme.Widget}, {@code acme_widget} or {@code AcmeWidget}.
 */
@Internal
public final class KindNames {
    /** The owner of the kinds that come with a release. */
    public static final String BUILT_IN = "plinth";

    private KindNames() {}

    /** Its name, then its aliases. */
    public static List<String> of(Kind kind) {
        return Stream.concat(Stream.of(kind.name()), kind.aliases().stream()).toList();
    }

    /** Whether the text is one of the kind's names, with or without its owner. */
    public static boolean fits(String written, Kind kind) {
        return isBare(written, kind) || isQualified(written, kind);
    }

    public static boolean isBare(String written, Kind kind) {
        return of(kind).stream().anyMatch(name -> Names.fold(name).equals(Names.fold(written)));
    }

    static boolean isQualified(String written, Kind kind) {
        return of(kind).stream()
                .anyMatch(name ->
                        Names.fold(written).endsWith(Names.fold(name)) && isQualified(written, kind.owner(), name));
    }

    public static boolean isQualified(String written, String owner, String name) {
        return Names.fold(written.contains(".") ? owner + "." + name : owner.replace(".", "") + name)
                .equals(Names.fold(written));
    }

    /** Without an owner that ends in a dot. */
    public static String bare(String written) {
        return written.substring(written.lastIndexOf('.') + 1);
    }

    /** With its owner, as an expression writes it. */
    public static String inExpressions(Kind kind) {
        String owner = Names.lowerCamel(kind.owner().replace('.', '_'));
        return owner.substring(0, 1).toUpperCase(Locale.ROOT) + owner.substring(1) + kind.name();
    }
}
