package dev.plinth.core.expression;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import dev.cel.common.types.CelType;
import dev.cel.common.types.CelTypeProvider;
import dev.cel.common.types.SimpleType;
import dev.cel.common.types.StructType;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.schema.ValueType;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Types with fields, whose values are maps. A proto's own type would show its inline messages, and take only one spelling of each
 * name. A field's type is made when a formula first reads it.
 */
@SuppressWarnings("Immutable") // CEL needs only that a name keeps its type once it has one.
public final class StructTypes implements CelTypeProvider {
    private final Map<String, CelType> byName = new ConcurrentHashMap<>();
    private final Map<String, Shape> shapes = new ConcurrentHashMap<>();
    private final Map<List<String>, List<String>> choices = new ConcurrentHashMap<>();
    /** The types that the last check has looked into. CEL does not say which of them lacks a field. */
    private final Set<CelType> visited = ConcurrentHashMap.newKeySet();

    public CelType of(String name, Collection<String> names, Function<String, Optional<CelType>> fields) {
        return byName.computeIfAbsent(name, any -> StructType.create(name, ImmutableSet.copyOf(names), fields::apply));
    }

    public CelType of(String name, Map<String, CelType> fields) {
        return of(name, fields.keySet(), field -> Optional.ofNullable(fields.get(field)));
    }

    private CelType of(Shape shape, Function<Property, CelType> fields) {
        shapes.put(shape.type().getFullName(), shape);
        return of(
                shape.type().getFullName(),
                shape.spellings(),
                field -> shape.find(field).map(fields));
    }

    /** One that no proto describes, with a field whose text is one of these. */
    public CelType withChoices(CelType type, String field, List<String> texts) {
        choices.put(List.of(type.name(), field), texts);
        return type;
    }

    List<String> choicesOf(CelType type, String field) {
        return choices.getOrDefault(List.of(type.name(), field), List.of());
    }

    /** Of a message as users write it, in which each secret has the type {@code secret}. */
    public CelType ofMessage(Shape shape, CelType secret) {
        return of(shape, field -> ofField(field, secret));
    }

    public CelType ofField(Property field, CelType secret) {
        CelType one = ofElement(field, secret);
        return field.field().isRepeated() ? CelValues.typeOf(ValueType.of(field).sort(), one) : one;
    }

    /** Of one item, where the field is a list or a map. */
    public CelType ofElement(Property field, CelType secret) {
        return field.holds(Types::isSecret)
                ? secret
                : field.object()
                        .map(shape -> ofMessage(shape, secret))
                        .orElseGet(() ->
                                CelValues.typeOf(ValueType.ofElement(field).sort(), SimpleType.DYN));
    }

    public CelType ofOutputs(Shape outputs) {
        return of(outputs, CelValues::typeOfOutput);
    }

    /** The fields of a type that was made from a shape. */
    public Optional<Shape> shapeOf(CelType type) {
        return Optional.ofNullable(shapes.get(type.name()));
    }

    /** Call this before a formula is checked. */
    void startCheck() {
        visited.clear();
    }

    /** What to tell a user whose formula has read a field that its type lacks. */
    String hintFor(String missing) {
        List<Collection<String>> lacking = visited.stream()
                .map(StructType.class::cast)
                .filter(type -> !type.fieldNames().contains(missing))
                .map(type -> shapeOf(type).<Collection<String>>map(Shape::names).orElseGet(type::fieldNames))
                .toList();
        return lacking.size() == 1
                ? Suggestions.hint(missing, lacking.get(0), "The fields there are")
                : Suggestions.nearest(
                                missing,
                                lacking.stream().flatMap(Collection::stream).toList())
                        .map(Suggestions::didYouMean)
                        .orElse("`plinth explain` lists a kind's fields and outputs.");
    }

    @Override
    public ImmutableList<CelType> types() {
        return ImmutableList.copyOf(byName.values());
    }

    @Override
    public Optional<CelType> findType(String name) {
        Optional<CelType> type = Optional.ofNullable(byName.get(name));
        type.ifPresent(visited::add);
        return type;
    }
}
