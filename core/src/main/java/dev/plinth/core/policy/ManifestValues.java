package dev.plinth.core.policy;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.cel.common.types.CelType;
import dev.cel.common.types.SimpleType;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.expression.LazyData;
import dev.plinth.core.expression.StructTypes;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.schema.Values;
import dev.plinth.v1.Metadata;
import dev.plinth.v1.Secret;
import dev.plinth.v1.StringOrRef;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A manifest as a rule reads it: with its defaults, a field that is not set as its zero, and a reference as its text. */
final class ManifestValues {
    private static final String SOURCE = "source";

    private final KnownManifest known;
    private final Manifest manifest;
    private final Set<String> waiting;

    ManifestValues(KnownManifest known) {
        this.known = known;
        this.manifest = known.manifest();
        this.waiting = manifest.computed().deferred().stream()
                .map(value -> value.field().path().toString())
                .collect(toSet());
    }

    /** Of {@code kind}, {@code name}, {@code metadata} and {@code spec}. A rule about several kinds at once has no type for the spec. */
    static Map<String, CelType> typesOf(Optional<Kind> kind, StructTypes types) {
        return Map.of(
                "kind",
                SimpleType.STRING,
                "name",
                SimpleType.STRING,
                "metadata",
                typeOf(Shape.of(Metadata.getDescriptor()), types),
                "spec",
                kind.map(one -> typeOf(Shape.of(one.spec().getDescriptorForType()), types))
                        .orElse(SimpleType.DYN));
    }

    /** A secret shows only where it comes from. */
    static CelType secretType(StructTypes types) {
        return types.withChoices(
                types.of("plinth.SecretSource", Map.of(SOURCE, SimpleType.STRING)),
                SOURCE,
                Secret.getDescriptor().getFields().stream()
                        .map(FieldDescriptor::getJsonName)
                        .toList());
    }

    private static CelType typeOf(Shape shape, StructTypes types) {
        return types.ofMessage(shape, secretType(types));
    }

    Map<String, Object> all() {
        return Map.of(
                "kind", manifest.kind().name(),
                "name", manifest.name(),
                "metadata", fieldsOf(manifest.metadata(), Manifest.METADATA),
                "spec", fieldsOf(manifest.spec(), Manifest.SPEC));
    }

    private Object fieldsOf(Message message, FieldPath path) {
        Shape shape = Shape.of(message.getDescriptorForType());
        return new LazyData.Fields(
                message,
                shape.spellings(),
                name -> fieldOf(shape.find(name).orElseThrow(), message, path),
                name -> isSet(shape.find(name).orElseThrow(), message, path));
    }

    private boolean isSet(Property field, Message holder, FieldPath above) {
        // An expression that waits may still give nothing, but a secret or a reference may not.
        if (field.holdsScalars() || field.field().isRepeated()) {
            requireKnown(above.field(field));
        }
        return field.isSetIn(holder) || !implied(field, holder).isEmpty();
    }

    private Object fieldOf(Property field, Message holder, FieldPath above) {
        FieldPath path = above.field(field);
        if (!field.field().isRepeated()) {
            String implied = implied(field, holder);
            return implied.isEmpty()
                    ? single(Values.elements(field, holder, path).get(0))
                    : implied;
        }
        requireKnown(path);
        List<Values.Found> elements = Values.elements(field, holder, path);
        if (field.isList()) {
            return new LazyData.Items(elements, elements.size(), index -> single(elements.get(index)));
        }
        Map<String, Values.Found> byKey =
                Maps.uniqueIndex(elements, element -> element.path().name());
        return new LazyData.Fields(elements, byKey.keySet(), key -> single(requireNonNull(byKey.get(key))));
    }

    /** What the module takes for a field that is left empty: the manifest's name, or its environment's setting. */
    private String implied(Property field, Message holder) {
        return field.options().getDefaultsToName() && "".equals(field.valueIn(holder))
                ? field.nameFrom(manifest.metadata())
                : manifest.inherited(field, holder).orElse("");
    }

    private Object single(Values.Found found) {
        Object value = found.value();
        if (value instanceof Secret secret) {
            return Map.of(
                    SOURCE,
                    waits(found.path())
                            ? "valueFrom"
                            : secret.getAllFields().keySet().stream()
                                    .map(FieldDescriptor::getJsonName)
                                    .findFirst()
                                    .orElse(""));
        }
        if (value instanceof StringOrRef text) {
            return textOf(text);
        }
        if (value instanceof String text) {
            return found.isLiteralSecret()
                    ? Excerpt.MASK
                    : textOf(StringOrRef.newBuilder().setValue(text).build());
        }
        requireKnown(found.path());
        if (value instanceof EnumValueDescriptor choice) {
            return Types.choices(choice.getType()).contains(choice.getName()) ? choice.getName() : "";
        }
        if (value instanceof Message message) {
            return found.property().object().isPresent()
                    ? fieldsOf(message, found.path())
                    : PlainValues.of(Values.anyToData(message), found.path(), this::waits);
        }
        return PlainValues.of(value, found.path(), any -> false);
    }

    private String textOf(StringOrRef text) {
        return text.hasValueFrom() || UnknownText.isIn(text.getValue())
                ? known.texts().apply(text).orElseThrow(LazyData.NotKnown::new)
                : text.getValue();
    }

    private void requireKnown(FieldPath path) {
        if (waits(path)) {
            throw new LazyData.NotKnown();
        }
    }

    private boolean waits(FieldPath path) {
        return !waiting.isEmpty() && waiting.contains(path.toString());
    }
}
