package dev.plinth.scaffold.schema;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Sets;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.schema.Names;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.generator.bindings.PulumiSchema;
import dev.plinth.generator.bindings.SchemaProperty;
import dev.plinth.generator.bindings.SchemaType;
import dev.plinth.generator.bindings.SchemaType.Sort;
import dev.plinth.scaffold.proto.ProtoField;
import dev.plinth.scaffold.proto.ProtoMessage;
import dev.plinth.scaffold.proto.ProtoNames;
import dev.plinth.scaffold.proto.ProtoOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Turns the inputs of a resource, or a provider's settings, into one message with the others nested in it. */
final class InputMessages {
    /** A type that is used in many places multiplies the fields that docs, examples and checks walk. */
    private static final int MOST_FIELDS = 2_000;

    private static final int ANY_DEPTH = Integer.MAX_VALUE;

    static final String FREE_FORM = "google.protobuf.Value";
    static final Map<Sort, String> SCALARS =
            Map.of(Sort.TEXT, "string", Sort.WHOLE, "int64", Sort.NUMBER, "double", Sort.FLAG, "bool");

    /** Where a property stands: under which keys of the schema, how many objects may still open below it, and whether in a secret. */
    private record Place(List<String> keys, String path, int depthLeft, boolean secret) {}

    private final SchemaFile file;
    private final String token;
    private final IdTargets ids;
    private final Diagnostics problems;
    private final ProtoMessage top;
    private final Set<String> messageNames = new HashSet<>();
    private final Map<List<Object>, String> written = new HashMap<>();
    private final List<String> numbersAsText = new ArrayList<>();
    private boolean usable = true;

    /** {@code token} is the resource's, or empty for the provider. */
    InputMessages(SchemaFile file, String token, ProtoMessage top, Map<String, String> kinds, Diagnostics problems) {
        this.file = file;
        this.token = token;
        this.top = top;
        this.ids = new IdTargets(token, kinds);
        this.problems = problems;
        messageNames.add(Names.fold(top.name()));
    }

    /** Adds their fields to the top message. False if a required one cannot be expressed. */
    boolean add(List<SchemaProperty> inputs) {
        int depth = ANY_DEPTH;
        if (count(inputs, depth, Set.of(), MOST_FIELDS) > MOST_FIELDS) {
            depth = 0;
            while (count(inputs, depth + 1, Set.of(), MOST_FIELDS) <= MOST_FIELDS) {
                depth++;
            }
        }
        addAll(
                top,
                inputs,
                new Place(
                        token.isEmpty()
                                ? List.of("config", "variables")
                                : List.of("resources", token, "inputProperties"),
                        "",
                        depth,
                        false));
        return usable;
    }

    /** The inputs that are references or secrets in the spec, and numbers to the provider. */
    List<String> numbersAsText() {
        return numbersAsText;
    }

    /** Whether it is the {@code name} that Pulumi would otherwise make up. */
    static boolean isOwnName(SchemaProperty input, List<SchemaProperty> all) {
        return input.name().equals("name")
                && !input.required()
                && input.type().sort() == Sort.TEXT
                && input.type().choices().isEmpty()
                && !input.isSecret()
                && Stream.of("default", "deprecationMessage").allMatch(key -> Data.at(input.data(), key) == null)
                && all.stream().noneMatch(other -> other.name().equals("namePrefix"));
    }

    /** It stops soon after it has passed {@code most}. */
    private int count(List<SchemaProperty> properties, int depthLeft, Set<String> enclosing, int most) {
        int count = properties.size();
        for (SchemaProperty property : properties) {
            String type = property.type().innermost().token();
            if (count <= most && depthLeft > 0 && !type.isEmpty() && !enclosing.contains(type)) {
                count += count(
                        file.schema().members(type),
                        depthLeft - 1,
                        Sets.union(enclosing, Set.of(type)).immutableCopy(),
                        most - count);
            }
        }
        return count;
    }

    private void addAll(ProtoMessage message, List<SchemaProperty> properties, Place place) {
        for (SchemaProperty property : properties) {
            boolean secret = place.secret() || property.isSecret();
            String lack = lack(property.type(), place);
            boolean unmaskable = isUnmaskable(property, place);
            if (property.type().innermost().sort() == Sort.OTHER || unmaskable) {
                leaveOut(
                        message,
                        property,
                        place,
                        unmaskable
                                ? "a secret that is not text"
                                : property.type().innermost().reason());
                continue;
            }
            if (!lack.isEmpty()) {
                warn(
                        property,
                        place,
                        "is " + lack + ", so it takes any value, unchecked",
                        "Give it a type or a rule of your own in the proto.");
            }
            ProtoField field = field(property, place, secret, lack);
            message.fields().add(field);
            if (isResourceInput(place) && isOwnName(property, properties)) {
                field.options().add(ProtoOption.plinth("defaults_to_name", true));
            }
        }
    }

    /** Why a proto has no exact type for it, or nothing. */
    private static String lack(SchemaType type, Place place) {
        SchemaType one = type.element().orElse(type);
        if (one.element().isPresent()) {
            return "a list or a map inside another";
        }
        return one.sort() == Sort.OBJECT && place.depthLeft() == 0
                ? "an object beyond the " + MOST_FIELDS + " fields that a kind is given"
                : one.reason();
    }

    /** It is text in the spec, and the module makes it a number. */
    private boolean isSecretNumber(SchemaProperty property, Place place) {
        return property.isSecret() && property.type().sort() == Sort.WHOLE && isResourceInput(place);
    }

    private boolean isResourceInput(Place place) {
        return place.path().isEmpty() && !token.isEmpty();
    }

