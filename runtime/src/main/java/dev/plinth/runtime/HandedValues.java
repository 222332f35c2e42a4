package dev.plinth.runtime;

import com.pulumi.core.Output;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.schema.Values;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.v1.ValueFrom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * The values of a call that a spec cannot hold: outputs, and what the caller knows only by a stand-in. The spec gets a
 * reference or a stand-in for each, which the called module's {@code Locals} resolve.
 */
final class HandedValues {
    private final Optional<ModuleInput> caller;
    private final Diagnostics problems;
    private final Map<ValueFrom, Resolved> references = new HashMap<>();
    private final Map<String, Object> behindStandIns = new HashMap<>();
    private final List<String> unknown = new ArrayList<>();

    HandedValues(Optional<ModuleInput> caller, Diagnostics problems) {
        this.caller = caller;
        this.problems = problems;
    }

    /** The same data with no output left in it. */
    Map<String, @Nullable Object> takeFrom(Object object, Shape shape, FieldPath path) {
        Map<String, @Nullable Object> fields = Data.mapAt(object);
        fields.replaceAll((name, value) -> {
            Property property = shape.find(name).orElse(null);
            if (property == null) {
                return free(value, false, path.key(name));
            }
            return property.field().isRepeated() && isCollection(value)
                    ? each(value, path.field(property), (item, here) -> single(property, item, here))
                    : single(property, value, path.field(property));
        });
        return fields;
    }

    /** The paths that hold a stand-in. */
    List<String> unknown() {
        return unknown;
    }

    Map<String, Object> behindStandIns() {
        return behindStandIns;
    }

    /** Only the calling manifest's links have been followed, so any other could never be known. */
    References referencesOf(Manifest called) {
        Map<Link, Resolved> values = new HashMap<>();
        for (Link link : called.links()) {
            Optional<Link> own = caller.stream()
                    .flatMap(input -> input.manifest().links().stream())
                    .filter(other ->
                            other.type() == link.type() && other.target().equals(link.target()))
                    .findFirst();
            Optional.ofNullable(references.get(link.target()))
                    .or(() -> own.map(caller.map(ModuleInput::references)
                            .orElse(References.NONE)
                            .values()::get))
                    .ifPresent(value -> values.put(link, value));
            if (link.type() == Link.Type.VALUE && own.isEmpty() && !values.containsKey(link)) {
                refuse(
                        link.field(),
                        "this valueFrom is not one of the calling manifest's",
                        "Hand down a field of that manifest, or give an Output.");
            }
        }
        return new References(values);
    }

    private @Nullable Object single(Property property, @Nullable Object value, FieldPath path) {
        if (property.holds(type -> Types.isSecret(type) || Types.isReference(type))) {
            String text = value instanceof String bare ? bare : Data.textAt(value, "value");
            Optional<Object> behind = secretBehind(text);
            if ((behind.isPresent() ? behind.get() : value) instanceof Output<?> output) {
                return reference(
                        new Resolved(Optional.empty(), false, Optional.of(output.applyValue(Data::scalarText))));
            }
            if (UnknownText.isIn(text)) {
                return reference(behind.map(secret -> new Resolved(Optional.of(Data.scalarText(secret)), true))
                        .orElse(Resolved.UNKNOWN));
            }
        }
        return property.object().isPresent() && value instanceof Map<?, ?> object
                ? takeFrom(object, property.object().get(), path)
                : free(value, property.options().getTakesSecrets() && value instanceof Map, path);
    }

    private @Nullable Object free(@Nullable Object value, boolean takesOutputs, FieldPath path) {
        if (isCollection(value)) {
            return each(value, path, (item, here) -> free(item, takesOutputs, here));
        }
        if (value instanceof String text && UnknownText.isIn(text)) {
            unknown.add(path.toString());
            secretBehind(text).ifPresent(secret -> hide(text, secret, takesOutputs, path));
        } else if (value instanceof Output<?> output) {
            String standIn = UnknownText.of(caller.map(ModuleInput::prefix).orElse("") + path);
            unknown.add(path.toString());
            hide(standIn, output, takesOutputs, path);
            return standIn;
        }
        return value;
    }

    private void hide(String standIn, Object value, boolean takesOutputs, FieldPath path) {
        behindStandIns.put(standIn, value);
        if (!takesOutputs) {
            refuse(
                    path.toString(),
                    path.leaf() + " takes neither an Output nor a secret",
                    "Only a Secret, a StringOrRef and a key of free-form values with takes_secrets do.");
        }
    }

    private Optional<Object> secretBehind(String standIn) {
        return caller.flatMap(input -> input.secrets().behind(standIn));
    }

    private Object reference(Resolved value) {
        ValueFrom target = ValueFrom.newBuilder()
                .setKind("plinth:caller")
                .setName("value-" + references.size())
                .setFieldPath("status.outputs.value")
                .build();
        references.put(target, value);
        return Map.of("valueFrom", Values.toData(target));
    }

    private static boolean isCollection(@Nullable Object value) {
        return value instanceof Map || value instanceof List;
    }

    private static Object each(
            @Nullable Object collection,
            FieldPath path,
            BiFunction<@Nullable Object, FieldPath, @Nullable Object> change) {
        if (collection instanceof List<?> items) {
            List<@Nullable Object> changed = new ArrayList<>();
            items.forEach(item -> changed.add(change.apply(item, path.item(changed.size()))));
            return changed;
        }
        Map<String, @Nullable Object> map = Data.mapAt(collection);
        map.replaceAll((key, item) -> change.apply(item, path.key(key)));
        return map;
    }

    private void refuse(String path, String message, String hint) {
        problems.error(Code.WRONG_TYPE, Span.ofFile(""), path, message, hint);
    }
}
