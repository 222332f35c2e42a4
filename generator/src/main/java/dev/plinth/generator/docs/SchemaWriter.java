package dev.plinth.generator.docs;

import static java.util.stream.Collectors.joining;

import build.buf.validate.FieldRules;
import build.buf.validate.Rule;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import com.google.protobuf.Message;
import dev.plinth.core.bind.Deprecations;
import dev.plinth.core.bind.OptionValues;
import dev.plinth.core.bind.Rules;
import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.reference.FieldFacts;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.TimeType;
import dev.plinth.core.schema.Types;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.v1.Metadata;
import dev.plinth.v1.ValueFrom;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes a kind's JSON Schema (draft 7). It states the rules that JSON Schema can; CEL across fields is left out. */
public final class SchemaWriter {
    private static final Pattern PATTERN_RULE = Pattern.compile("this\\.matches\\('([^'\\\\]*)'\\)");
    private static final Map<String, String> KEYWORDS = Map.ofEntries(
            Map.entry("gt", "exclusiveMinimum"),
            Map.entry("gte", "minimum"),
            Map.entry("lt", "exclusiveMaximum"),
            Map.entry("lte", "maximum"),
            Map.entry("min_len", "minLength"),
            Map.entry("max_len", "maxLength"),
            Map.entry("min_items", "minItems"),
            Map.entry("max_items", "maxItems"),
            Map.entry("min_pairs", "minProperties"),
            Map.entry("max_pairs", "maxProperties"),
            Map.entry("pattern", "pattern"),
            Map.entry("in", "enum"),
            Map.entry("unique", "uniqueItems"));

    private static final String DIALECT = "http://json-schema.org/draft-07/schema#";
    private static final String INSTANCE_METADATA = "plinth.v1.InstanceMetadata";
    private static final String EXPRESSION = "plinth.v1.Expression";
    private static final String REFERENCE = "plinth.v1.Reference";

    private final Function<GenericDescriptor, String> comments;
    private final Map<String, @Nullable Object> definitions = new TreeMap<>();

    public SchemaWriter(Function<GenericDescriptor, String> comments) {
        this.comments = comments;
    }

    /** That of a blueprint's or a policy's document, whose message has the whole envelope. */
    public Map<String, @Nullable Object> writeDocument(String kind, Descriptor document) {
        Map<String, @Nullable Object> schema =
                Json.object("$schema", DIALECT, "title", kind, "description", comments.apply(document));
        schema.putAll(object(Shape.of(document), false));
        Map<String, @Nullable Object> properties = Data.mapAt(schema, "properties");
        properties.put("kind", Json.object("enum", List.of(kind)));
        schema.putAll(Json.object(
                "properties",
                properties,
                "patternProperties",
                Map.of("^x-", true),
                "required",
                List.of("kind"),
                "definitions",
                definitions));
        return schema;
    }

    public Map<String, @Nullable Object> write(Kind kind) {
        Descriptor spec = kind.spec().getDescriptorForType();
        Object properties = Json.object(
                "apiVersion", Json.object("type", "string", "default", Manifest.API_VERSION),
                "kind",
                        Json.object(
                                "enum",
                                Stream.concat(Stream.of(kind.name()), kind.aliases().stream())
                                        .toList()),
                "metadata", metadata(kind),
                "spec", orComputed(reference(spec, true), false),
                "status", Json.object("description", "Has no effect."));
        boolean needsSpec = Shape.of(spec).properties().stream().anyMatch(Property::isRequired);
        Map<String, @Nullable Object> schema = Json.object(
                "$schema",
                DIALECT,
                "title",
                kind.name(),
                "description",
                comments.apply(spec),
                "type",
                "object",
                "properties",
                properties,
                "patternProperties",
                Map.of("^x-", true),
                "additionalProperties",
                false,
                "required",
                needsSpec ? List.of("kind", "metadata", "spec") : List.of("kind", "metadata"),
                "definitions",
                definitions);
        if (spec.getOptions().getDeprecated()) {
            deprecate(schema, "This kind is deprecated.");
        }
        return schema;
    }

    /** Later drafts have the first keyword, and editors show the second. */
    private static void deprecate(Map<String, @Nullable Object> schema, String message) {
        schema.put("deprecated", true);
        schema.put("deprecationMessage", message);
    }

    private Map<String, @Nullable Object> metadata(Kind kind) {
        Map<String, @Nullable Object> any =
                kind instanceof Blueprint ? instanceMetadata() : reference(Metadata.getDescriptor(), false);
        Object narrow = Map.of("properties", Map.of("name", Map.of("pattern", "^" + Names.DNS_LABEL + "$")));
        return kind.options().getWideName() ? any : Json.object("allOf", List.of(any, narrow));
    }

