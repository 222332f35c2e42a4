package dev.plinth.core.change;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import dev.plinth.core.manifest.FormerName;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.project.Graph;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Data;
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
        for (Map.Entry<Link, Manifest> link : graph.targets(manifest).entrySet()) {
            Optional<FormerName> former = FormerName.of(link.getValue());
            if (former.isPresent() && manifest.links().contains(link.getKey())) {
                data = follow(data, link.getKey(), former.get().name());
            }
        }
        return LinkSpellings.followedIn(data, manifest, graph);
    }

    private @Nullable Object follow(@Nullable Object data, Link link, String oldName) {
        String name = link.target().getName();
        String old = Pattern.quote(oldName);
        boolean isReference = link.type() == Link.Type.VALUE && !link.isInExpression();
        FieldPath path = FieldPath.parse(isReference ? link.path() + ".name" : link.path());
        if (!(path.valueIn(data) instanceof String written)) {
            return data;
        }
        if (!link.isInExpression()) {
            return path.replaceIn(data, written.replaceFirst("(^|/)" + old + "$", "$1" + name));
        }
        String kind = link.target().getKind();
        return path.replaceIn(
                data,
                written.replaceAll(
                        "\\b" + kind + "(\\." + old + "|\\[['\"]" + old + "['\"]])\\.", kind + "['" + name + "']."));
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
