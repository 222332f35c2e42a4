package dev.plinth.core.bind;

import static java.util.Objects.requireNonNullElse;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import com.google.protobuf.Message;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.ReferenceTarget;
import dev.plinth.v1.StringOrRef;
import dev.plinth.v1.ValueFrom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Makes a checked message from a node: it types the values, applies the defaults and runs the rules. */
public final class Binder {
    private static final Map<Property, Boolean> IMPLIED = new ConcurrentHashMap<>();
    private static final Map<Property, Node> DEFAULTS = new ConcurrentHashMap<>();

    private final Node document;
    private final Keys keys;
    private final Complaints complaints;
    private final Scalars scalars;
    private final FreeForm freeForm;
    private final List<Runnable> ruleChecks = new ArrayList<>();

    /** Paths start at {@code document}. */
    public Binder(Node document, Keys keys, Diagnostics problems) {
        this.document = document;
        this.keys = keys;
        this.complaints = new Complaints(problems);
        this.scalars = new Scalars(complaints);
        this.freeForm = new FreeForm(complaints);
    }

    /** Reads a message, as much of it as is well-typed. Call {@link #checkRules} after the document's last one. */
    public <M extends Message> M bind(M prototype, Node node, FieldPath path) {
        Message read = requireNonNullElse(message(prototype.newBuilderForType(), node, path), prototype);
        ruleChecks.add(() -> new Rules(document, complaints).check(read, path));
        @SuppressWarnings("unchecked") // It came from the prototype's own builder.
        M typed = (M) read;
        return typed;
    }

    /** Says that a field is missing only because of a problem that is reported already. */
    public void excuse(String path) {
        complaints.excuse(path);
    }

    /** For a part of a spec: a rule counts only if every field that it reads is set. A list's items must be whole. */
    public void checkRulesOfWhatIsSet() {
        complaints.excuseAll(path -> !path.isInList() && path.locate(document).value() == null);
        checkRules();
    }

    public void checkRules() {
        ruleChecks.forEach(Runnable::run);
        ruleChecks.clear();
    }

    private @Nullable Message message(Message.Builder builder, Node node, FieldPath path) {
        Descriptor type = builder.getDescriptorForType();
        if (Types.isFreeForm(type)) {
            return freeForm.read(type, node, path);
        }
        Shape shape = Shape.of(type);
        if (Types.isSecret(type) && !hideSecret(node, path)) {
            return null;
        }
        Map<FieldDescriptor, Node.Entry> given = new HashMap<>();
        Optional<Property> shorthand = shape.shorthand();
        if (node instanceof Node.Mapping object) {
            object.entries().forEach(entry -> accept(entry, shape, path, given));
        } else if (node instanceof Node.Scalar scalar && !node.isNull() && shorthand.isPresent()) {
            Object value = scalars.read(shorthand.get().field(), scalar, path);
            return value == null
                    ? null
                    : builder.setField(shorthand.get().field(), value).build();
        } else {
            hideIfSecret(node, shape);
            String wanted = shorthand.isPresent() ? "text or an object" : "an object";
            complaints.wrongType(node, path, wanted, "Its fields are: " + String.join(", ", shape.names()) + ".");
            return null;
        }
        return fill(builder, shape, given, node, path);
    }

    /** Hides a secret's text, and says whether it may be used. */
    private boolean hideSecret(Node node, FieldPath path) {
        node.hide();
        if (node instanceof Node.Scalar scalar && scalar.text().equals(Excerpt.MASK) && !scalar.isSealed()) {
            complaints.fail(
                    Code.PLACEHOLDER,
                    node.span(),
                    path,
                    "this is the mask that Plinth prints in place of a secret",
                    "Give the secret itself, or better {fromEnv: NAME} or {fromFile: PATH}.");
            return false;
        }
        return true;
    }

    private static void hideIfSecret(Node node, Shape shape) {
        if (shape.holdsSecrets()) {
            node.hide();
        }
    }