    /** Here {@code movedFrom} may have an entry for each child. {@code adopt} takes an object in any manifest. */
    private Map<String, @Nullable Object> instanceMetadata() {
        Shape shape = Shape.of(Metadata.getDescriptor());
        Map<String, @Nullable Object> metadata = object(shape, false);
        Map<String, @Nullable Object> properties = Data.mapAt(metadata, "properties");
        for (String spelling : shape.find("movedFrom").orElseThrow().spellings()) {
            Map<String, @Nullable Object> field = Data.mapAt(properties, spelling);
            Object name = Json.object("type", field.remove("type"), "pattern", field.remove("pattern"));
            field.put("anyOf", List.of(name, Json.object("type", "object", "additionalProperties", name)));
            properties.put(spelling, field);
        }
        metadata.put("properties", properties);
        definitions.put(INSTANCE_METADATA, metadata);
        return Json.object("$ref", "#/definitions/" + INSTANCE_METADATA);
    }

    /** {@code inSpec} says whether expressions may stand in it. No type is both in a spec and in the metadata. */
    private Map<String, @Nullable Object> reference(Descriptor type, boolean inSpec) {
        if (!definitions.containsKey(type.getFullName())) {
            // Claimed first, so that a recursive type ends.
            definitions.put(type.getFullName(), null);
            definitions.put(type.getFullName(), object(Shape.of(type), inSpec));
        }
        return Json.object("$ref", "#/definitions/" + type.getFullName());
    }

    /** Also an expression, and with {@code takesReference} a {@code valueFrom}. */
    private Map<String, @Nullable Object> orComputed(Map<String, @Nullable Object> written, boolean takesReference) {
        List<Object> forms = new ArrayList<>(List.of(
                written,
                oneKey(
                        EXPRESSION,
                        Expression.KEY,
                        Json.object(
                                "type",
                                "string",
                                "description",
                                "Text with ${CEL} in it, which sees env, project, vars and KIND.NAME.OUTPUT."))));
        if (takesReference) {
            forms.add(oneKey(REFERENCE, "valueFrom", reference(ValueFrom.getDescriptor(), true)));
        }
        return Json.object("anyOf", forms);
    }

    private Map<String, @Nullable Object> oneKey(String definition, String key, Object value) {
        definitions.put(
                definition,
                Json.object(
                        "type",
                        "object",
                        "properties",
                        Map.of(key, value),
                        "required",
                        List.of(key),
                        "additionalProperties",
                        false));
        return Json.object("$ref", "#/definitions/" + definition);
    }

    private Map<String, @Nullable Object> object(Shape shape, boolean inSpec) {
        Map<String, @Nullable Object> properties = new LinkedHashMap<>();
        List<Object> demands = new ArrayList<>();
        for (Property property : shape.properties()) {
            Map<String, @Nullable Object> schema = field(property, inSpec);
            for (String spelling : property.spellings()) {
                Map<String, @Nullable Object> spelt = new LinkedHashMap<>(schema);
                if (!spelling.equals(property.name())) {
                    spelt.put("doNotSuggest", true);
                }
                properties.put(spelling, spelt);
            }
            if (property.isRequired()) {
                demands.add(present(property.spellings()));
            }
        }
        Map<String, @Nullable Object> object =
                Json.object("type", "object", "properties", properties, "additionalProperties", false);
        if (!demands.isEmpty()) {
            object.put("allOf", demands);
        }
        return shape.shorthand()
                .map(bare -> Json.object("anyOf", List.of(field(bare, false), object)))
                .orElse(object);
    }

    private static Object present(Set<String> spellings) {
        List<Map<String, List<String>>> any = spellings.stream()
                .map(name -> Map.of("required", List.of(name)))
                .toList();
        return any.size() == 1 ? any.get(0) : Map.of("anyOf", any);
    }

