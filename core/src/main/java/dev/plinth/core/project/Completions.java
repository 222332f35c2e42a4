package dev.plinth.core.project;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Multimap;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Shape;
import dev.plinth.v1.FieldOptions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Puts what deploys to a cluster after the manifests whose references say that they complete it, such as its nodes. */
final class Completions {
    private final Function<Manifest, Map<Link, Manifest>> targets;
    private final Multimap<Manifest, Manifest> parts = LinkedHashMultimap.create();

    Completions(List<Manifest> manifests, Function<Manifest, Map<Link, Manifest>> targets) {
        this.targets = targets;
        manifests.stream()
                .filter(part -> Shape.of(part.spec().getDescriptorForType()).properties().stream()
                        .anyMatch(field -> field.options().getCompletes()))
                .forEach(part -> targets.apply(part).forEach((link, whole) -> {
                    if (link.type() == Link.Type.VALUE && link.isInField(part, FieldOptions::getCompletes)) {
                        parts.put(whole, part);
                    }
                }));
    }

    /** To those that it has no link to yet. */
    Map<Link, Manifest> linksOf(Manifest manifest) {
        Map<Link, Manifest> own = targets.apply(manifest);
        Map<Link, Manifest> links = new LinkedHashMap<>();
        own.forEach((link, selected) -> parts.get(selected).stream()
                .filter(part -> link.type() == Link.Type.SELECTOR && !own.containsValue(part))
                .forEach(part -> links.put(Link.to(part, Link.Type.PREFERENCE, link.path()), part)));
        return links;
    }
}
