package dev.plinth.scaffold.crd;

import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.ScalarMistakes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The OpenAPI schema of one value, and the form that the value has in a proto.
 *
 * @param listed whether its object lists it as required
 * @param isElement whether it is an item of a list or a value of a map
 */
record Schema(Part part, boolean listed, boolean isElement) {
    static final String RULES = "x-kubernetes-validations";
    static final String INT_OR_STRING = "x-kubernetes-int-or-string";
    static final String LIST_TYPE = "x-kubernetes-list-type";

    private static final Set<String> PROSE = Set.of("description", "title", "example", "externalDocs");

    enum Form {
        TEXT,
        INTEGER,
        NUMBER,
        BOOLEAN,
        OBJECT,
        LIST,
        MAP,
        /** No proto type fits, so it is a Struct, a ListValue or a Value. */
        FREE
    }

    Part at(String keyword) {
        return part.at(keyword);
    }

    Form form() {
        if (at(INT_OR_STRING).isTrue() || (isElement && isNullable())) {
            return Form.FREE;
        }
        // A proto has no list of lists, nor of maps.
        return switch (at("type").text()) {
            case "string" -> Form.TEXT;
            case "integer" -> Form.INTEGER;
            case "number" -> Form.NUMBER;
            case "boolean" -> Form.BOOLEAN;
            case "array" -> isElement || keepsUnknown() ? Form.FREE : Form.LIST;
            case "object" -> objectForm();
            default -> Form.FREE;
        };
    }

    private Form objectForm() {
        Part values = at("additionalProperties");
        if (keepsUnknown()
                || values.isTrue()
                || at("x-kubernetes-embedded-resource").isTrue()) {
            return Form.FREE;
        }
        if (values.node() instanceof Node.Mapping) {
            return isElement ? Form.FREE : Form.MAP;
        }
        return Form.OBJECT;
    }

    boolean keepsUnknown() {
        return at("x-kubernetes-preserve-unknown-fields").isTrue();
    }

    boolean isRepeated() {
        return form() == Form.LIST || form() == Form.MAP;
    }

    boolean isScalar() {
        return List.of(Form.TEXT, Form.INTEGER, Form.NUMBER, Form.BOOLEAN).contains(form());
    }

    boolean isNullable() {
        return at("nullable").isTrue();
    }

    /** A manifest's null is an absent field, which must not get a default where the API server would keep the null. */
    boolean hasDefault() {
        return at("default").exists() && !isNullable() && !looksMistaken(at("default"));
    }

    /** Whether it has a default that only the API server applies. */
    boolean hasForeignDefault() {
        return at("default").exists() && !hasDefault();
    }

    /** Plinth would refuse text such as {@code <none>} when it reads an effective manifest back. */
    private static boolean looksMistaken(Part value) {
        return value.node() instanceof Node.Scalar scalar
                ? ScalarMistakes.in(new Node.Scalar(scalar.span(), scalar.text(), Node.Style.QUOTED), value::path)
                        .isPresent()
                : Stream.concat(value.items().stream(), value.entries().values().stream())
                        .anyMatch(Schema::looksMistaken);
    }

    boolean isRequired() {
        return listed && !isNullable() && !at("default").exists();
    }

    /** Whether every object that the API server accepts has it. */
    boolean isAlwaysSet() {
        return isRequired() || hasDefault();
    }

    /** Whether the API server may accept an empty list or map here, which a proto cannot tell from none. */
    boolean mayBeEmpty() {
        return isRepeated()
                && at(form() == Form.LIST ? "minItems" : "minProperties")
                        .number()
                        .filter(least -> least.signum() > 0)
                        .isEmpty();
    }

    Map<String, Schema> properties() {
        List<String> required = at("required").texts();
        Map<String, Schema> properties = new LinkedHashMap<>();
        at("properties").entries().forEach((key, value) -> {
            String path = part.path().isEmpty() ? key : part.path() + "." + key;
            properties.put(key, new Schema(new Part(value.node(), path), required.contains(key), false));
        });
        return properties;
    }

    Schema element() {
        Part element = at(at("items").exists() ? "items" : "additionalProperties");
        return new Schema(new Part(element.node(), part.path() + "[]"), false, true);
    }

    /** The first paragraph of its description. */
    String summary(String otherwise) {
        String text = at("description").text().strip().split("\\R\\s*\\R", -1)[0];
        return text.codePoints().anyMatch(Character::isLetterOrDigit) ? text : otherwise;
    }

    /** As plain data, without its prose. */
    Map<String, @Nullable Object> facts() {
        Map<String, @Nullable Object> facts = new LinkedHashMap<>();
        part.entries().forEach((keyword, value) -> {
            if (keyword.equals("properties")) {
                Map<String, @Nullable Object> inner = new LinkedHashMap<>();
                properties().forEach((key, schema) -> inner.put(key, schema.facts()));
                facts.put(keyword, inner);
            } else if (keyword.matches("items|additionalProperties") && value.node() instanceof Node.Mapping) {
                facts.put(keyword, element().facts());
            } else if (!PROSE.contains(keyword)) {
                facts.put(keyword, value.data());
            }
        });
        return facts;
    }
}
