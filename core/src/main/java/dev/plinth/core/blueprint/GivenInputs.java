package dev.plinth.core.blueprint;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.google.protobuf.Message;
import com.google.protobuf.Struct;
import dev.plinth.core.expression.CelValues;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.DeferredValue;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.ValueType;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.OptionsProto;
import dev.plinth.v1.Secret;
import dev.plinth.v1.StringOrRef;
import dev.plinth.v1.ValueFrom;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Takes the inputs from an instance, with its environment and the defaults applied. */
final class GivenInputs {
    private final Manifest instance;
    private final Kinds kinds;
    private final Map<String, DeferredValue> waiting = new HashMap<>();

    private GivenInputs(Manifest instance, Kinds kinds) {
        this.instance = instance;
        this.kinds = kinds;
        instance.computed()
                .deferred()
                .forEach(value -> waiting.put(value.field().path().toString(), value));
    }

    static Given of(Manifest instance, Kinds kinds) {
        return Given.of(new GivenInputs(instance, kinds).fieldsOf(instance.spec(), Manifest.SPEC));
    }

    /** Whether an instance may lack it. A list or a map is then empty. */
    static boolean mayBeAbsent(Property input) {
        return input.field().getFile().getPackage().equals(Blueprint.OWNER)
                && input.field().getFile().getMessageTypes().get(0).getOptions().hasExtension(OptionsProto.kind)
                && !input.isRequired()
                && !input.options().hasDefault()
                && !input.field().isRepeated()
                && !Shape.isImplied(input);
    }

    private Given.Fields fieldsOf(Message message, FieldPath at) {
        Shape shape = Shape.of(message.getDescriptorForType());
        Map<String, Given> fields = new LinkedHashMap<>();
        for (Property input : shape.properties()) {
            FieldPath path = at.field(input);
            if (input.field().isRepeated()) {
                fields.put(
                        input.name(),
                        waitingAt(path).orElseGet(() -> placed(collectionOf(input, message, path), path)));
            } else if (input.isSetIn(message)) {
                fields.put(
                        input.name(),
                        single(Values.elements(input, message, path).get(0)));
            }
        }
        return new Given.Fields(fields, Optional.of(shape));
    }

    private Object collectionOf(Property input, Message message, FieldPath path) {
        List<Values.Found> elements = Values.elements(input, message, path);
        if (input.isList()) {
            return new Given.Items(elements.stream().map(this::single).toList());
        }
        Map<String, Given> entries = new LinkedHashMap<>();
        elements.forEach(element -> entries.put(element.path().name(), single(element)));
        return new Given.Fields(entries, Optional.empty());
    }

    private Given single(Values.Found found) {
        FieldPath path = found.path();
        Optional<Given> deferred = waitingAt(path);
        if (found.value() instanceof Secret secret) {
            Node written = deferred.isPresent()
                    ? ((Given.Waiting) requireNonNull(deferred.get().value())).node()
                    : instance.locate(path).value();
            return placed(new Given.Hidden(requireNonNullElse(written, nodeOf(Values.toData(secret), path))), path);
        }
        if (deferred.isPresent()) {
            return deferred.get();
        }
        if (found.value() instanceof StringOrRef text) {
            return placed(
                    text.hasValueFrom() ? waitingFor(text.getValueFrom(), ValueType.TEXT, path) : text.getValue(),
                    path);
        }
        if (found.value() instanceof Struct free) {
            return freeForm(Data.of(free), path);
        }
        return placed(found.value() instanceof Message object ? fieldsOf(object, path) : found.value(), path);
    }

    private Given freeForm(@Nullable Object data, FieldPath path) {
        return waitingAt(path).orElseGet(() -> {
            if (data instanceof List<?> items) {
                return placed(
                        new Given.Items(IntStream.range(0, items.size())
                                .mapToObj(i -> freeForm(items.get(i), path.item(i)))
                                .toList()),
                        path);
            }
            Map<String, Given> entries = new LinkedHashMap<>();
            Data.mapAt(data).forEach((key, value) -> entries.put(key, freeForm(value, path.key(key))));
            return placed(data instanceof Map ? new Given.Fields(entries, Optional.empty()) : data, path);
        });
    }

    private Optional<Given> waitingAt(FieldPath path) {
        return Optional.ofNullable(waiting.isEmpty() ? null : waiting.get(path.toString()))
                .map(value -> value.expression()
                        .map(expression -> new Given.Waiting(
                                expression.toNode(),
                                Optional.of(converted(
                                        expression.toCel(), value.field().wanted()))))
                        .orElseGet(() -> waitingFor(
                                value.field().reference().orElseThrow(),
                                value.field().wanted(),
                                path)))
                .map(value -> placed(value, path));
    }

    /** The node has the kind and the output that the input's {@code refersTo} supplied, since the child's field may have others. */
    private Given.Waiting waitingFor(ValueFrom target, ValueType wanted, FieldPath path) {
        Link link = new Link(Link.Type.VALUE, path + ".valueFrom", target);
        StringBuilder cel = new StringBuilder(
                kinds.find(target.getKind()).map(kinds::nameInExpressions).orElse(target.getKind()) + "["
                        + CelValues.literal(target.getName()) + "]");
        List<Object> steps = link.steps();
        cel.append(".").append(steps.get(1));
        steps.stream().skip(2).forEach(step -> cel.append("[" + CelValues.literal(step) + "]"));
        return new Given.Waiting(
                Data.toNode(Map.of("valueFrom", Values.toData(target)), link.span(instance)),
                Optional.of(converted(cel.toString(), wanted))
                        .filter(any -> link.readsOutput() && target.getEnv().isEmpty()));
    }

    /** A field for text also takes a number, but the blueprint's formulas were checked with the input's own type. */
    private static String converted(String cel, ValueType wanted) {
        return switch (wanted.sort()) {
            case TEXT -> "string(" + cel + ")";
            case NUMBER -> "double(" + cel + ")";
            default -> cel;
        };
    }

    private Node nodeOf(Object data, FieldPath path) {
        return Data.toNode(data, instance.spanOf(path));
    }

    private Given placed(@Nullable Object value, FieldPath path) {
        return new Given(value, Optional.of(path.locate(instance.document())).filter(place -> place.value() != null));
    }
}
