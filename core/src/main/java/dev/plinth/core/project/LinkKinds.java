package dev.plinth.core.project;

import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import java.util.Optional;

/** Tells which kind a link means, where several owners have one of the name. */
record LinkKinds(Kinds kinds) {
    /** A name that the manifest leaves to {@code refers_to} means what that proto's author meant. */
    Optional<Kind> meantBy(Link link, Manifest owner) {
        String name = link.target().getKind();
        return kinds.named(name).size() < 2
                ? kinds.find(name)
                : defaultingField(link, owner)
                        .map(field -> kinds.findFrom(field.field(), name))
                        .orElseGet(() -> kinds.find(name));
    }

    /**
     * Whether the link may lead to a manifest of a namesake too. {@code Kind/name} is unique among all owners, so what a user writes
     * leaves no doubt. A default and an expression have been checked against one kind's outputs.
     */
    static boolean takesNamesake(Link link, Manifest owner) {
        return !link.isInExpression() && defaultingField(link, owner).isEmpty();
    }

    private static Optional<Property> defaultingField(Link link, Manifest owner) {
        if (link.type() != Link.Type.VALUE
                || link.isInExpression()
                || owner.locate(FieldPath.parse(link.path() + ".kind")).value() != null) {
            return Optional.empty();
        }
        return owner.computed()
                .of(link)
                .map(value -> value.field().property())
                .or(() -> owner.values().stream()
                        .filter(found -> found.path().toString().equals(link.field()))
                        .map(found -> found.property())
                        .findFirst());
    }
}
