package dev.plinth.scaffold.crd;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.plinth.core.syntax.Json;
import dev.plinth.scaffold.crd.Rules.Target;
import dev.plinth.scaffold.crd.Schema.Form;
import dev.plinth.scaffold.proto.ProtoOption;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Turns each keyword of a value's schema into a rule, or lists it. */
final class Limits {
    /** These give the value its type, or demand nothing of it. */
    private static final Set<String> STRUCTURE = Set.of(
            ("type description title example externalDocs default nullable properties items additionalProperties exclusiveMinimum"
                            + " exclusiveMaximum x-kubernetes-int-or-string x-kubernetes-preserve-unknown-fields x-kubernetes-map-type"
                            + " x-kubernetes-list-map-keys")
                    .split(" ", -1));

    private static final Map<String, String> SIZES = Map.of(
            "TEXT minLength", "string.min_len",
            "TEXT maxLength", "string.max_len",
            "LIST minItems", "repeated.min_items",
            "LIST maxItems", "repeated.max_items",
            "MAP minProperties", "map.min_pairs",
            "MAP maxProperties", "map.max_pairs");

    /** What all text of a format looks like. protovalidate's own formats refuse text that Kubernetes accepts. */
    private static final Map<String, String> FORMATS = Map.of(
            "byte", "^[\\r\\n]*(([A-Za-z0-9+/=][\\r\\n]*){4})*$",
            "date", "^[0-9]{4}-[0-9]{2}-[0-9]{2}$",
            "date-time", "^[0-9]{4}-[0-9]{2}-[0-9]{2}[Tt][0-9]{2}:[0-9]{2}:[0-9]{2}",
            "ipv4", "^([0-9A-Fa-f:]*:)?[0-9]+([.][0-9]+){3}$",
            "ipv6", "^[0-9A-Fa-f]*:[0-9A-Fa-f:.]*$",
            "cidr", "^[0-9A-Fa-f:.]+/[0-9]+$",
            "uuid", "^[0-9A-Fa-f]{8}(-?[0-9A-Fa-f]{4}){3}-?[0-9A-Fa-f]{12}$");

    private static final int LONGEST_QUOTE = 160;

    private final Rules rules;
    private final Target target;
    private final Schema schema;

    private Limits(Rules rules, Target target, Schema schema) {
        this.rules = rules;
        this.target = target;
        this.schema = schema;
    }

    static void add(Rules rules, Target target, Schema schema) {
        Limits limits = new Limits(rules, target, schema);
        schema.part().entries().forEach((keyword, value) -> {
            boolean demands = !STRUCTURE.contains(keyword) && value.exists() && !Boolean.FALSE.equals(value.data());
            try {
                if (demands) {
                    limits.add(keyword, value);
                }
            } catch (Inexpressible e) {
                rules.omit(target, value, limits.quote(keyword), e.reason());
            }
        });
        if (schema.form() == Form.FREE && !schema.part().path().isEmpty()) {
            limits.freeForm();
        }
    }

    private void add(String keyword, Part value) {
        Form form = schema.form();
        String size = SIZES.get(form + " " + keyword);
        boolean numeric = form == Form.INTEGER || form == Form.NUMBER;
        if (size != null) {
            long limit = whole(value, RoundingMode.DOWN);
            if (limit < 0) {
                throw new Inexpressible("it is negative");
            }
            standard(size, limit, keyword);
        } else if (keyword.equals(Schema.RULES)) {
            rules.validations(target, schema);
        } else if (keyword.equals(Schema.LIST_TYPE)) {
            uniqueness(value);
        } else if (keyword.equals("format")) {
            format(value);
        } else if (keyword.equals("pattern") && form == Form.TEXT) {
            pattern(value);
        } else if (keyword.equals("enum") && (form == Form.TEXT || form == Form.INTEGER)) {
            choices(value);
        } else if (keyword.matches("minimum|maximum") && numeric) {
            bound(keyword, value);
        } else if (schema.at(Schema.INT_OR_STRING).isTrue()) {
            ofIntOrString(keyword, value);
        } else if (!keyword.equals("required") || form == Form.MAP || form == Form.FREE || lacksFields(value)) {
            String condition = Conditions.of(keyword, schema.part(), schema, "self");
            rules.cel(target, schema, () -> condition, "must satisfy " + quote(keyword), value, quote(keyword));
        }
    }

    private boolean lacksFields(Part required) {
        return !schema.part().path().isEmpty() && !schema.properties().keySet().containsAll(required.texts());
    }

    private void standard(String name, Object value, String keyword) {
        rules.standard(target, name, value, schema.at(keyword), quote(keyword));
    }

    private String quote(String keyword) {
        return keyword + " " + Ascii.truncate(Json.compact(schema.at(keyword).data()), LONGEST_QUOTE, "...");
    }

    private static long whole(Part value, RoundingMode rounding) {
        return value.number()
                .map(number -> number.setScale(0, rounding).toBigInteger())
                .filter(number -> number.bitLength() < Long.SIZE)
                .orElseThrow(() -> new Inexpressible("it is no 64-bit number"))
                .longValue();
    }

