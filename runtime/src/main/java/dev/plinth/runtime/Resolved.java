package dev.plinth.runtime;

import static java.util.Objects.requireNonNull;

import com.pulumi.core.Output;
import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.load.manifests.Completion;
import dev.plinth.core.manifest.DeferredValue;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.ValueType;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.sdk.Sdk;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The value at the other end of a link.
 *
 * @param text empty while it is not known, as in a plan or a preview
 * @param pending the output that will have it, where that is of another module in the same program
 * @param value the same with its own type, as plain data. The text of a list or an object is its JSON
 */
public record Resolved(
        Optional<String> text, boolean secret, Optional<Output<String>> pending, Optional<Object> value) {
    public static final Resolved UNKNOWN = new Resolved(Optional.empty(), false);

    public Resolved(Optional<String> text, boolean secret) {
        this(text, secret, Optional.empty());
    }

    public Resolved(Optional<String> text, boolean secret, Optional<Output<String>> pending) {
        this(text, secret, pending, text.map(Object.class::cast));
    }

    /** Follows a link to another module of the same program. */
    static Resolved later(Link link, Manifest target, Map<String, Output<?>> outputs) {
        Object manifest = target.toData();
        String name = spelling(outputs.keySet(), link.steps().get(1).toString());
        Output<?> output = link.readsOutput() ? requireNonNull(outputs.get(name)) : Output.of("");
        return new Resolved(
                Optional.empty(),
                false,
                Optional.of(output.applyValue(
                        value -> read(link, Optional.of(target.kind()), manifest, Json.object(name, value))
                                .flatMap(Resolved::text)
                                .orElseThrow(() -> new IllegalStateException(link.describe() + " has no text in "
                                        + link.target().getFieldPath())))));
    }

    /** Follows a link into a manifest's data and its stack's outputs; nothing if there is no value there. */
    public static Optional<Resolved> read(Link link, @Nullable Object manifest, Map<String, @Nullable Object> outputs) {
        return read(link, Optional.empty(), manifest, outputs);
    }

    /** Where the target's kind is known, a field or an output is found under any of its names. */
    @Internal
    public static Optional<Resolved> read(
            Link link, Optional<Kind> kind, @Nullable Object manifest, Map<String, @Nullable Object> outputs) {
        Map<String, @Nullable Object> sections = Data.mapAt(manifest);
        sections.put("outputs", outputs);
        Object here = sections;
        boolean secret = false;
        List<Object> steps = link.steps();
        List<Optional<Property>> fields = kind.map(link::fieldsIn).orElse(List.of());
        for (int i = 0; i < steps.size(); i++) {
            Set<String> keys = Data.mapAt(here).keySet();
            Object step = steps.get(i) instanceof String name ? spelling(keys, name) : steps.get(i);
            Optional<Property> field = fields.isEmpty() ? Optional.empty() : fields.get(i);
            here = Data.at(
                    here,
                    field.stream()
                            .flatMap(known -> known.spellings().stream())
                            .filter(keys::contains)
                            .map(Object.class::cast)
                            .findFirst()
                            .orElse(step));
            if (here instanceof Plan.Hidden hidden) {
                secret = true;
                here = hidden.value();
            }
            if (Plan.UNKNOWN.equals(here) || DeferredValue.isShownBy(here)) {
                return Optional.of(new Resolved(Optional.empty(), secret));
            }
        }
        secret |= PropertyChanges.holdsSecret(here);
        Object value = PropertyChanges.revealed(here);
        // An expression may test for empty text, but a field that got it would look unset.
        if (value == null || (value.equals("") && !link.isInExpression())) {
            return Optional.empty();
        }
        String text = ValueType.ofData(value).isSingle() ? Data.scalarText(value) : Json.compact(value);
        return Optional.of(
                holdsUnknown(value)
                        ? new Resolved(Optional.empty(), secret)
                        : new Resolved(Optional.of(text), secret, Optional.empty(), Optional.of(value)));
    }

    /** Reports each link to a field that the other manifest leaves empty, which no deployment would change. */
    public static void checkFields(Graph graph, Manifest owner, Diagnostics problems) {
        graph.targets(owner).forEach((link, target) -> {
            if (!link.readsOutput()
                    && read(link, Optional.of(target.kind()), target.toData(), Map.of())
                            .isEmpty()) {
                problems.add(link.findsNoText(owner, "Set that field there, or check the fieldPath."));
            }
        });
    }

    private static boolean holdsUnknown(@Nullable Object data) {
        return Plan.UNKNOWN.equals(data)
                || DeferredValue.isShownBy(data)
                || Stream.concat(Data.mapAt(data).values().stream(), Data.listAt(data).stream())
                        .anyMatch(Resolved::holdsUnknown);
    }

    private static String spelling(Set<String> keys, String name) {
        return keys.contains(name)
                ? name
                : keys.stream()
                        .filter(key -> Names.fold(key).equals(Names.fold(name)))
                        .findFirst()
                        .orElse(name);
    }

    @Internal
    public Optional<Completion.Known> known() {
        return value.map(data -> new Completion.Known(data, secret));
    }

    public Output<String> toOutput() {
        Output<String> output = text.map(Output::of).or(() -> pending).orElseGet(Sdk::unknown);
        return secret ? output.asSecret() : output;
    }

    @Override
    public String toString() {
        return secret ? Excerpt.MASK : text.orElse(Plan.UNKNOWN);
    }
}
