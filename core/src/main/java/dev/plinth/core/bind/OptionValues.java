package dev.plinth.core.bind;

import com.google.protobuf.Descriptors.FieldDescriptor;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.FieldOptions;
import java.util.List;
import java.util.Optional;

/** Reads the defaults and examples in a proto, which are written as they would be in a manifest. */
public final class OptionValues {
    private OptionValues() {}

    /** For a single text value, the option is the text itself and needs no YAML quoting. */
    public static Node parse(Property property, String written) {
        Source source = Source.of(property.field().getFullName(), written);
        boolean text = Types.unwrapped(property.field()).getJavaType() == FieldDescriptor.JavaType.STRING
                || (property.holds(type -> Shape.of(type).shorthand().isPresent()) && !written.startsWith("{"));
        List<Node> documents =
                text && !property.field().isRepeated() ? List.of() : Documents.parse(source, new Diagnostics());
        return documents.size() == 1
                ? documents.get(0)
                : new Node.Scalar(new Span(source, 0, source.text().length()), written, Node.Style.VERBATIM);
    }

    /** The entries of an inline field's default; none if that is not an object. */
    public static List<Node.Entry> standIns(FieldDescriptor inline) {
        Source source =
                Source.of(inline.getFullName(), Property.optionsOf(inline).getDefault());
        return Documents.parseOne(source, new Diagnostics()).orElse(null) instanceof Node.Mapping object
                ? object.entries()
                : List.of();
    }

    /** The field's example, or else its default, as plain data. */
    public static Optional<Object> sample(Property property) {
        FieldOptions options = property.options();
        if (!options.hasExample() && !options.hasDefault()) {
            return Optional.empty();
        }
        return Optional.ofNullable(
                Data.of(parse(property, options.hasExample() ? options.getExample() : options.getDefault())));
    }
}
