package dev.plinth.core.bind;

import com.google.protobuf.Descriptors.FieldDescriptor;
import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.TimeType;
import dev.plinth.core.schema.Types;
import dev.plinth.core.schema.ValueType;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.ValueFrom;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A place in a spec whose value waits for other manifests' outputs. The message holds a stand-in there.
 *
 * @param property the field that it is, or is inside
 * @param wanted what the place takes
 * @param reference present for a {@code valueFrom}, and absent for an expression
 */
public record DeferredField(
        FieldPath path, Property property, ValueType wanted, Node node, Optional<ValueFrom> reference) {
    private static final BigDecimal DAY = BigDecimal.valueOf(86_400);

    /** Equal for two that will have the same value. */
    public String standInText() {
        return reference
                .map(target -> UnknownText.of(Json.compact(Values.toData(target))))
                .orElseGet(() -> ((Node.Scalar) node).text());
    }

    /** False for the fields that say which files, versions, manifests and resources there are. */
    public static boolean canWait(Property property, FieldPath path) {
        return !Deferrals.mustBeKnown(property, path);
    }

    public boolean isSecretField() {
        return property.holds(Types::isSecret);
    }

    /** Whether the module reads it as a Pulumi output, which can be secret. */
    public boolean takesSecret() {
        return (isSecretField() && wanted.isSingle())
                || (property.options().getTakesSecrets() && wanted.equals(ValueType.ANY));
    }

    /** Whether the module reads it as a Pulumi output, which can be unknown, and so never sees the stand-in. */
    public boolean takesUnknown() {
        return takesSecret() || (property.holds(Types::isReference) && wanted.isSingle());
    }

    /** A value of the right type. The two variants differ, so that comparing their plans shows what depends on it. */
    Node standIn(boolean variant) {
        String text = variant ? UnknownText.varied(standInText()) : standInText();
        Object data = switch (wanted.sort()) {
            case LIST ->
                variant
                        ? List.of(item(wanted.items(), standInText(), false), item(wanted.items(), text, true))
                        : List.of(item(wanted.items(), text, false));
            case OBJECT -> Map.of(UnknownText.of(text), item(wanted.items(), text, variant));
            default -> item(wanted.sort(), text, variant);
        };
        return Data.toNode(data, node.span());
    }

    private Object item(ValueType.Sort sort, String text, boolean variant) {
        if (property.element().getJavaType() == FieldDescriptor.JavaType.ENUM) {
            List<String> choices = Types.choices(property.element().getEnumType());
            return choices.get(variant ? choices.size() - 1 : 0);
        }
        Optional<TimeType> time = TimeType.of(property.element());
        if (time.isPresent()) {
            BigDecimal usual = OptionValues.sample(property)
                    .flatMap(sample -> time.get().seconds(sample.toString()))
                    .or(() -> time.get().seconds(time.get().example()))
                    .orElseThrow();
            // A day's difference shows also in a module that rounds.
            return time.get().text(variant ? usual.add(DAY) : usual);
        }
        return switch (sort) {
            case FLAG -> !variant;
            case WHOLE, NUMBER ->
                (OptionValues.sample(property).orElse(null) instanceof Long usual ? usual : 1L) + (variant ? 1 : 0);
            default -> text;
        };
    }
}
