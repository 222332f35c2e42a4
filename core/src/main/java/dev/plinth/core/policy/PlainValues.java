package dev.plinth.core.policy;

import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.expression.CelValues;
import dev.plinth.core.expression.LazyData;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Data;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Plain data as a rule reads it. Text that stands for an unknown value cannot be read. */
final class PlainValues {
    private PlainValues() {}

    static Object of(@Nullable Object data) {
        return of(data, FieldPath.ROOT, any -> false);
    }

    /** {@code waits} knows the paths of the stand-ins that are not text. */
    static Object of(@Nullable Object data, FieldPath path, Predicate<FieldPath> waits) {
        if (waits.test(path)
                || (data instanceof String text && (text.contains(UnknownText.SHOWN) || UnknownText.isIn(text)))) {
            throw new LazyData.NotKnown();
        }
        if (data instanceof Map) {
            Map<String, @Nullable Object> object = Data.mapAt(data);
            return new LazyData.Fields(object, object.keySet(), key -> of(object.get(key), path.key(key), waits));
        }
        if (data instanceof List<?> items) {
            return new LazyData.Items(items, items.size(), index -> of(items.get(index), path.item(index), waits));
        }
        if (data instanceof Number number) {
            return number instanceof Double || number instanceof Float
                    ? (Object) number.doubleValue()
                    : (Object) number.longValue();
        }
        return CelValues.toCel(data);
    }
}
