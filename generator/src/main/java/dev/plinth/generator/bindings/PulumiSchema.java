package dev.plinth.generator.bindings;

import com.google.common.collect.Streams;
import dev.plinth.core.syntax.Data;
import dev.plinth.generator.bindings.SchemaType.Sort;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A Pulumi package schema, or the facts that a project keeps of one, as plain data. */
public record PulumiSchema(@Nullable Object data) {
    private static final String TYPES = "#/types/";
    private static final Map<String, Sort> SCALARS =
            Map.of("string", Sort.TEXT, "integer", Sort.WHOLE, "number", Sort.NUMBER, "boolean", Sort.FLAG);

    public String name() {
        return Data.textAt(data, "name");
    }

    /** Empty if it states none. */
    public String version() {
        return Data.textAt(data, "version").replaceFirst("^v", "");
    }

    /** Their tokens, in order. */
    public List<String> resources() {
        return Data.mapAt(data, "resources").keySet().stream().sorted().toList();
    }

    /** The last part of a token: {@code Bucket} of {@code gcp:storage/bucket:Bucket}. */
    public static String nameOf(String token) {
        return token.substring(token.lastIndexOf(':') + 1);
    }

    /** The words of a token's module: {@code storage} of that token, and none for {@code index}. */
    public static List<String> moduleOf(String token) {
        List<String> parts =
                new ArrayList<>(List.of(token.replaceAll("^[^:]*:|:?[^:]*$", "").split("/", -1)));
        if (parts.size() > 1 && parts.get(parts.size() - 1).equalsIgnoreCase(nameOf(token))) {
            parts.remove(parts.size() - 1);
        }
        parts.removeIf(part -> part.isEmpty() || part.equals("index"));
        return parts;
    }

    public List<SchemaProperty> settings() {
        return properties(Data.at(data, "provider"), "inputProperties", "requiredInputs");
    }

    /** Text that comes back as a secret is marked as one. */
    public List<SchemaProperty> inputs(String resource) {
        return properties(Data.at(data, "resources", resource), "inputProperties", "requiredInputs").stream()
                .map(input -> returnsAsSecret(resource, input)
                                && input.type().element().orElse(input.type()).sort() == Sort.TEXT
                        ? input.marked()
                        : input)
                .toList();
    }

    /** The inputs that are sent as secrets: those that are one, and those with one in a part that no proto can describe. */
    public List<String> secretInputs(String resource) {
        return inputs(resource).stream()
                .filter(input -> input.isSecret()
                        || returnsAsSecret(resource, input)
                        || Stream.concat(Stream.of(input), membersBelow(input))
                                .filter(part -> part.type().isFreeForm())
                                .flatMap(this::membersBelow)
                                .anyMatch(SchemaProperty::isSecret))
                .map(SchemaProperty::name)
                .toList();
    }

    private boolean returnsAsSecret(String resource, SchemaProperty input) {
        return Boolean.TRUE.equals(Data.at(data, "resources", resource, "properties", input.name(), "secret"));
    }

    /** The members of every object that it may hold, at any depth and in any alternative of a union. */
    public Stream<SchemaProperty> membersBelow(SchemaProperty property) {
        Set<String> found = new TreeSet<>();
        Deque<String> left = new ArrayDeque<>(typesNamedBy(property.data()).toList());
        while (!left.isEmpty()) {
            String token = left.pop();
            if (found.add(token)) {
                members(token).stream()
                        .flatMap(member -> typesNamedBy(member.data()))
                        .forEach(left::add);
            }
        }
        return found.stream().flatMap(token -> members(token).stream());
    }

    /** The deprecated values of its enum. */
    public List<String> deprecatedChoices(SchemaProperty property) {
        return typesNamedBy(property.data())
                .flatMap(token -> Data.listAt(data, "types", token, "enum").stream())
                .filter(choice -> Data.at(choice, "deprecationMessage") != null)
                .map(choice -> Data.scalarText(Data.at(choice, "value")))
                .toList();
    }

    private static Stream<String> typesNamedBy(@Nullable Object property) {
        return property == null
                ? Stream.empty()
                : Streams.concat(
                        referredType(Data.textAt(property, "$ref")).stream(),
                        typesNamedBy(Data.at(property, "items")),
                        typesNamedBy(Data.at(property, "additionalProperties")),
                        Data.listAt(property, "oneOf").stream().flatMap(PulumiSchema::typesNamedBy));
    }

    /** Without the two that every resource has. */
    public List<SchemaProperty> outputs(String resource) {
        return properties(Data.at(data, "resources", resource), "properties", "required").stream()
                .filter(output -> !Set.of("id", "urn").contains(output.name()))
                .toList();
    }

