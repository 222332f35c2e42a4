package dev.plinth.core.project;

import static java.util.Objects.requireNonNullElse;

import dev.plinth.core.manifest.DeferredValue;
import dev.plinth.core.rules.Conditions;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.TimeType;
import dev.plinth.core.schema.Types;
import dev.plinth.core.schema.Versions;
import dev.plinth.core.syntax.Data;
import dev.plinth.v1.Destruction;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells whether a {@code destroys} mark applies to a change between two specs in plain data. */
record Marks(Map<String, @Nullable Object> oldSpec, Map<String, @Nullable Object> newSpec) {
    /** {@code before} and {@code after} are the objects that hold the marked field. */
    static boolean isInForce(Destruction mark, Shape shape, @Nullable Object before, @Nullable Object after) {
        String name =
                shape.find(mark.getOnlyIf()).map(Property::name).orElseGet(() -> Names.lowerCamel(mark.getOnlyIf()));
        return name.isEmpty()
                || (mark.getHad().isEmpty()
                        ? Boolean.TRUE.equals(Data.at(after, name))
                        : Data.listAt(before, name).contains(mark.getHad()));
    }

    boolean applies(Destruction mark, Property property, @Nullable Object before, @Nullable Object after) {
        // What waits for an output is judged by its value once that is known, before its stack is deployed.
        boolean waits = DeferredValue.isShownBy(before) || DeferredValue.isShownBy(after);
        if (waits && !holdsForAnyValue(mark) && (property.isList() || property.holdsScalars())) {
            return false;
        }
        return isOfItsSort(mark, property, before, after) && conditionHolds(mark, property, before, after);
    }

    static boolean holdsForAnyValue(Destruction mark) {
        return mark.getCondition().isEmpty()
                && (mark.getWhen() == Destruction.When.WHEN_UNSPECIFIED || mark.getWhen() == Destruction.When.ONCE_SET);
    }

    boolean conditionHolds(Destruction mark, Property property, @Nullable Object before, @Nullable Object after) {
        return mark.getCondition().isEmpty()
                || Conditions.holds(
                        mark.getCondition(),
                        Map.of(
                                "before",
                                requireNonNullElse(before, zero(property)),
                                "after",
                                requireNonNullElse(after, zero(property)),
                                "old",
                                oldSpec,
                                "spec",
                                newSpec));
    }

    static Change.Action actionOf(Destruction mark) {
        if (!mark.getEffect().isEmpty()) {
            return Change.Action.UPDATE;
        }
        return mark.getWhen() == Destruction.When.REMOVED ? Change.Action.DELETE : Change.Action.REPLACE;
    }

    private static boolean isOfItsSort(
            Destruction mark, Property property, @Nullable Object before, @Nullable Object after) {
        return switch (mark.getWhen()) {
            case LOWERED -> before != null && after != null && isLower(property, after, before);
            case TURNED_OFF -> Boolean.TRUE.equals(before) && !Boolean.TRUE.equals(after);
            case TURNED_ON -> !Boolean.TRUE.equals(before) && Boolean.TRUE.equals(after);
            case ONCE_SET -> before != null;
            case REMOVED ->
                before instanceof List<?> items ? !Data.listAt(after).containsAll(items) : after == null;
            default -> true;
        };
    }

    private static boolean isLower(Property property, Object value, Object other) {
        Optional<BigDecimal> one = amount(property, value);
        Optional<BigDecimal> two = amount(property, other);
        if (one.isPresent() && two.isPresent()) {
            return one.get().compareTo(two.get()) < 0;
        }
        // Any version may be lower than one such as "latest".
        return Versions.isLower(value.toString(), other.toString())
                || !other.toString().matches(".*[0-9].*");
    }

    private static Optional<BigDecimal> amount(Property property, Object value) {
        return value instanceof Number
                ? Data.decimal(value.toString())
                : TimeType.of(property.element()).flatMap(time -> time.seconds(value.toString()));
    }

    private static Object zero(Property property) {
        return property.isList()
                ? List.of()
                : switch (Types.unwrapped(property.element()).getJavaType()) {
                    case MESSAGE ->
                        TimeType.of(property.element())
                                .<Object>map(time -> time.text(BigDecimal.ZERO))
                                .orElse(Map.of());
                    case BOOLEAN -> false;
                    case INT, LONG -> 0L;
                    case FLOAT, DOUBLE -> 0d;
                    case STRING, BYTE_STRING, ENUM -> "";
                };
    }
}
