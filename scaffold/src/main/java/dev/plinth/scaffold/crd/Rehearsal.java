package dev.plinth.scaffold.crd;

import static java.util.Objects.requireNonNull;

import build.buf.protovalidate.exceptions.CompilationException;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import dev.plinth.core.bind.OptionValues;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.reference.Samples;
import dev.plinth.core.rules.Evaluation;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.generator.model.ValueErrors;
import dev.plinth.scaffold.crd.Rules.Target;
import dev.plinth.scaffold.proto.ProtoDescriptors;
import dev.plinth.scaffold.proto.ProtoMessage;
import dev.plinth.scaffold.proto.ProtoOption;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Makes messages fit for the generator, which wants rules that compile, valid defaults and a valid example. It adds the
 * examples, and withdraws each rule that stands in the way.
 */
final class Rehearsal {
    private static final String NO_EXAMPLE = "no value was found that passes it, and a kind needs an example";

    private final Map<String, ProtoMessage> messages = new LinkedHashMap<>();
    private final Rules rules;
    private final FileDescriptor file;
    private final Descriptor body;
    private final Examples examples = new Examples();

    private Rehearsal(List<ProtoMessage> messages, Rules rules) {
        messages.forEach(message -> this.messages.put(message.name(), message));
        this.rules = rules;
        this.file = ProtoDescriptors.of(messages);
        this.body = file.findMessageTypeByName(Messages.BODY);
    }

    /** @throws Inexpressible if no withdrawal helps */
    static void complete(List<ProtoMessage> messages, Rules rules) {
        Rehearsal rehearsal = new Rehearsal(messages, rules);
        // Each round takes an option out, so this ends.
        while (rehearsal.mendsCompilation() || rehearsal.mendsDefaults() || rehearsal.mendsExample()) {
            rehearsal = new Rehearsal(messages, rules);
        }
        rehearsal.addExamples();
    }

    private boolean mendsCompilation() {
        try {
            Evaluation.newValidator().buildWithDescriptors(file.getMessageTypes(), true);
            return false;
        } catch (CompilationException | IllegalArgumentException e) {
            String reason = String.valueOf(e.getMessage());
            boolean mended = false;
            for (Target target : targets()) {
                mended |= rules.withdraw(
                        target,
                        option -> !idOf(option).isEmpty() && reason.contains(" " + idOf(option) + ":"),
                        "it does not compile for the proto's types");
            }
            if (!mended) {
                throw new Inexpressible("its rules do not compile: " + reason);
            }
            return true;
        }
    }

    private boolean mendsDefaults() {
        for (Descriptor type : file.getMessageTypes()) {
            for (Property property : Shape.of(type).properties()) {
                String given = property.options().getDefault();
                List<Diagnostic> errors = property.options().hasDefault()
                        ? ValueErrors.of(property, OptionValues.parse(property, given))
                        : List.of();
                if (errors.isEmpty()) {
                    continue;
                }
                // A required list that its rules do not let be empty has no use for an empty default.
                if (property.field().isRepeated() && given.matches("\\[]|\\{}")) {
                    target(property)
                            .options()
                            .replaceAll(option ->
                                    option.name().endsWith(").default") ? ProtoOption.rule("required", true) : option);
                    return true;
                }
                throw new Inexpressible("the default of " + property.name() + " is not valid: "
                        + errors.get(0).message());
            }
        }
        return false;
    }

    /** The generator starts from the required fields, and keeps each other field that lowers the number of errors. */
    private boolean mendsExample() {
        Map<String, Object> object = new LinkedHashMap<>();
        List<Property> properties = Shape.of(body).properties();
        properties.stream()
                .filter(Property::isRequired)
                .forEach(property -> example(property).ifPresent(value -> object.put(property.name(), value)));
        List<Diagnostic> errors = Examples.errors(body, object);
        for (Property property : properties) {
            Optional<Object> value = errors.isEmpty() ? Optional.empty() : example(property);
            if (value.isPresent()) {
                List<Diagnostic> after = Examples.errors(body, Examples.with(object, property.name(), value.get()));
                if (after.size() < errors.size()) {
                    object.put(property.name(), value.get());
                    errors = after;
                }
            }
        }
        if (!errors.isEmpty() && !withdraw(body, errors)) {
            throw new Inexpressible(
                    "no valid example was found: " + errors.get(0).message());
        }
        return !errors.isEmpty();
    }

    /** Takes out the innermost rules that keep an object from being valid. */
    private boolean withdraw(Descriptor type, List<Diagnostic> errors) {
        for (Property property : Shape.of(type).properties()) {
            if (property.isRequired() && examples.of(property).isEmpty()) {
                Descriptor inner = property.object().map(Shape::type).orElse(null);
                List<Diagnostic> inside = inner == null ? List.of() : Examples.errors(inner, examples.of(inner));
                return (inner != null && !inside.isEmpty())
                        ? withdraw(inner, inside)
                        : withdraw(target(property), option -> option.name().matches(".*\\.(cel|pattern)"));
            }
        }
        return withdraw(
                Target.of(requireNonNull(messages.get(type.getName()))),
                option -> errors.stream().anyMatch(error -> error.code().endsWith("." + idOf(option))));
    }

    private boolean withdraw(Target target, Predicate<ProtoOption> likeliest) {
        return rules.withdraw(target, likeliest, NO_EXAMPLE) || rules.withdraw(target, any -> true, NO_EXAMPLE);
    }

    private Optional<Object> example(Property property) {
        Object chosen = property.field().getContainingType().equals(body)
                ? examples.of(body).get(property.name())
                : null;
        if (chosen != null || property.options().hasDefault()) {
            return Optional.ofNullable(chosen);
        }
        return examples.of(property).stream().findFirst();
    }

    /** A field gets one where the value that Plinth would make up for it is another. */
    private void addExamples() {
        for (Descriptor type : file.getMessageTypes()) {
            for (Property property : Shape.of(type).properties()) {
                Object madeUp = property.object()
                        .map(shape -> examples.plainest(shape.type()))
                        .map(one -> property.isList() ? List.of(one) : property.isMap() ? Map.of("key", one) : one)
                        .orElseGet(() -> Samples.of(property));
                // The generator fills an optional object of the spec with more than its required fields.
                boolean exact = type.equals(body) && property.object().isPresent();
                boolean text = property.field().getJavaType() == FieldDescriptor.JavaType.STRING && !property.isList();
                example(property)
                        .filter(value -> exact || !value.equals(madeUp))
                        .map(value -> ProtoOption.plinth("example", text ? value : Json.compact(value)))
                        .ifPresent(target(property).options()::add);
            }
        }
    }

    private static String idOf(ProtoOption option) {
        return Data.textAt(option.value(), "id");
    }

    private List<Target> targets() {
        List<Target> targets = new ArrayList<>();
        messages.values().forEach(message -> targets.add(Target.of(message)));
        file.getMessageTypes()
                .forEach(type -> Shape.of(type).properties().forEach(property -> targets.add(target(property))));
        return targets;
    }

    private Target target(Property property) {
        ProtoMessage message =
                requireNonNull(messages.get(property.field().getContainingType().getName()));
        return new Target(
                message,
                property.name(),
                message.fields().get(property.field().getIndex()).options(),
                "");
    }
}
