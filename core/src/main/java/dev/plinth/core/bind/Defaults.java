package dev.plinth.core.bind;

import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.schema.Draft;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.ReferenceChoice;
import dev.plinth.v1.ReferenceTarget;
import dev.plinth.v1.ValueFrom;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the protos put in place of absent fields. Each is read once for all manifests; the generator has checked it. */
final class Defaults {
    /** What an absent field holds, if anything, and whether that may link to another manifest. */
    record Default(@Nullable Object value, boolean links) {}

    private static final Map<Property, Default> KNOWN = new ConcurrentHashMap<>();
    private static final Map<FieldDescriptor, List<Node.Entry>> STAND_INS = new ConcurrentHashMap<>();

    private Defaults() {}

    static Default of(Property property) {
        // Not computeIfAbsent: reading one default asks for those inside it.
        Default known = KNOWN.get(property);
        if (known == null) {
            known = read(property);
            KNOWN.put(property, known);
        }
        return known;
    }

    /** An inline message's default counts as written, once one of its required fields is left out. */
    static void addStandIns(FieldDescriptor inline, Shape shape, Map<FieldDescriptor, Node.Entry> given) {
        List<Node.Entry> standIns = STAND_INS.computeIfAbsent(inline, OptionValues::standIns);
        Predicate<FieldDescriptor> absent =
                field -> !given.containsKey(field) || given.get(field).value().isNull();
        if (!standIns.isEmpty()
                && Shape.of(inline.getMessageType()).properties().stream()
                        .anyMatch(inner -> inner.isRequired() && absent.test(inner.field()))) {
            for (Node.Entry entry : standIns) {
                shape.find(entry.name())
                        .map(Property::field)
                        .filter(absent)
                        .ifPresent(field -> given.put(field, entry));
            }
        }
    }

    /** Completes a reference from the field's option. The default output holds only for the default kind. */
    static void complete(Draft reference, ReferenceTarget target) {
        FieldDescriptor kind = reference.type().findFieldByName("kind");
        FieldDescriptor fieldPath = reference.type().findFieldByName("field_path");
        String named = reference.get(kind) instanceof String written ? written : target.getKind();
        if (Names.fold(named).equals(Names.fold(target.getKind()))) {
            reference.set(kind, target.getKind());
        }
        // An owner may stand before either name.
        if (Names.fold(named.replaceFirst(".*\\.", ""))
                .equals(Names.fold(target.getKind().replaceFirst(".*\\.", "")))) {
            if (reference.get(fieldPath) == null) {
                reference.set(fieldPath, "status.outputs." + target.getOutput());
            }
        }
    }

    /** Likewise from {@code refers_by}, once the choice beside the reference has been read. */
    static void completeByChoice(Draft holder, Property property) {
        ReferenceChoice choice = property.options().getRefersBy();
        if (holder.get(property.field()) instanceof Draft value
                && value.get(value.type().findFieldByName("value_from")) instanceof Draft reference) {
            if (holder.get(holder.type().findFieldByName(choice.getField())) instanceof EnumValueDescriptor chosen
                    && choice.containsTargets(chosen.getName())) {
                complete(reference, choice.getTargetsOrThrow(chosen.getName()));
            }
            // A kind that belongs to another choice is the kind's to refuse, with a better message than for a missing
            // path.
            if (reference.get(reference.type().findFieldByName("kind")) != null) {
                choice.getTargetsMap().values().forEach(target -> complete(reference, target));
            }
        }
    }

    static ValueFrom completed(ValueFrom written, Property property) {
        Draft reference = new Draft(ValueFrom.getDescriptor());
        written.getAllFields().forEach(reference::set);
        if (property.options().hasRefersTo()) {
            complete(reference, property.options().getRefersTo());
        }
        return reference.toMessage(written);
    }

    /** Stands for a list's item that could not be read. */
    static Object blank(FieldDescriptor field) {
        return switch (field.getJavaType()) {
            case MESSAGE -> new Draft(field.getMessageType());
            case ENUM -> field.getEnumType().getValues().get(0);
            case STRING, BYTE_STRING -> "";
            case BOOLEAN -> false;
            case INT -> 0;
            case LONG -> 0L;
            case FLOAT -> 0f;
            case DOUBLE -> 0d;
        };
    }

    private static Default read(Property property) {
        if (!property.options().hasDefault() && !Shape.isImplied(property)) {
            return new Default(null, false);
        }
        Node node = property.options().hasDefault()
                ? OptionValues.parse(property, property.options().getDefault())
                : new Node.Mapping(Span.ofFile(""), List.of());
        Binder binder = new Binder(node, new Keys(List.of(), Map.of()), new Diagnostics());
        Object value = binder.value(property, node, FieldPath.ROOT);
        return new Default(value, binder.sawLink());
    }
}
