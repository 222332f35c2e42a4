package dev.plinth.scaffold.crd;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.scaffold.crd.Schema.Form;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** States OpenAPI's keywords in Kubernetes' CEL, for those that no standard rule matches, such as {@code oneOf}. */
final class Conditions {
    private Conditions() {}

    /**
     * @param demands the schema that has the keyword: that of the value itself, or an alternative in it
     * @param self the value, in CEL
     * @throws Inexpressible if no expression means exactly that
     */
    static String of(String keyword, Part demands, Schema schema, String self) {
        Part value = demands.at(keyword);
        List<String> alternatives = keyword.endsWith("Of")
                ? value.items().stream().map(each -> all(each, schema, self)).toList()
                : List.of();
        return switch (keyword) {
            case "allOf" -> joined(alternatives.stream(), "&&");
            case "anyOf" -> joined(alternatives.stream(), "||");
            case "oneOf" -> count(alternatives.stream()) + " == 1";
            case "not" -> "!(" + all(value, schema, self) + ")";
            case "required" -> joined(value.texts().stream().map(key -> has(schema, key, self)), "&&");
            case "properties" ->
                joined(value.entries().entrySet().stream().map(each -> property(each, schema, self)), "&&");
            case "items" -> self + ".all(item, " + all(value, schema.element(), "item") + ")";
            case "enum" ->
                joined(
                        value.items().stream()
                                .filter(Part::exists)
                                .map(choice -> self + " == " + literal(choice, schema)),
                        "||");
            case "pattern" -> self + ".matches(" + CelText.quoted(value.text()) + ")";
            case "minimum" -> self + (demands.at("exclusiveMinimum").isTrue() ? " > " : " >= ") + bound(value, schema);
            case "maximum" -> self + (demands.at("exclusiveMaximum").isTrue() ? " < " : " <= ") + bound(value, schema);
            case "exclusiveMinimum", "exclusiveMaximum" -> "true";
            case "minLength", "minItems", "minProperties" -> size(schema, self) + " >= " + value.text();
            case "maxLength", "maxItems", "maxProperties" -> size(schema, self) + " <= " + value.text();
            case "multipleOf" -> {
                if (schema.form() != Form.INTEGER) {
                    throw new Inexpressible("fractions are not divided exactly");
                }
                yield self + " % " + literal(value, schema) + " == 0";
            }
            default -> throw new Inexpressible("no rule means the same as " + keyword);
        };
    }

    private static String all(Part demands, Schema schema, String self) {
        return joined(demands.entries().keySet().stream().map(keyword -> of(keyword, demands, schema, self)), "&&");
    }

    private static String property(Map.Entry<String, Part> demands, Schema object, String self) {
        Schema inner = object.properties().get(demands.getKey());
        if (inner == null) {
            throw new Inexpressible(demands.getKey() + " is not a field of the spec");
        }
        String condition = all(demands.getValue(), inner, self + "." + CelText.escaped(demands.getKey()));
        return condition.equals("true") ? condition : "!" + has(object, demands.getKey(), self) + " || " + condition;
    }

    private static String has(Schema object, String key, String self) {
        if (object.form() == Form.MAP) {
            return CelText.quoted(key) + " in " + self;
        }
        Schema inner = object.properties().get(key);
        if (inner != null && inner.isNullable()) {
            throw new Inexpressible("it tells a null " + key + " from an absent one");
        }
        if (!CelText.escaped(key).matches("\\w+")) {
            throw new Inexpressible("CEL cannot name " + key);
        }
        return "has(" + self + "." + CelText.escaped(key) + ")";
    }

    private static String size(Schema schema, String self) {
        return schema.form() == Form.OBJECT
                ? count(schema.properties().keySet().stream().map(key -> has(schema, key, self)))
                : "size(" + self + ")";
    }

    private static String bound(Part value, Schema schema) {
        if (!(value.data() instanceof Long)) {
            throw new Inexpressible("the API server rounds such a bound for whole numbers");
        }
        return literal(value, schema);
    }

    private static String literal(Part value, Schema schema) {
        return schema.form() == Form.NUMBER && value.data() instanceof Number number
                ? Double.toString(number.doubleValue())
                : value.data() instanceof Number number ? Data.numberText(number) : Json.compact(value.data());
    }

    private static String count(Stream<String> conditions) {
        String sum = conditions.map(each -> "((" + each + ") ? 1 : 0)").collect(joining(" + "));
        return sum.isEmpty() ? "0" : sum;
    }

    private static String joined(Stream<String> conditions, String operator) {
        List<String> terms = conditions
                .filter(term -> !operator.equals("&&") || !term.equals("true"))
                .toList();
        return terms.isEmpty() ? "true" : terms.stream().collect(joining(") " + operator + " (", "((", "))"));
    }
}
