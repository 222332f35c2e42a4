package dev.plinth.core.load.library;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Definition;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Source;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Documents that have the fields of a policy or a blueprint, but not its envelope. A slip there would switch a policy off. */
public final class MistypedDefinitions {
    private static final Pattern KEY = Pattern.compile("(expression|manifests)[\"']?\\s*+:");

    private record Found(Node document, String sort) {}

    private final List<Found> found = new ArrayList<>();

    /** Told without parsing. */
    static boolean mayBeIn(Source source) {
        String text = source.text();
        return (text.contains("expression") || text.contains("manifests"))
                && KEY.matcher(text).find();
    }

    void consider(Node document) {
        String version = Definition.textAt("apiVersion", document);
        if (!version.isEmpty() && !version.contains(KindNames.BUILT_IN) && !isNear(version, Manifest.API_VERSION)) {
            return;
        }
        if (has(document, "spec.rules[0].id", "spec.rules[0].expression")) {
            found.add(new Found(document, Definition.POLICY));
        } else if (has(document, "spec.kind", "spec.manifests")) {
            found.add(new Found(document, Definition.BLUEPRINT));
        }
    }

    /** Reports those that are of no kind, and says whether there is one. A module's program knows only its own kind. */
    public boolean refuse(Kinds kinds, boolean knowsEveryKind, Diagnostics problems) {
        int errors = problems.errorCount();
        for (Found each : found) {
            String kind = Definition.textAt("kind", each.document());
            if (kinds.named(kind).isEmpty() && (knowsEveryKind || kind.isEmpty() || isNear(kind, each.sort()))) {
                String wrong = kind.equalsIgnoreCase(each.sort()) ? "apiVersion" : "kind";
                problems.error(
                        Code.UNKNOWN_KIND,
                        FieldPath.parse(wrong).locate(each.document()).span(),
                        wrong,
                        "this has the fields of a " + each.sort() + ", but not its " + wrong,
                        "Write '" + wrong + ": " + (wrong.equals("kind") ? each.sort() : Manifest.API_VERSION) + "'.");
            }
        }
        return problems.errorCount() > errors;
    }

    private static boolean isNear(String typed, String meant) {
        return Suggestions.nearest(typed, List.of(meant, meant.replaceFirst("y$", "ies")))
                .isPresent();
    }

    private static boolean has(Node document, String... paths) {
        return Stream.of(paths)
                .allMatch(path -> FieldPath.parse(path).locate(document).value() != null);
    }
}
