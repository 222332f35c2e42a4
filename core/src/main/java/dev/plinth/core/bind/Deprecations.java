package dev.plinth.core.bind;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Types;
import dev.plinth.core.source.Span;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** The warnings for using what a proto marks {@code deprecated}. */
public final class Deprecations {
    private Deprecations() {}

    /** What a user of a deprecated field should do. */
    public static String advice(Property property) {
        String instead = property.options().getInstead();
        return instead.isEmpty() ? "It may be removed. `plinth explain` describes it." : instead;
    }

    /** For a field that is set, or read by a link. */
    public static Diagnostic ofField(Property property, String name, Span span, String path) {
        return warning(span, path, name, advice(property));
    }

    public static Optional<Diagnostic> ofKind(String name, Descriptor spec, Supplier<Span> span) {
        return spec.getOptions().getDeprecated()
                ? Optional.of(warning(
                        span.get(),
                        "kind",
                        "the kind " + name,
                        "It may be removed. `plinth explain " + name + "` describes it."))
                : Optional.empty();
    }

    static Diagnostic ofChoice(EnumValueDescriptor value, Span span, FieldPath path) {
        List<String> current = Types.currentChoices(value.getType());
        return warning(
                span,
                path.toString(),
                "the value " + value.getName() + " of " + path.leaf(),
                current.contains(value.getName())
                        ? "It may be removed."
                        : "The other choices are: " + String.join(", ", current) + ".");
    }

    private static Diagnostic warning(Span span, String path, String subject, String hint) {
        return Diagnostic.warning(Code.DEPRECATED, span, path, subject + " is deprecated", hint);
    }
}
