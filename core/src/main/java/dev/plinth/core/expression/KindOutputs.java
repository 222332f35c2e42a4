package dev.plinth.core.expression;

import com.google.protobuf.Descriptors.Descriptor;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * The outputs of the kinds that a run knows, by kind.
 *
 * @param complete false in a module's own program, where the other kinds' outputs have no type until they are read
 */
public record KindOutputs(Map<String, Supplier<Descriptor>> byKind, boolean complete) {
    Optional<Shape> of(String kind) {
        return Optional.ofNullable(byKind.get(kind)).map(outputs -> Shape.of(outputs.get()));
    }

    Optional<Property> of(OutputReference reference) {
        return of(reference.kind()).flatMap(outputs -> outputs.find(reference.output()));
    }
}