    private Map<String, @Nullable Object> field(Property property, boolean inSpec) {
        FieldRules rules = property.rules();
        // The parts of a reference or a secret cannot come from an output.
        boolean plain = property.holdsScalars()
                && !property.field().getFile().getPackage().equals("plinth.v1");
        Function<FieldRules, Map<String, @Nullable Object>> item = own -> inSpec
                ? orComputed(single(property.element(), own, true), plain)
                : single(property.element(), own, false);
        Map<String, @Nullable Object> schema;
        if (property.isMap()) {
            schema = Json.object(
                    "type",
                    "object",
                    "additionalProperties",
                    item.apply(rules.getMap().getValues()));
            if (rules.getMap().hasKeys()) {
                schema.put(
                        "propertyNames", constrain(Json.object(), rules.getMap().getKeys()));
            }
            constrain(schema, rules);
        } else if (property.isList()) {
            schema = constrain(
                    Json.object(
                            "type",
                            "array",
                            "items",
                            item.apply(rules.getRepeated().getItems())),
                    rules);
        } else {
            schema = single(property.element(), rules, inSpec);
        }
        if (rules.getRequired()
                && !property.field().hasPresence()
                && property.field().getJavaType() == FieldDescriptor.JavaType.STRING) {
            schema.putIfAbsent(property.isList() ? "minItems" : "minLength", 1);
        }
        if (inSpec) {
            schema = orComputed(schema, property.isList() ? property.object().isEmpty() : plain && !property.isMap());
        }
        // Draft 7 ignores whatever stands beside a reference.
        if (schema.containsKey("$ref")) {
            schema = Json.object("allOf", List.of(schema));
        }
        schema.put("description", comments.apply(property.field()));
        if (property.isDeprecated()) {
            deprecate(schema, Deprecations.advice(property));
        }
        if (property.options().hasDefault()) {
            schema.put(
                    "default",
                    Data.of(OptionValues.parse(property, property.options().getDefault())));
        }
        return schema;
    }

    /** The reader takes an unquoted number for text, and a quoted one for a number, so the schema must too. */
    private Map<String, @Nullable Object> single(FieldDescriptor declared, FieldRules rules, boolean inSpec) {
        FieldDescriptor field = Types.unwrapped(declared);
        Optional<TimeType> time = TimeType.of(field);
        if (time.isPresent()) {
            // JSON Schema cannot bound a time.
            return Json.object("type", "string", "pattern", time.get().form());
        }
        return switch (field.getJavaType()) {
            case STRING, BYTE_STRING -> constrain(Json.object("type", List.of("string", "number", "boolean")), rules);
            case BOOLEAN ->
                Json.object("type", List.of("boolean", "string"), "pattern", anyCase(List.of("true", "false")));
            case INT, LONG -> {
                Map<String, @Nullable Object> whole =
                        Json.object("type", List.of("integer", "string"), "pattern", "^[-+]?[0-9]+$");
                if (field.getType().name().matches("(UINT|FIXED).*")) {
                    whole.put("minimum", 0);
                }
                yield constrain(whole, rules);
            }
            case FLOAT, DOUBLE ->
                constrain(Json.object("type", List.of("number", "string"), "pattern", "^[-+.0-9eE]+$"), rules);
            case ENUM -> {
                List<String> choices = Types.choices(field.getEnumType());
                yield Json.object(
                        "anyOf",
                        List.of(
                                Map.of("enum", Types.currentChoices(field.getEnumType())),
                                Json.object("type", "string", "pattern", anyCase(choices))));
            }
            case MESSAGE ->
                switch (Types.isFreeForm(field.getMessageType())
                        ? field.getMessageType().getName()
                        : "") {
                    case "Struct" -> Json.object("type", "object");
                    case "ListValue" -> Json.object("type", "array");
                    case "Value" -> Json.object();
                    default -> reference(field.getMessageType(), inSpec);
                };
        };
    }

    private static Map<String, @Nullable Object> constrain(Map<String, @Nullable Object> schema, FieldRules rules) {
        List<Rule> expressions = new ArrayList<>(rules.getCelList());
        for (Object typed : rules.getAllFields().values()) {
            if (typed instanceof Message ofType) {
                ofType.getAllFields().forEach((rule, value) -> {
                    expressions.addAll(FieldFacts.predefined(rule));
                    if (KEYWORDS.containsKey(rule.getName())) {
                        schema.put(KEYWORDS.get(rule.getName()), value);
                    }
                });
            }
        }
        for (Rule rule : expressions) {
            Matcher pattern = PATTERN_RULE.matcher(rule.getExpression());
            // A flag such as (?i) is RE2's own, and means nothing to an editor.
            if (pattern.matches()
                    && !Rules.isWarning(rule.getId())
                    && !pattern.group(1).contains("(?i")) {
                schema.putIfAbsent("pattern", pattern.group(1));
            }
        }
        return schema;
    }

    private static String anyCase(List<String> words) {
        Pattern letter = Pattern.compile("[a-z]");
        return words.stream()
                .map(word -> letter.matcher(word.toLowerCase(Locale.ROOT))
                        .replaceAll(found -> "[$0" + found.group().toUpperCase(Locale.ROOT) + "]"))
                .collect(joining("|", "^(", ")$"));
    }
}
