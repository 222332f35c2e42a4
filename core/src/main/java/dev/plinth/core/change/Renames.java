package dev.plinth.core.change;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.plinth.core.expression.Expression;
import dev.plinth.core.manifest.FormerName;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.project.Graph;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Data;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What {@code metadata.movedFrom} means for a manifest's changes: its own new name and those in its links are none. */
record Renames(Manifest manifest, Graph graph) {
    /** The manifest's earlier data, with each link under the name that its target has now. */
    @Nullable
    Object followedIn(@Nullable Object before) {
        Object data = before;
        for (Map.Entry<Link, String> moved : formerNames().entrySet()) {
            data = follow(data, moved.getKey(), moved.getValue());
        }
        return LinkSpellings.followedIn(data, manifest, graph);
    }

    private @Nullable Object follow(@Nullable Object data, Link link, String oldName) {
        boolean isReference = link.type() == Link.Type.VALUE && !link.isInExpression();
        FieldPath path = FieldPath.parse(isReference ? link.path() + ".name" : link.path());
        if (!(path.valueIn(data) instanceof String written)) {
            return data;
        }
        if (!link.isInExpression()) {
            return path.replaceIn(
                    data,
                    written.replaceFirst(
                            "(^|/)" + Pattern.quote(oldName) + "$",
                            "$1" + link.target().getName()));
        }
        String renamed = renamed(written, link, oldName);
        // Once every name has followed, it takes today's spelling.
        String now = expressionsOf(manifest).getOrDefault(link.path(), renamed);
        return path.replaceIn(data, Expression.canonical(renamed).equals(Expression.canonical(now)) ? now : renamed);
    }

    /** Whether only names have changed in the expression of this secret field, which plain data does not show. */
    boolean onlyFollows(String field, Manifest before) {
        String path = field + "." + Expression.KEY;
        String old = expressionsOf(before).get(path);
        if (old == null) {
            return false;
        }
        String text = old;
        for (Map.Entry<Link, String> moved : formerNames().entrySet()) {
            text = renamed(text, moved.getKey(), moved.getValue());
        }
        return !text.equals(old)
                && Expression.canonical(text)
                        .equals(Expression.canonical(expressionsOf(manifest).getOrDefault(path, "")));
    }

    private static String renamed(String expression, Link link, String oldName) {
        String kind = link.target().getKind();
        String old = Pattern.quote(oldName);
        return expression.replaceAll(
                "\\b" + kind + "(\\." + old + "|\\[['\"]" + old + "['\"]])\\.",
                kind + "['" + link.target().getName() + "'].");
    }

    /** Those that wait for an output, by the path of their links. */
    private static Map<String, String> expressionsOf(Manifest manifest) {
        Map<String, String> texts = new HashMap<>();
        manifest.computed()
                .deferred()
                .forEach(value -> value.expression()
                        .ifPresent(known ->
                                texts.put(value.field().path() + "." + Expression.KEY, known.withConstants())));
        return texts;
    }

    /** The earlier name of each link's target that has moved. */
    private Map<Link, String> formerNames() {
        Map<Link, String> names = new LinkedHashMap<>();
        graph.targets(manifest)
                .forEach((link, target) -> FormerName.of(target)
                        .filter(any -> manifest.links().contains(link))
                        .ifPresent(former -> names.put(link, former.name())));
        return names;
    }

    /** Stops each name at a provider that would follow the manifest's. */
    List<Change> revise(List<Change> changes, @Nullable Object before) {
        String oldName = Data.textAt(before, "metadata", "name");
        // In the platform program a module can get another name with no move.
        if (oldName.equals(manifest.name()) || FormerName.of(manifest).isEmpty()) {
            return changes;
        }
        Map<String, Property> following = Shape.of(manifest.spec().getDescriptorForType()).properties().stream()
                .filter(field -> field.options().getDefaultsToName() && !field.isSetIn(manifest.spec()))
                .collect(toMap(field -> Manifest.SPEC.field(field).toString(), field -> field));
        return changes.stream()
                .filter(change -> !change.path().matches("metadata\\.(name|movedFrom)"))
                .map(change -> Optional.ofNullable(following.get(change.path()))
                        .map(field -> keepName(change, field, before))
                        .orElse(change))
                .toList();
    }

    private static Change keepName(Change change, Property field, @Nullable Object before) {
        Object kept = requireNonNullElse(Data.at(before, "spec", field.name()), field.nameFromData(before));
        return new Change(
                change.path(),
                change.action(),
                change.detail(),
                Optional.of(new Change.Hazard(
                        "follows from the manifest's new name, and "
                                + change.hazard().map(Change.Hazard::effect).orElse("renames what is deployed"),
                        "To keep it, add to the spec: " + field.name() + ": " + kept + ".")));
    }
}
