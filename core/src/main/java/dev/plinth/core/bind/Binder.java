package dev.plinth.core.bind;

import static java.util.Objects.requireNonNullElse;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import com.google.protobuf.Message;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.schema.Draft;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.schema.ValueType;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.ValueFrom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Makes a checked message from a node: it types the values, applies the defaults and runs the rules. */
public final class Binder {
    private final Node document;
    private final Keys keys;
    private final BindingErrors errors;
    private final Scalars scalars;

    private final SecretNodes secrets;
    private final List<Runnable> ruleChecks = new ArrayList<>();
    private final List<Runnable> keyChecks = new ArrayList<>();
    private final Deferrals deferrals;
    private final Diagnostics problems;
    private boolean takesReferences;
    private boolean sawLink;
    private boolean sawSops;

    /** Paths start at {@code document}. */
    public Binder(Node document, Keys keys, Diagnostics problems) {
        this.document = document;
        this.keys = keys;
        this.errors = new BindingErrors(problems);
        this.scalars = new Scalars(errors);
        this.problems = problems;
        this.deferrals = new Deferrals(errors);
        this.secrets = new SecretNodes(errors);
    }

    /** Reads a message, as much of it as is well-typed. Call {@link #checkRules} after the document's last one. */
    public <M extends Message> M bind(M prototype, Node node, FieldPath path) {
        Descriptor type = prototype.getDescriptorForType();
        Draft draft = requireNonNullElse(message(type, node, path), new Draft(type));
        M message = draft.toMessage(prototype);
        ruleChecks.add(() -> new Rules(document, errors).check(message, path));
        return message;
    }

    /** The same for a spec, in which any value may wait for another manifest's outputs. */
    public <M extends Message> M bindSpec(M prototype, Node node, FieldPath path) {
        takesReferences = true;
        M spec = bind(prototype, node, path);
        takesReferences = false;
        return spec;
    }

    /** Puts other stand-ins in place of the values that wait. */
    public Binder withOtherStandIns() {
        deferrals.useVariant();
        return this;
    }

    public List<DeferredField> deferred() {
        return deferrals.found();
    }

    /** False if nothing that was read can name another manifest, which saves a search. */
    public boolean sawLink() {
        return sawLink;
    }

    /** Likewise for a {@code fromSops}. */
    public boolean sawSops() {
        return sawSops;
    }

    /** Says that a field is missing only because of a problem that is reported already. */
    public void excuse(String path) {
        errors.excuse(path);
    }

    /** For a part of a spec: a rule counts only if every field that it reads is set. A list's items must be whole. */
    public void checkRulesOfWhatIsSet() {
        errors.excuseAll(path -> !path.isInList() && path.locate(document).value() == null);
        checkRules();
    }

    public void checkRules() {
        ruleChecks.forEach(Runnable::run);
        ruleChecks.clear();
        keyChecks.forEach(Runnable::run);
        keyChecks.clear();
    }

    /** Null after an error. */
    private @Nullable Draft message(Descriptor type, Node node, FieldPath path) {
        if (node.isDeferred()) {
            deferrals.refuseWhole(node, path);
            return null;
        }
        Shape shape = Shape.of(type);
        if (Types.isSecret(type) && !secrets.hide(node, path)) {
            return null;
        }
        sawLink |= shape.isLink();
        sawSops |= type.getFullName().equals("plinth.v1.SopsKey");
        if (node instanceof Node.Mapping object) {
            Map<FieldDescriptor, Node.Entry> given = new HashMap<>();
            for (Node.Entry entry : object.entries()) {
                accept(entry, shape, path, given);
            }
            return fill(type, shape, given, node, path);
        }
        Optional<Property> shorthand = shape.shorthand();
        if (node instanceof Node.Scalar scalar && !node.isNull() && shorthand.isPresent()) {
            Object value = scalars.read(shorthand.get().field(), scalar, path);
            return value == null ? null : new Draft(type).set(shorthand.get().field(), value);
        }
        SecretNodes.hideIfSecret(node, shape);
        String wanted = shorthand.isPresent() ? "text or an object" : "an object";
        errors.wrongType(node, path, wanted, "Its fields are: " + String.join(", ", shape.names()) + ".");
        return null;
    }