    /** Whether it is or holds a secret that no field could keep from view. */
    private boolean isUnmaskable(SchemaProperty property, Place place) {
        Sort sort = property.type().innermost().sort();
        if (property.type().isFreeForm() || !lack(property.type(), place).isEmpty()) {
            return place.secret()
                    || property.isSecret()
                    || file.schema().membersBelow(property).anyMatch(SchemaProperty::isMarkedSecret);
        }
        // A secret object may hold numbers and flags: only its text is kept from view.
        return property.isSecret() && sort != Sort.TEXT && sort != Sort.OBJECT && !isSecretNumber(property, place);
    }

    private void leaveOut(ProtoMessage message, SchemaProperty property, Place place, String what) {
        usable &= !(property.required() && isResourceInput(place));
        message.remarks().add("Not imported: `" + property.name() + "`, which is " + what + ".");
        warn(
                property,
                place,
                "is " + what + ", which a spec cannot hold, so it is left out",
                property.required()
                        ? "It is required, so write this part by hand. --bindings-only gives the resource's classes."
                        : "If you need it, set it in the module.");
    }

    private void warn(SchemaProperty property, Place place, String what, String hint) {
        problems.warning(
                Code.NOT_IMPORTED,
                file.spanOf(Stream.concat(place.keys().stream(), Stream.of(property.name()))
                        .toArray(String[]::new)),
                "",
                Excerpt.quote(place.path() + property.name()) + " of " + (token.isEmpty() ? "the provider" : token)
                        + " " + what,
                hint);
    }

    private ProtoField field(SchemaProperty property, Place place, boolean secret, String lack) {
        SchemaType type = property.type();
        SchemaType one = type.element().orElse(type);
        boolean inResource = !token.isEmpty();
        boolean reference = inResource
                && !secret
                && IdTargets.isId(property)
                && (one.sort() == Sort.TEXT || place.path().isEmpty());
        boolean masked =
                (secret && one.sort() == Sort.TEXT && one.choices().isEmpty()) || isSecretNumber(property, place);
        Optional<String> preset = InputOptions.defaultOf(property).filter(any -> inResource && !masked);
        List<ProtoOption> options = new ArrayList<>(InputOptions.deprecation(property.data()));
        // A provider may find a required setting in its own variables.
        if (property.required()
                && preset.isEmpty()
                && InputOptions.variablesOf(property).isEmpty()) {
            options.add(ProtoOption.rule("required", true));
        }
        String element = FREE_FORM;
        if (masked) {
            element = "plinth.v1.Secret";
        } else if (reference) {
            element = "plinth.v1.StringOrRef";
            ids.kindOf(property)
                    .ifPresent(kind ->
                            options.add(ProtoOption.plinth("refers_to", Json.object("kind", kind, "output", "id"))));
            if (one.sort() == Sort.WHOLE) {
                options.add(ProtoOption.plinth("example", type.isScalar() ? "1" : "[1]"));
                options.add(ProtoOption.rule(
                        type.isScalar() ? "cel" : "repeated.items.cel",
                        Json.object(
                                "id",
                                "numeric_id",
                                "message",
                                "must be a number",
                                "expression",
                                "this.value.matches('^[0-9]{0,15}$')")));
            }
        } else if (one.isScalar()) {
            element = requireNonNull(SCALARS.get(one.sort()));
            options.addAll(InputOptions.choices(type, element, preset.isPresent()));
        } else if (one.sort() == Sort.OBJECT && lack.isEmpty()) {
            element = message(one.token(), place, place.path() + property.name() + ".", secret);
        }
        if ((masked || reference) && one.sort() == Sort.WHOLE) {
            numbersAsText.add(property.name());
        }
        preset.ifPresent(value -> options.add(ProtoOption.plinth("default", value)));
        boolean unseen = !lack.isEmpty() && file.schema().membersBelow(property).anyMatch(SchemaProperty::replaces);
        if (property.replaces() || unseen) {
            options.add(InputOptions.destroys(
                    inResource ? "the " + PulumiSchema.nameOf(token) : "everything that the provider has made"));
        }
        String declared = switch (type.sort()) {
            case LIST -> "repeated " + element;
            case MAP -> "map<string, " + element + ">";
            default -> element.contains(".") ? element : "optional " + element;
        };
        List<String> outdated = file.schema().deprecatedChoices(property);
        String comment = InputOptions.comment(property, preset.isPresent())
                + (outdated.isEmpty() ? "" : " Deprecated values: " + String.join(", ", outdated) + ".")
                + (lack.isEmpty() ? "" : " It is " + lack + ", and is not checked.");
        return new ProtoField(property.name(), declared, comment, options);
    }

    private String message(String type, Place outer, String path, boolean secret) {
        int depthLeft = outer.depthLeft() == ANY_DEPTH ? ANY_DEPTH : outer.depthLeft() - 1;
        List<Object> key = List.of(type, depthLeft, secret);
        String known = written.get(key);
        if (known != null) {
            return known;
        }
        String shortName = PulumiSchema.nameOf(type)
                .replaceFirst(
                        "^" + Pattern.quote(token.isEmpty() ? "Provider" : PulumiSchema.nameOf(token)) + "(?=[A-Z])",
                        "");
        ProtoMessage message = new ProtoMessage(
                ProtoNames.ofMessage(shortName, messageNames),
                Descriptions.of(
                        Data.at(file.schema().data(), "types", type), "description", "The type `" + type + "`."));
        written.put(key, message.name());
        top.nested().add(message);
        addAll(
                message,
                file.schema().members(type),
                new Place(List.of("types", type, "properties"), path, depthLeft, secret));
        return message.name();
    }
}