    private static void hideIfSecret(Node node, Property property) {
        if (property.holds(type -> Shape.of(type).holdsSecrets())) {
            node.hide();
        }
    }

    private void accept(Node.Entry entry, Shape shape, FieldPath path, Map<FieldDescriptor, Node.Entry> given) {
        Property property = shape.find(entry.name()).orElse(null);
        if (property == null) {
            // It may be a secret field's name, mistyped or misplaced.
            if (keys.namesSecret(entry.name()) || (shape.holdsSecrets() && !keys.namesPlainField(entry.name()))) {
                new Node.Mapping(entry.key().span(), List.of(entry)).hide();
            }
            Keys.Stray stray = keys.stray(entry, path, shape.names());
            complaints.add(stray.problem());
            stray.meant().ifPresent(complaints::excuse);
            if (shape.shorthand().isPresent()) {
                complaints.excuse(path.toString());
            }
            return;
        }
        if (entry.value() instanceof Node.Scalar text && property.embedsSecret(text.text())) {
            text.hide();
        }
        Node.Entry first = given.putIfAbsent(property.field(), entry);
        if (first != null && !entry.merged()) {
            hideIfSecret(entry.value(), property);
            complaints.add(Keys.repeated(first, entry, path.field(property)));
        }
    }

    private Message fill(
            Message.Builder builder, Shape shape, Map<FieldDescriptor, Node.Entry> given, Node object, FieldPath path) {
        for (FieldDescriptor field : builder.getDescriptorForType().getFields()) {
            if (Shape.isInline(field)) {
                standIn(field, shape, given);
                builder.setField(field, fill(builder.newBuilderForField(field), shape, given, object, path));
                continue;
            }
            Property property = shape.find(field.getName()).orElseThrow();
            Node.Entry entry = given.get(field);
            if (entry != null && !entry.value().isNull()) {
                setGiven(builder, property, entry, path.field(property));
            } else if (property.options().hasDefault()) {
                set(builder, property, DEFAULTS.computeIfAbsent(property, Binder::defaultOf), path.field(property));
            } else if (IMPLIED.computeIfAbsent(property, Shape::isImplied)) {
                set(builder, property, new Node.Mapping(object.span(), List.of()), path.field(property));
            }
        }
        return builder.build();
    }

    /** An inline message's default counts as written, once one of its required fields is left out. */
    private static void standIn(FieldDescriptor inline, Shape shape, Map<FieldDescriptor, Node.Entry> given) {
        Predicate<FieldDescriptor> absent =
                field -> !given.containsKey(field) || given.get(field).value().isNull();
        if (Property.optionsOf(inline).hasDefault()
                && Shape.of(inline.getMessageType()).properties().stream()
                        .anyMatch(inner -> inner.isRequired() && absent.test(inner.field()))) {
            for (Node.Entry entry : OptionValues.standIns(inline)) {
                shape.find(entry.name())
                        .map(Property::field)
                        .filter(absent)
                        .ifPresent(field -> given.put(field, entry));
            }
        }
    }

    private static Node defaultOf(Property property) {
        return OptionValues.parse(property, property.options().getDefault());
    }

    private void setGiven(Message.Builder builder, Property property, Node.Entry entry, FieldPath path) {
        OneofDescriptor group = property.field().getRealContainingOneof();
        if (group != null && builder.hasOneof(group)) {
            hideIfSecret(entry.value(), property);
            String other = builder.getOneofFieldDescriptor(group).getJsonName();
            complaints.fail(
                    Code.CONFLICTING_FIELDS,
                    entry.key().span(),
                    path,
                    property.name() + " cannot be set together with " + other,
                    "Keep one of them.");
            return;
        }
        set(builder, property, entry.value(), path);
        String reason = property.options().getNoEffect();
        FieldDescriptor field = property.field();
        if (!reason.isEmpty()
                && (field.isRepeated() ? builder.getRepeatedFieldCount(field) > 0 : builder.hasField(field))) {
            complaints.add(Diagnostic.warning(
                    Code.NO_EFFECT,
                    entry.key().span(),
                    path.toString(),
                    property.name() + " has no effect: " + reason,
                    "Remove it."));
        }
    }

