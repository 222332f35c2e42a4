package dev.plinth.core.project;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.manifest.Holding;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.v1.StringOrRef;
import java.util.List;

/** Warns of what a manifest uses with {@code if_missing} although no manifest creates it. */
final class MissingOwners {
    /** A suggestion compares with every name, so many in a large project would take quadratic time. */
    private static final int MOST_SUGGESTIONS = 100;

    private final Ownership owners;
    private final Diagnostics problems;
    private int suggestions;

    MissingOwners(Ownership owners, Diagnostics problems) {
        this.owners = owners;
        this.problems = problems;
    }

    void check(Manifest manifest, List<Holding> holdings) {
        List<Holding> expected = holdings.stream()
                .filter(holding ->
                        !holding.owned() && !holding.claim().getIfMissing().isEmpty())
                .toList();
        List<String> external = manifest.metadata().getExternalList();
        expected.stream()
                .filter(holding -> holding.name().stream().allMatch(MissingOwners::isPlain))
                .filter(holding -> !external.contains(entryFor(holding))
                        && owners.of(holding, manifest).isEmpty())
                .forEach(holding -> warn(manifest, holding));
        List<String> usable =
                expected.stream().map(MissingOwners::entryFor).distinct().toList();
        for (int i = 0; i < external.size(); i++) {
            if (!usable.contains(external.get(i))) {
                FieldPath path = Manifest.EXTERNAL.item(i);
                problems.warning(
                        Code.NO_EFFECT,
                        manifest.spanOf(path),
                        path.toString(),
                        "this manifest looks for no " + Excerpt.quote(external.get(i)),
                        usable.isEmpty() ? "Remove it." : Suggestions.hint(external.get(i), usable, "It looks for"));
            }
        }
    }

    private void warn(Manifest manifest, Holding holding) {
        List<String> name = holding.name().stream().map(StringOrRef::getValue).toList();
        String own = name.get(name.size() - 1);
        String suggestion = suggestions++ >= MOST_SUGGESTIONS
                ? ""
                : Suggestions.nearest(own, owners.namesBeside(holding, manifest))
                        .map(near -> "Did you mean " + Excerpt.quote(near) + "? ")
                        .orElse("");
        StringBuilder message = new StringBuilder("none of these manifests creates the " + holding.sort()
                + (own.equals(holding.sort()) ? "" : " " + Excerpt.quote(own)));
        name.subList(0, name.size() - 1).forEach(outer -> message.append(" in ").append(Excerpt.quote(outer)));
        problems.warning(
                Code.OUTSIDE_REFERENCE,
                holding.span(),
                holding.path(),
                message.toString(),
                suggestion + holding.claim().getIfMissing() + " If something else creates it, list " + entryFor(holding)
                        + " in metadata.external.");
    }

    private static String entryFor(Holding holding) {
        return holding.sort() + "/"
                + holding.name().get(holding.name().size() - 1).getValue();
    }

    private static boolean isPlain(StringOrRef part) {
        return part.hasValue() && !UnknownText.isIn(part.getValue());
    }
}
