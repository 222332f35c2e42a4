package dev.plinth.generator.bindings;

import java.util.List;
import java.util.Optional;

/**
 * The type of a property in a Pulumi package schema, with its references followed.
 *
 * @param token that of an {@link Sort#OBJECT}
 * @param choices the values of an enum
 * @param open whether values beside the choices are allowed
 * @param reason for {@link Sort#ANY}, what it is instead of a plain type; for {@link Sort#OTHER}, what it is
 */
public record SchemaType(
        Sort sort, Optional<SchemaType> element, String token, List<?> choices, boolean open, String reason) {
    /** What a value is on the wire. */
    public enum Sort {
        TEXT,
        WHOLE,
        NUMBER,
        FLAG,
        LIST,
        MAP,
        OBJECT,
        ANY,
        /** No plain data, as a file or a resource is not. */
        OTHER
    }

    static SchemaType of(Sort sort, String reason) {
        return new SchemaType(sort, Optional.empty(), "", List.of(), true, reason);
    }

    static SchemaType holding(Sort sort, SchemaType element) {
        return new SchemaType(sort, Optional.of(element), "", List.of(), true, "");
    }

    public boolean isScalar() {
        return sort.compareTo(Sort.FLAG) <= 0;
    }

    /** Itself, or what its lists and maps hold in the end. */
    public SchemaType innermost() {
        return element.map(SchemaType::innermost).orElse(this);
    }

    /** Whether a proto has no type for it but one that takes any value. */
    public boolean isFreeForm() {
        return innermost().sort == Sort.ANY
                || element.flatMap(SchemaType::element).isPresent();
    }
}
