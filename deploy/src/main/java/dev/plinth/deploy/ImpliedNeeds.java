package dev.plinth.deploy;

import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Target;
import dev.plinth.core.schema.Values;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.v1.FieldOptions;
import dev.plinth.v1.ReferenceTarget;
import dev.plinth.v1.StringOrRef;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a deployed stack relies on although its record may not say so, as today's manifests show. */
record ImpliedNeeds(Session session) {
    /** Those of the candidates that the stack cannot do without. */
    List<StackId> of(StackId stack, Collection<StackId> candidates) {
        Manifest manifest = session.manifest(stack).orElse(null);
        if (manifest == null || session.peek(stack).deployed().isEmpty()) {
            return List.of();
        }
        List<Values.Found> literals = manifest.values().stream()
                .filter(found -> found.value() instanceof StringOrRef text && text.hasValue())
                .toList();
        Set<StackId> byKind = neededByKind(manifest);
        return candidates.stream()
                .filter(other -> byKind.contains(other)
                        || (literals.stream().anyMatch(literal -> isOutputOf(other, literal))
                                && mayShareTarget(manifest, other)))
                .toList();
    }

    /** A dependency deployed later is missing from the record, so read the graph. */
    private Set<StackId> neededByKind(Manifest manifest) {
        return session.graph().targets(manifest).entrySet().stream()
                .filter(link -> link.getKey().type() == Link.Type.ORDER
                        && link.getKey().path().equals("kind"))
                .map(link -> session.stackOf(link.getValue()))
                .collect(Collectors.toSet());
    }

    /** A namespace's name or a network's id is often written out where a reference could stand. */
    private boolean isOutputOf(StackId other, Values.Found literal) {
        FieldOptions options = literal.property().options();
        return (options.hasRefersTo()
                        ? Stream.of(options.getRefersTo())
                        : options.getRefersBy().getTargetsMap().values().stream())
                .anyMatch(target -> isOutputOf(other, literal, target));
    }

    private boolean isOutputOf(StackId other, Values.Found literal, ReferenceTarget target) {
        return session.graph()
                        .kinds()
                        .findFrom(literal.property().field(), target.getKind())
                        .map(kind -> session.isOf(other, kind))
                        .orElseGet(() -> other.label().startsWith(target.getKind() + "/"))
                && ((StringOrRef) literal.value())
                        .getValue()
                        .equals(session.peek(other).outputs().get(target.getOutput()));
    }

    private boolean mayShareTarget(Manifest manifest, StackId other) {
        return other.stack().equals(manifest.env())
                && session.manifest(other)
                        .map(known -> Target.of(manifest).compare(Target.of(known)) != Target.Relation.DIFFERENT)
                        .orElseGet(() -> new NeededStacks(session, manifest).mayShareTarget(other));
    }
}
