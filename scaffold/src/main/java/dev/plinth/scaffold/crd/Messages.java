package dev.plinth.scaffold.crd;

import dev.plinth.core.schema.Names;
import dev.plinth.core.syntax.Json;
import dev.plinth.scaffold.crd.Rules.Target;
import dev.plinth.scaffold.crd.Schema.Form;
import dev.plinth.scaffold.proto.ProtoField;
import dev.plinth.scaffold.proto.ProtoMessage;
import dev.plinth.scaffold.proto.ProtoNames;
import dev.plinth.scaffold.proto.ProtoOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes a message for each object in a schema. Objects that are alike share one. */
final class Messages {
    /** The name of the message whose fields stand under the manifest's {@code spec}. */
    static final String BODY = "Content";

    private static final String NULLS = "the field may be null, and a null is not sent";

    private final Body body;
    private final Rules rules;
    private final List<ProtoMessage> written = new ArrayList<>();
    private final Set<String> names = new HashSet<>(Set.of(Names.fold(BODY)));

    private Messages(Body body, Rules rules) {
        this.body = body;
        this.rules = rules;
    }

    /** The body's message comes first. None is given the name of the {@code enclosing} one. */
    static List<ProtoMessage> of(Body body, Rules rules, String enclosing) {
        Messages messages = new Messages(body, rules);
        messages.names.add(Names.fold(enclosing));
        ProtoMessage first = messages.message(body.schema(), BODY, "The object's own fields.");
        if (body.isSpec()) {
            Limits.add(rules, Target.of(first), body.root());
        }
        Part metadata = body.root().at("properties").at("metadata").at("properties");
        if (metadata.exists()) {
            rules.omit(
                    Target.of(first), new Part(metadata.node(), "metadata"), "its schema", "rules see only the spec");
        }
        if (body.root().keepsUnknown()) {
            rules.omit(
                    Target.of(first),
                    body.root().part(),
                    "any other top-level field",
                    "manifests can set only `spec` and the fields that the CRD declares");
        }
        messages.written.add(0, first);
        return messages.written;
    }

    private ProtoMessage message(Schema object, String name, String comment) {
        ProtoMessage message = new ProtoMessage(name, comment);
        Limits.add(rules, Target.of(message), object);
        body.properties(object).forEach((key, property) -> message.fields().add(field(message, object, key, property)));
        return message;
    }

    private ProtoField field(ProtoMessage message, Schema object, String ownKey, Schema schema) {
        String key = body.keyInManifests(object, ownKey);
        if (key.isEmpty()) {
            throw new Inexpressible("a property has no name");
        }
        List<ProtoOption> options = new ArrayList<>();
        Target target = new Target(message, key, options, "(buf.validate.field).");
        Schema one = schema.isRepeated() ? schema.element() : schema;
        String type = type(one, ownKey, message.name());
        if (schema.isRequired() && !schema.mayBeEmpty()) {
            options.add(ProtoOption.rule("required", true));
        }
        if (schema.form() != Form.OBJECT) {
            Limits.add(rules, target, schema);
        }
        if (schema.isRepeated()) {
            // The API server runs no rule on an absent list.
            if (!schema.isAlwaysSet() && options.stream().anyMatch(Messages::mayRefuseNone)) {
                options.add(ProtoOption.rule("ignore", ProtoOption.Word.IGNORE_IF_ZERO_VALUE));
            }
            if (one.form() != Form.OBJECT) {
                Limits.add(rules, target.inside(schema.form() == Form.LIST ? "repeated.items" : "map.values"), one);
            }
        }
        absence(target, schema);
        if (one.form() == Form.FREE) {
            options.add(ProtoOption.plinth("go_yaml", true));
        }
        if (rules.isFrozen(schema, object)) {
            options.add(
                    frozen(schema.isAlwaysSet() || rules.isFrozen(object, object) ? null : ProtoOption.Word.ONCE_SET));
            // The guard judges a list of objects item by item.
            if (schema.form() == Form.LIST && one.form() == Form.OBJECT) {
                options.add(frozen(ProtoOption.Word.REMOVED));
            }
        }
        String comment = schema.summary("The CRD does not describe it.")
                + (key.equals(ownKey) ? "" : " The object gets it as `" + ownKey + "`.");
        // With `optional`, a zero that was written is sent, and an absent object gets no defaults.
        String declared = switch (schema.form()) {
            case LIST -> "repeated " + type;
            case MAP -> "map<string, " + type + ">";
            default -> "optional " + type;
        };
        return new ProtoField(key, declared, comment, options);
    }

    private static boolean mayRefuseNone(ProtoOption option) {
        return option.name().matches(".*\\.(cel|min_items|min_pairs)");
    }

    private void absence(Target target, Schema schema) {
        Part given = schema.at("default");
        if (schema.hasDefault()) {
            String text = schema.form() == Form.TEXT ? given.text() : Json.compact(given.data());
            target.options().add(ProtoOption.plinth("default", text));
        } else if (schema.isRequired() && schema.mayBeEmpty()) {
            // `required` would refuse an empty one, and without a default an empty one is not sent.
            target.options().add(ProtoOption.plinth("default", schema.form() == Form.LIST ? "[]" : "{}"));
        } else if (schema.hasForeignDefault()) {
            rules.omit(target, given, "the default", schema.isNullable() ? NULLS : "it looks like a placeholder");
        } else if (schema.isNullable() && schema.listed()) {
            rules.omit(target, schema.at("nullable"), "`required`", NULLS);
        }
    }

    private static ProtoOption frozen(ProtoOption.@Nullable Word when) {
        Map<String, Object> mark = new LinkedHashMap<>();
        if (when != null) {
            mark.put("when", when);
        }
        mark.put("effect", "is refused by the API server, since the CRD makes the field immutable");
        mark.put("instead", "Deploy a second manifest with the new value, and then destroy this one.");
        return ProtoOption.plinth("destroys", mark);
    }

    private String type(Schema schema, String key, String holder) {
        return switch (schema.form()) {
            case TEXT -> "string";
            case INTEGER -> "int64";
            case NUMBER -> "double";
            case BOOLEAN -> "bool";
            case OBJECT -> shared(schema, key, holder);
            case LIST, MAP, FREE ->
                switch (schema.isElement() && schema.isNullable()
                        ? ""
                        : schema.at("type").text()) {
                    case "object" -> "google.protobuf.Struct";
                    case "array" -> "google.protobuf.ListValue";
                    default -> "google.protobuf.Value";
                };
        };
    }

    private String shared(Schema object, String key, String holder) {
        String own = ProtoNames.pascal(key) + (object.isElement() ? "Item" : "");
        // Parser is the name of a class that protoc's Java uses.
        boolean taken = names.contains(Names.fold(own)) || own.equals("Parser");
        String name = ProtoNames.ofMessage(taken && holder.length() < 60 ? holder + own : own, names);
        int place = written.size();
        String comment = object.isElement() ? object.summary("One of `" + key + "`.") : "The value of `" + key + "`.";
        ProtoMessage message = message(object, name, comment);
        for (ProtoMessage other : written) {
            if (other.fields().equals(message.fields())
                    && other.options().equals(message.options())
                    && other.remarks().equals(message.remarks())) {
                names.remove(Names.fold(name));
                return other.name();
            }
        }
        written.add(place, message);
        return name;
    }
}
