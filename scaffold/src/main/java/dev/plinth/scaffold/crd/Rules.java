package dev.plinth.scaffold.crd;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import dev.cel.common.ast.CelExpr;
import dev.plinth.core.syntax.Json;
import dev.plinth.scaffold.crd.Schema.Form;
import dev.plinth.scaffold.proto.ProtoMessage;
import dev.plinth.scaffold.proto.ProtoNames;
import dev.plinth.scaffold.proto.ProtoOption;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Adds {@code buf.validate} rules to a proto, lists those that it cannot add, and knows where each came from. */
final class Rules {
    private static final int LONGEST_QUOTE = 160;
    private static final int WORDS_OF_ID = 6;

    /**
     * Where rules go.
     *
     * @param key the message's field, or empty for the message itself
     * @param prefix what stands before a rule's name, such as {@code (buf.validate.field).repeated.items.}
     */
    record Target(ProtoMessage message, String key, List<ProtoOption> options, String prefix) {
        static Target of(ProtoMessage message) {
            return new Target(message, "", message.options(), "(buf.validate.message).");
        }

        Target inside(String step) {
            return new Target(message, key, options, prefix + step + ".");
        }
    }

    private record Origin(Part part, String what) {}

    private final Body body;
    private final Omissions omissions;
    private final IdentityHashMap<ProtoOption, Origin> origins = new IdentityHashMap<>();
    /** By message and expression, so that equal rules share an id and others never do. */
    private final Map<List<String>, String> ids = new HashMap<>();

    private final Set<String> takenIds = new HashSet<>(Set.of("required", "warn"));

    Rules(Body body, Omissions omissions) {
        this.body = body;
        this.omissions = omissions;
    }

    void standard(Target target, String name, Object value, Part origin, String what) {
        ProtoOption option = new ProtoOption(target.prefix() + name, value);
        origins.put(option, new Origin(origin, what));
        target.options().add(option);
    }

    void omit(Target target, Part origin, String what, String reason) {
        omissions.unchecked(target.message(), target.key(), origin, what, reason);
    }

    /** For a rule in Kubernetes' CEL. */
    void cel(Target target, Schema self, Supplier<String> rule, String message, Part origin, String what) {
        cel(target, self, rule, "", message, origin, what);
    }

    private void cel(
            Target target, Schema self, Supplier<String> rule, String field, String message, Part origin, String what) {
        try {
            Translation.Result translated = Translation.of(rule.get(), self, body);
            if (translated.isLooser()) {
                omit(target, origin, "part of " + what, "it tells an empty list or map from an absent one");
            }
            own(target, translated.expression(), field, message, origin, what);
        } catch (Inexpressible e) {
            omit(target, origin, what, e.reason());
        }
    }

    /** For a rule over {@code this}. {@code field} starts its id, and says where it points. */
    void own(Target target, String expression, String field, String message, Part origin, String what) {
        String line = message.replaceAll("\\s+", " ").strip();
        String words = Stream.of(ProtoNames.snake(line).split("_", -1))
                .limit(WORDS_OF_ID)
                .collect(joining("_"));
        String id = field + ids.computeIfAbsent(List.of(line, expression), any -> ProtoNames.unique(words, takenIds));
        Object rule = Json.object("id", id, "message", line, "expression", expression);
        if (target.options().stream().noneMatch(option -> option.value().equals(rule))) {
            standard(target, "cel", rule, origin, what);
        }
    }

    /** Adds the schema's {@code x-kubernetes-validations}, but for those that become marks. */
    void validations(Target target, Schema schema) {
        for (Part validation : schema.at(Schema.RULES).items()) {
            Part rule = validation.at("rule");
            if (!schema.isElement() && frozenBy(validation, schema).isPresent()) {
                continue;
            }
            String text = Ascii.truncate(rule.text().replaceAll("\\s+", " ").strip(), LONGEST_QUOTE, "...");
            String message = validation.at("message").text();
            cel(
                    target,
                    schema,
                    rule::text,
                    pointedAt(validation, schema),
                    message.isBlank() ? "must satisfy " + text : message,
                    rule,
                    "the rule `" + text + "`");
        }
    }

    private String pointedAt(Part validation, Schema schema) {
        String[] steps = validation.at("fieldPath").text().split("\\.", -1);
        String field = steps.length > 1 && !schema.equals(body.root())
                ? body.fieldNames(schema).get(steps[1])
                : null;
        return field == null || field.equals("warn") ? "" : field + ".";
    }

    /** Whether a rule of the property or of its object says that it never changes. */
    boolean isFrozen(Schema property, Schema object) {
        Stream<Schema> holders =
                object.equals(body.schema()) ? Stream.of(property, object, body.root()) : Stream.of(property, object);
        return holders.filter(holder -> !holder.isElement())
                .flatMap(holder ->
                        holder.at(Schema.RULES).items().stream().flatMap(rule -> frozenBy(rule, holder).stream()))
                .anyMatch(frozen -> frozen.equals(property) || (frozen.equals(object) && object.equals(body.schema())));
    }

    /** What {@code self == oldSelf} or {@code self.x == oldSelf.x} is about. */
    private Optional<Schema> frozenBy(Part validation, Schema schema) {
        String rule = validation.at("rule").text();
        if (!rule.contains("oldSelf")) {
            return Optional.empty();
        }
        List<String> sides = new ArrayList<>();
        try {
            CelExpr tree = CelText.parse(rule);
            if (CelText.function(tree).equals("_==_")) {
                CelText.operands(tree).stream().map(CelText::unparse).sorted().forEach(sides::add);
            }
        } catch (Inexpressible e) {
            return Optional.empty();
        }
        if (sides.equals(List.of("oldSelf", "self"))) {
            return Optional.of(schema).filter(any -> !schema.equals(body.root()));
        }
        return body.properties(schema).entrySet().stream()
                .filter(property -> schema.form() == Form.OBJECT
                        && sides.equals(Stream.of("oldSelf.", "self.")
                                .map(side -> side + CelText.escaped(property.getKey()))
                                .toList()))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    /** Takes rules out again and lists them. False if there is none that passes the test. */
    boolean withdraw(Target target, Predicate<ProtoOption> which, String reason) {
        return target.options().removeIf(option -> {
            Origin origin = origins.get(option);
            if (origin == null || !which.test(option)) {
                return false;
            }
            omit(target, origin.part(), origin.what(), reason);
            return true;
        });
    }
}