    public List<SchemaProperty> members(String type) {
        return properties(Data.at(data, "types", type), "properties", "required");
    }

    /** The tokens of the object types that these properties hold, at any depth. */
    public Set<String> objectsIn(List<SchemaProperty> properties) {
        Set<String> found = new TreeSet<>();
        Deque<SchemaProperty> left = new ArrayDeque<>(properties);
        while (!left.isEmpty()) {
            String token = left.pop().type().innermost().token();
            if (!token.isEmpty() && found.add(token)) {
                left.addAll(members(token));
            }
        }
        return found;
    }

    /** The token that a {@code $ref} names, if it is one of this package's types. */
    public static Optional<String> referredType(String reference) {
        return Optional.of(reference)
                .filter(any -> reference.startsWith(TYPES))
                .map(any -> reference.substring(TYPES.length()).replaceAll("(?i)%2F", "/"));
    }

    private List<SchemaProperty> properties(@Nullable Object holder, String key, String requiredKey) {
        List<?> required = Data.listAt(holder, requiredKey);
        return Data.mapAt(holder, key).entrySet().stream()
                .map(entry -> new SchemaProperty(
                        entry.getKey(), typeOf(entry.getValue()), required.contains(entry.getKey()), entry.getValue()))
                .toList();
    }

    private SchemaType typeOf(@Nullable Object property) {
        if (!Data.listAt(property, "oneOf").isEmpty()) {
            return union(
                    Data.listAt(property, "oneOf").stream().map(this::typeOf).toList());
        }
        String reference = Data.textAt(property, "$ref");
        String type = Data.textAt(property, "type");
        // Bridged providers give plain text a name, such as ARN, that their schema does not define.
        boolean onlyNamed = SCALARS.containsKey(type)
                && referredType(reference)
                        .filter(token -> Data.at(data, "types", token) == null)
                        .isPresent();
        if (!reference.isEmpty() && !onlyNamed) {
            return referred(reference);
        }
        Object constant = Data.at(property, "const");
        Object values = Data.at(property, "additionalProperties");
        if (SCALARS.containsKey(type)) {
            return scalar(type, constant == null ? List.of() : List.of(constant));
        }
        return switch (type) {
            case "array" -> SchemaType.holding(Sort.LIST, typeOf(Data.at(property, "items")));
            case "object" ->
                SchemaType.holding(Sort.MAP, values == null ? scalar("string", List.of()) : typeOf(values));
            default -> SchemaType.of(Sort.ANY, "a value whose type the schema does not give");
        };
    }

    private static SchemaType scalar(String type, List<?> choices) {
        return new SchemaType(
                SCALARS.getOrDefault(type, Sort.TEXT), Optional.empty(), "", choices, choices.isEmpty(), "");
    }

    private static SchemaType union(List<SchemaType> members) {
        SchemaType first = members.get(0);
        if (members.size() > 1
                && !members.stream().allMatch(member -> member.isScalar() && member.sort() == first.sort())) {
            return SchemaType.of(Sort.ANY, "one of several types");
        }
        return new SchemaType(
                first.sort(),
                first.element(),
                first.token(),
                members.stream()
                        .<Object>flatMap(member -> member.choices().stream())
                        .distinct()
                        .toList(),
                members.stream().anyMatch(SchemaType::open),
                first.reason());
    }

    private SchemaType referred(String reference) {
        if (reference.matches("pulumi\\.json#/(Any|Json)")) {
            return SchemaType.of(Sort.ANY, "");
        }
        if (reference.matches("pulumi\\.json#/(Asset|Archive)")) {
            return SchemaType.of(Sort.OTHER, "a file or an archive");
        }
        if (reference.contains("#/resources/") || reference.endsWith("#/provider")) {
            return SchemaType.of(Sort.OTHER, "a whole resource");
        }
        String token = referredType(reference).orElse("");
        Object type = Data.at(data, "types", token);
        if (type == null) {
            return SchemaType.of(Sort.ANY, "of a type that this schema does not hold");
        }
        if (!Data.listAt(type, "enum").isEmpty()) {
            return scalar(
                    Data.textAt(type, "type"),
                    Data.listAt(type, "enum").stream()
                            .map(choice -> Data.at(choice, "value"))
                            .filter(Objects::nonNull)
                            .distinct()
                            .toList());
        }
        return Data.mapAt(type, "properties").isEmpty()
                ? SchemaType.of(Sort.ANY, "")
                : new SchemaType(Sort.OBJECT, Optional.empty(), token, List.of(), true, "");
    }
}