    private void accept(Node.Entry entry, Shape shape, FieldPath path, Map<FieldDescriptor, Node.Entry> given) {
        Property property = shape.find(entry.name()).orElse(null);
        if (property == null) {
            // It may be a secret field's name, mistyped or misplaced.
            if (keys.namesSecret(entry.name()) || (shape.holdsSecrets() && !keys.namesPlainField(entry.name()))) {
                new Node.Mapping(entry.key().span(), List.of(entry)).hide();
            }
            Keys.Stray stray = keys.stray(entry, path, shape.names());
            errors.add(shape.hintFor(entry.name()).map(stray::withHint).orElse(stray.problem()));
            stray.meant().ifPresent(errors::excuse);
            if (shape.shorthand().isPresent()) {
                errors.excuse(path.toString());
            }
            return;
        }
        if (entry.value() instanceof Node.Scalar text && property.embedsSecret(text.text())) {
            text.hide();
        }
        Node.Entry first = given.putIfAbsent(property.field(), entry);
        if (first != null && !entry.merged()) {
            SecretNodes.hideIfSecret(entry.value(), property);
            errors.add(Keys.repeated(first, entry, path.field(property)));
        }
    }

    private Draft fill(
            Descriptor type, Shape shape, Map<FieldDescriptor, Node.Entry> given, Node object, FieldPath path) {
        Draft draft = new Draft(type);
        for (int i = 0; i < type.getFieldCount(); i++) {
            FieldDescriptor field = type.getField(i);
            Property property = shape.of(field);
            if (property == null) {
                Defaults.addStandIns(field, shape, given);
                draft.set(field, fill(field.getMessageType(), shape, given, object, path));
                continue;
            }
            Node.Entry entry = given.get(field);
            if (entry != null && !entry.value().isNull() && !isLeftEmpty(property, entry.value())) {
                setGiven(draft, property, entry, path.field(property));
            }
            if (entry == null
                    || entry.value().isNull()
                    || (property.options().getZeroIsAbsent() && draft.get(field) == null)) {
                Defaults.Default absent = Defaults.of(property);
                sawLink |= absent.links();
                if (absent.value() != null) {
                    draft.set(field, absent.value());
                }
            }
        }
        for (FieldDescriptor field : given.keySet()) {
            Property property = shape.of(field);
            if (property != null
                    && property.options().hasRefersBy()
                    && field.getContainingType().equals(type)) {
                Defaults.completeByChoice(draft, property);
            }
        }
        return draft;
    }

    /** A written "" leaves an optional reference out, as it does plain text. One that was computed stays an error. */
    private static boolean isLeftEmpty(Property property, Node node) {
        return node instanceof Node.Scalar text
                && text.text().isEmpty()
                && text.style() != Node.Style.VERBATIM
                && !text.isDeferred()
                && !property.field().isRepeated()
                && !property.isRequired()
                && !property.options().hasDefault()
                && (property.holds(Types::isReference) || property.options().getMayBeEmpty());
    }

    private void setGiven(Draft draft, Property property, Node.Entry entry, FieldPath path) {
        OneofDescriptor group = property.field().getRealContainingOneof();
        FieldDescriptor other = group == null ? null : draft.choice(group).orElse(null);
        if (other != null) {
            SecretNodes.hideIfSecret(entry.value(), property);
            errors.fail(
                    Code.CONFLICTING_FIELDS,
                    entry.key().span(),
                    path,
                    property.name() + " cannot be set together with " + other.getJsonName(),
                    "Keep one of them.");
            return;
        }
        if (property.isDeprecated()) {
            errors.add(
                    Deprecations.ofField(property, property.name(), entry.key().span(), path.toString()));
        }
        Object value = value(property, entry.value(), path);
        String reason = property.options().getNoEffect();
        if (value != null && draft.set(property.field(), value).get(property.field()) != null && !reason.isEmpty()) {
            errors.add(Diagnostic.warning(
                    Code.NO_EFFECT,
                    entry.key().span(),
                    path.toString(),
                    property.name() + " has no effect: " + reason,
                    "Remove it."));
        }
    }

