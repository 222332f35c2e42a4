package dev.plinth.core.blueprint;

import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.plinth.core.bind.DeferredField;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.expression.CelValues;
import dev.plinth.core.expression.Mistake;
import dev.plinth.core.expression.StructTypes;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.schema.ValueType;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The place in a child that an expression fills.
 *
 * @param field the nearest that holds it; absent for an output of the blueprint, a whole section, and a kind that is not known
 * @param depth how far below that field it lies
 */
record Slot(FieldPath path, Optional<Property> field, int depth) {
    /** {@code sections} has the shapes of the child's metadata and spec. */
    static Slot at(FieldPath path, Function<String, Optional<Shape>> sections) {
        FieldPath named = path.withAliases(sections);
        int depth = 0;
        FieldPath holder = named;
        for (; holder != FieldPath.ROOT && holder.property().isEmpty(); holder = holder.parent()) {
            depth++;
        }
        return new Slot(named, holder.property(), depth);
    }

    boolean isFreeForm() {
        return field.map(known -> known.holds(Types::isFreeForm)).orElse(true);
    }

    /** Whether a {@code valueFrom} is at home here. */
    boolean holdsReference() {
        return isElement() && field.orElseThrow().holds(type -> Types.isReference(type) || Types.isSecret(type));
    }

    /** What can be refused with no instance. */
    void check(CelType type, boolean readsOutputs, boolean readsSecret, StructTypes types) throws Mistake {
        Property property = field.orElse(null);
        if (property == null || (depth > 0 && !isElement())) {
            // Of a whole section, each field is checked for each instance.
            if (holdsSecret(type, types)
                    && (property != null || !FieldPath.isWithin(path.toString(), "spec") || depth > 1)) {
                throw notForSecrets();
            }
        } else {
            checkFits(type, property, depth == 0, path.leaf(), types);
        }
        if (property == null) {
            return;
        }
        if (readsOutputs
                && (FieldPath.isWithin(path.toString(), "metadata") || !DeferredField.canWait(property, path))) {
            throw new Mistake(
                    Code.REFERENCE,
                    0,
                    0,
                    path.leaf() + " must be known before anything is deployed, so it cannot read an output",
                    "Make it of inputs alone. A child's name is names.ID.");
        }
        if (readsSecret
                && !property.holds(Types::isSecret)
                && !property.options().getTakesSecrets()
                && !holdsReference()) {
            throw notForSecrets();
        }
    }

    private boolean isElement() {
        return field.filter(known -> depth == (known.field().isRepeated() ? 1 : 0))
                .isPresent();
    }

    private void checkFits(CelType type, Property wanted, boolean whole, String subject, StructTypes types)
            throws Mistake {
        if (type.kind() == CelKind.DYN || type.kind() == CelKind.NULL_TYPE) {
            return;
        }
        Optional<Shape> object = types.shapeOf(type);
        if (whole && wanted.field().isRepeated()) {
            if (wanted.isList() ? !(type instanceof ListType) : !(type instanceof MapType) && object.isEmpty()) {
                throw mismatch(subject, ValueType.of(wanted), type);
            }
            for (CelType inner : partsOf(type, types)) {
                checkFits(
                        inner, wanted, false, "each " + (wanted.isList() ? "item" : "value") + " of " + subject, types);
            }
        } else if (object.isPresent() && wanted.object().isPresent()) {
            for (Property part : object.get().properties()) {
                Shape fields = wanted.object().get();
                Property counterpart = fields.counterpartOf(part)
                        .orElseThrow(() -> new Mistake(
                                Code.UNKNOWN_FIELD,
                                0,
                                0,
                                subject + " has no field " + Excerpt.quote(part.name()) + ", which this input has",
                                Suggestions.hint(part.name(), fields.names(), "Its fields are")));
                checkFits(types.ofField(part, BlueprintNames.SECRET), counterpart, true, part.name(), types);
            }
        } else if (holdsSecret(type, types)) {
            if (!type.equals(BlueprintNames.SECRET) || !wanted.holds(Types::isSecret)) {
                throw notForSecrets();
            }
        } else if (!fitsOne(type, wanted)) {
            throw mismatch(subject, ValueType.ofElement(wanted), type);
        }
    }

    /** The keys of a map are not known yet, so one may stand for any message. */
    private static boolean fitsOne(CelType type, Property wanted) throws Mistake {
        if (type instanceof MapType && !wanted.holdsScalars()) {
            return true;
        }
        ValueType given = valueTypeOf(type);
        return given.fits(ValueType.ofElement(wanted))
                || (given.isSingle()
                        && wanted.object().flatMap(Shape::shorthand).isPresent());
    }

    private static ValueType valueTypeOf(CelType type) throws Mistake {
        return type.kind() == CelKind.STRUCT ? new ValueType(ValueType.Sort.OBJECT) : CelValues.valueTypeOf(type);
    }

    static boolean holdsSecret(CelType type, StructTypes types) {
        return type.equals(BlueprintNames.SECRET)
                || partsOf(type, types).stream().anyMatch(part -> holdsSecret(part, types));
    }

    private static List<CelType> partsOf(CelType type, StructTypes types) {
        if (type instanceof ListType list) {
            return List.of(list.elemType());
        }
        return type instanceof MapType map
                ? List.of(map.valueType())
                : types.shapeOf(type).stream()
                        .flatMap(shape -> shape.properties().stream())
                        .map(part -> types.ofField(part, BlueprintNames.SECRET))
                        .toList();
    }

    private static Mistake mismatch(String subject, ValueType wanted, CelType type) throws Mistake {
        return new Mistake(
                Code.WRONG_TYPE,
                0,
                0,
                subject + " must be " + wanted + ", but this gives "
                        + (type.equals(BlueprintNames.SECRET) ? "a secret" : valueTypeOf(type)),
                "Change the input's type, or convert it with int(...), string(...) or [...].");
    }

    private Mistake notForSecrets() {
        return new Mistake(
                Code.SECRET_IN_PLAIN_FIELD,
                0,
                0,
                path.leaf() + " cannot hold this secret",
                "Hand it on to a secret field, which `plinth explain` shows as such.");
    }
}