    /** OpenAPI finds a pattern anywhere in the text, but protovalidate's standard rule matches all of it. */
    private void pattern(Part value) {
        String pattern = Patterns.checked(value.text());
        if (Patterns.isAnchored(pattern)) {
            standard("string.pattern", pattern, "pattern");
        } else {
            String expression = "this.matches(" + CelText.quoted(pattern) + ")";
            rules.own(target, expression, "", "must match " + pattern, value, quote("pattern"));
        }
    }

    private void choices(Part value) {
        boolean text = schema.form() == Form.TEXT;
        List<?> choices = value.items().stream()
                .map(Part::data)
                .filter(Objects::nonNull)
                .filter(choice -> text ? choice instanceof String : choice instanceof Long)
                .distinct()
                .toList();
        if (choices.isEmpty()) {
            throw new Inexpressible("no choice has the field's type");
        }
        choices.forEach(choice -> standard(text ? "string.in" : "int64.in", choice, "enum"));
    }

    private void bound(String keyword, Part value) {
        boolean lower = keyword.equals("minimum");
        boolean open =
                schema.at(lower ? "exclusiveMinimum" : "exclusiveMaximum").isTrue();
        String name = (lower ? "gt" : "lt") + (open ? "" : "e");
        if (schema.form() == Form.INTEGER) {
            standard("int64." + name, whole(value, lower ? RoundingMode.FLOOR : RoundingMode.CEILING), keyword);
            return;
        }
        BigDecimal bound = value.number().orElseThrow(() -> new Inexpressible("it is no number"));
        BigDecimal cut = bound.setScale(0, RoundingMode.DOWN);
        if (!open && cut.compareTo(bound) == (lower ? -1 : 1)) {
            // For a whole number the API server cuts off the bound's fraction, so 0 passes a minimum of 0.5.
            rules.own(
                    target,
                    "this " + (lower ? ">= " : "<= ") + bound.doubleValue() + " || this == " + cut.doubleValue(),
                    "",
                    "must be " + (lower ? "at least " : "at most ") + bound.toPlainString(),
                    value,
                    quote(keyword));
        } else {
            standard("double." + name, bound.doubleValue(), keyword);
        }
    }

    private void format(Part value) {
        // A number's format only says how a client holds it.
        if (value.text().matches("int32|int64|float|double|password")) {
            return;
        }
        String pattern = FORMATS.get(value.text());
        if (pattern == null || schema.form() != Form.TEXT) {
            throw new Inexpressible("no rule means the same");
        }
        rules.own(
                target,
                "this.matches(" + CelText.quoted(pattern) + ")",
                "",
                "must have the format " + value.text(),
                value,
                quote("format"));
        if (!value.text().equals("uuid")) {
            rules.omit(target, value, "part of " + quote("format"), "only the look of the text is checked");
        }
    }

    private void uniqueness(Part type) {
        if (type.text().equals("atomic")) {
            return;
        }
        Schema item = schema.element();
        List<String> keys = schema.at("x-kubernetes-list-map-keys").texts();
        if (schema.form() == Form.LIST && type.text().equals("set") && item.isScalar()) {
            standard("repeated.unique", true, Schema.LIST_TYPE);
        } else if (schema.form() != Form.LIST || item.form() != Form.OBJECT || keys.isEmpty()) {
            throw new Inexpressible("its items cannot be compared");
        } else if (keys.size() == 1
                && Optional.ofNullable(item.properties().get(keys.get(0)))
                        .filter(Schema::isScalar)
                        .isPresent()) {
            target.options().add(ProtoOption.plinth("key", keys.get(0)));
        } else {
            String same = keys.stream()
                    .map(CelText::escaped)
                    .map(key -> "has(a.KEY) == has(b.KEY) && a.KEY == b.KEY".replace("KEY", key))
                    .collect(joining(" && "));
            rules.cel(
                    target,
                    schema,
                    () -> "self.all(a, self.exists_one(b, " + same + "))",
                    "must not have two items with the same " + String.join(" and ", keys),
                    type,
                    quote(Schema.LIST_TYPE));
        }
    }

    private void ofIntOrString(String keyword, Part value) {
        if (keyword.equals("pattern")) {
            String pattern = CelText.quoted(Patterns.checked(value.text()));
            rules.own(
                    target,
                    "type(this) != string || this.matches(" + pattern + ")",
                    "",
                    "must be a whole number, or text that matches " + value.text(),
                    value,
                    quote(keyword));
        } else if (!Json.compact(value.data())
                .matches("(\\[\\{\"anyOf\":)?\\[\\{\"type\":\"integer\"},\\{\"type\":\"string\"}](}])?")) {
            throw new Inexpressible("the value may be a number or text");
        }
    }

    private void freeForm() {
        if (schema.at(Schema.INT_OR_STRING).isTrue() && !(schema.isElement() && schema.isNullable())) {
            rules.own(
                    target,
                    "type(this) == string || (type(this) == double && this == double(int(this)))",
                    "",
                    "must be a whole number or text",
                    schema.at(Schema.INT_OR_STRING),
                    Schema.INT_OR_STRING);
        } else if (schema.at("properties").exists()
                || !schema.element().part().entries().isEmpty()
                || (schema.isElement() && schema.isNullable())) {
            rules.omit(target, schema.part(), "the schema of its content", "no proto type fits, so it is free-form");
        }
    }
}
