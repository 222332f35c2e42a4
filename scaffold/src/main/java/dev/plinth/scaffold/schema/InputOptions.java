package dev.plinth.scaffold.schema;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Joiner;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.generator.bindings.SchemaProperty;
import dev.plinth.generator.bindings.SchemaType;
import dev.plinth.generator.bindings.SchemaType.Sort;
import dev.plinth.scaffold.proto.ProtoOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The options that say of a field what a schema says of its input. */
final class InputOptions {
    private static final int MOST_CHOICES_SHOWN = 12;

    private InputOptions() {}

    /** The default, unless the provider would look at a variable first. */
    static Optional<String> defaultOf(SchemaProperty input) {
        Object value = Data.at(input.data(), Data.at(input.data(), "const") != null ? "const" : "default");
        boolean fits = switch (input.type().sort()) {
            case TEXT -> value instanceof String text && !text.isEmpty();
            case WHOLE -> value instanceof Long;
            case NUMBER -> value instanceof Number;
            case FLAG -> value instanceof Boolean;
            default -> false;
        };
        return Optional.ofNullable(value)
                .filter(any -> fits && variablesOf(input).isEmpty() && !input.isSecret())
                .filter(any -> input.type().open() || input.type().choices().contains(value))
                .map(Data::scalarText);
    }

    static List<?> variablesOf(SchemaProperty input) {
        return Data.listAt(input.data(), "defaultInfo", "environment");
    }

    /** Its description, and what else a user should know that no option says. */
    static String comment(SchemaProperty input, boolean hasDefault) {
        SchemaType one = input.type().innermost();
        Stream<String> known = one.choices().stream().limit(MOST_CHOICES_SHOWN).map(Data::scalarText);
        return Descriptions.of(input.data(), "description", "The input `" + input.name() + "`.")
                + (one.open() && !one.choices().isEmpty() ? known.collect(joining(", ", " Such as ", ".")) : "")
                + (variablesOf(input).isEmpty()
                        ? ""
                        : " If it is left out, the provider looks at "
                                + Joiner.on(", then ").join(variablesOf(input)) + ".")
                + (hasDefault || input.isSecret() || Data.at(input.data(), "default") == null
                        ? ""
                        : " The schema's default is " + Json.compact(Data.at(input.data(), "default")) + ".");
    }

    /** The rule and the example of an enum, also in a list or a map. */
    static List<ProtoOption> choices(SchemaType type, String scalar, boolean hasDefault) {
        SchemaType one = type.element().orElse(type);
        if (one.choices().isEmpty() || one.sort() == Sort.FLAG) {
            return List.of();
        }
        List<?> values = one.sort() == Sort.TEXT
                ? one.choices().stream().map(Data::scalarText).toList()
                : one.choices();
        List<ProtoOption> options = new ArrayList<>();
        if (!one.open()) {
            String inside = type.isScalar() ? "" : type.sort() == Sort.LIST ? "repeated.items." : "map.values.";
            options.add(ProtoOption.rule(inside + scalar, Map.of("in", values)));
        }
        Object first = values.get(0);
        if (!hasDefault) {
            options.add(ProtoOption.plinth(
                    "example",
                    type.isScalar()
                            ? Data.scalarText(first)
                            : Json.compact(type.sort() == Sort.LIST ? List.of(first) : Map.of("key", first))));
        }
        return options;
    }

    static List<ProtoOption> deprecation(@Nullable Object entry) {
        return Data.at(entry, "deprecationMessage") == null
                ? List.of()
                : List.of(
                        new ProtoOption("deprecated", true),
                        ProtoOption.plinth("instead", Descriptions.of(entry, "deprecationMessage", "Leave it out.")));
    }

    static ProtoOption destroys(String what) {
        return ProtoOption.plinth(
                "destroys",
                Json.object(
                        "what", what, "instead", "Deploy a second one, move over to it, and then remove this one."));
    }
}