    /** Null after an error. */
    @Nullable
    Object value(Property property, Node node, FieldPath path) {
        FieldDescriptor field = property.field();
        if (!field.isRepeated()) {
            return single(property, node, path);
        }
        if (waits(property, node, true)) {
            Node standIn = defer(property, ValueType.of(property), node, path);
            return standIn == null ? null : value(property, standIn, path);
        }
        if (property.isMap() && node instanceof Node.Mapping object) {
            return map(
                    property,
                    property.holds(Types::isSecret) ? secrets.hideEach(property, object, path) : object,
                    path);
        }
        if (property.isList() && node instanceof Node.Sequence list) {

            List<Object> items = new ArrayList<>(list.items().size());
            for (Node written : list.items()) {
                // A failed item keeps its place, so that later ones keep their index.
                Object item = single(property, written, path.item(items.size()));
                items.add(item != null ? item : Defaults.blank(field));
            }
            if (items.size() > 1) {
                property.object()
                        .flatMap(shape -> shape.find(property.options().getKey()))
                        .ifPresent(key -> keyChecks.add(() -> ItemKeys.check(key, items, path, document, errors)));
            }
            return items;
        }
        SecretNodes.hideIfSecret(node, property);
        String form =
                property.isMap() ? "Write each entry as 'key: value'." : "Start each item with '- ', or write [a, b].";
        String hint = (form + " " + property.options().getHint()).strip();
        errors.wrongType(node, path, property.isMap() ? "an object" : "a list", hint);
        return null;
    }

    private Map<Object, Object> map(Property property, Node.Mapping object, FieldPath path) {
        FieldDescriptor keyField = property.field().getMessageType().getField(0);
        Map<Object, Node.Entry> seen = new HashMap<>();
        Map<Object, Object> map = new LinkedHashMap<>();
        for (Node.Entry entry : errors.freeEntries(object, path)) {
            FieldPath here = path.key(entry.name());
            Object key = scalars.read(keyField, entry.key().with(entry.name()), here);
            Object value = single(property, entry.value(), here);
            if (key == null || value == null) {
                continue;
            }
            Node.Entry first = seen.putIfAbsent(key, entry);
            if (first != null) {
                errors.add(Keys.repeated(first, entry, here));
            }
            map.put(key, value);
        }
        return map;
    }

    private @Nullable Object single(Property property, Node node, FieldPath path) {
        FieldDescriptor field = property.element();
        if (waits(property, node, false)) {
            Node standIn = defer(property, ValueType.ofElement(property), node, path);
            return standIn == null ? null : single(property, standIn, path);
        }
        if (property.holdsScalars()) {
            return scalars.read(field, node, path);
        }
        if (property.holds(Types::isFreeForm)) {
            return new FreeForm(
                            errors,
                            property.options(),
                            takesReferences,
                            (inner, here) -> defer(property, ValueType.ANY, inner, here))
                    .read(field.getMessageType(), node, path);
        }
        Draft value = message(field.getMessageType(), node, path);
        if (property.options().hasRefersTo()
                && value != null
                && value.get(value.type().findFieldByName("value_from")) instanceof Draft reference) {
            Defaults.complete(reference, property.options().getRefersTo());
        }
        return value;
    }

    private boolean waits(Property property, Node node, boolean whole) {
        return node.isDeferred() || (takesReferences && Deferrals.isReference(node, property, whole));
    }

    private @Nullable Node defer(Property property, ValueType wanted, Node node, FieldPath path) {
        if (!(node instanceof Node.Mapping object)) {
            return deferrals.defer(new DeferredField(path, property, wanted, node, Optional.empty()));
        }
        // A binder of its own, since no rule of this one sees a value that waits.
        Binder inner = new Binder(document, keys, problems);
        Node.Entry entry = object.entries().get(0);
        ValueFrom written = inner.bind(ValueFrom.getDefaultInstance(), entry.value(), path.key(entry.name()));
        inner.checkRules();
        return deferrals.defer(
                new DeferredField(path, property, wanted, node, Optional.of(Defaults.completed(written, property))));
    }
}