    private void set(Message.Builder builder, Property property, Node node, FieldPath path) {
        FieldDescriptor field = property.field();
        if (property.isMap() && node instanceof Node.Mapping object) {
            if (property.holds(Types::isSecret)) {
                node.hide();
            }
            setMap(builder, property, object, path);
        } else if (property.isList() && node instanceof Node.Sequence list) {
            for (int i = 0; i < list.items().size(); i++) {
                // A failed item keeps its place, so that later ones keep their index.
                Object item = single(builder, field, list.items().get(i), path.item(i));
                builder.addRepeatedField(field, item != null ? withTarget(item, property) : blank(builder, field));
            }
        } else if (field.isRepeated()) {
            hideIfSecret(node, property);
            String hint = property.isMap()
                    ? "Write each entry as 'key: value'."
                    : "Start each item with '- ', or write [a, b].";
            complaints.wrongType(node, path, property.isMap() ? "an object" : "a list", hint);
        } else {
            Object value = single(builder, field, node, path);
            if (value != null) {
                builder.setField(field, withTarget(value, property));
            }
        }
    }

    private void setMap(Message.Builder builder, Property property, Node.Mapping object, FieldPath path) {
        FieldDescriptor keyField = property.field().getMessageType().findFieldByNumber(1);
        Map<Object, Node.Entry> seen = new HashMap<>();
        for (Node.Entry entry : complaints.freeEntries(object, path)) {
            FieldPath here = path.key(entry.name());
            Message.Builder pair = builder.newBuilderForField(property.field());
            Object key = scalars.read(
                    keyField, new Node.Scalar(entry.key().span(), entry.name(), Node.Style.VERBATIM), here);
            Object value = single(pair, property.element(), entry.value(), here);
            if (key == null || value == null) {
                continue;
            }
            Node.Entry first = seen.putIfAbsent(key, entry);
            if (first != null) {
                complaints.add(Keys.repeated(first, entry, here));
            }
            builder.addRepeatedField(
                    property.field(),
                    pair.setField(keyField, key)
                            .setField(property.element(), withTarget(value, property))
                            .build());
        }
    }

    private @Nullable Object single(Message.Builder holder, FieldDescriptor field, Node node, FieldPath path) {
        return field.getJavaType() == FieldDescriptor.JavaType.MESSAGE
                ? message(holder.newBuilderForField(field), node, path)
                : scalars.read(field, node, path);
    }

    /** Completes a reference from the field's option. The default output holds only for the default kind. */
    private static Object withTarget(Object value, Property property) {
        if (!(value instanceof StringOrRef text)
                || !text.hasValueFrom()
                || !property.options().hasRefersTo()) {
            return value;
        }
        ReferenceTarget target = property.options().getRefersTo();
        ValueFrom.Builder from = text.getValueFrom().toBuilder();
        if (from.getKind().isEmpty() || Names.fold(from.getKind()).equals(Names.fold(target.getKind()))) {
            from.setKind(target.getKind());
            if (from.getFieldPath().isEmpty()) {
                from.setFieldPath("status.outputs." + target.getOutput());
            }
        }
        return text.toBuilder().setValueFrom(from).build();
    }

    private static Object blank(Message.Builder holder, FieldDescriptor field) {
        return switch (field.getJavaType()) {
            case MESSAGE -> holder.newBuilderForField(field).build();
            case ENUM -> field.getEnumType().getValues().get(0);
            case STRING, BYTE_STRING -> "";
            case BOOLEAN -> false;
            case INT -> 0;
            case LONG -> 0L;
            case FLOAT -> 0f;
            case DOUBLE -> 0d;
        };
    }
}
