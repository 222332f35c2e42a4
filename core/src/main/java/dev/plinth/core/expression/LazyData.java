package dev.plinth.core.expression;

import com.google.common.base.Throwables;
import com.google.common.collect.Maps;
import java.util.AbstractList;
import java.util.AbstractMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * An object or a list whose parts are made as CEL reads them, and may be {@link NotKnown}. CEL passes over a failure that cannot
 * change a result, as in {@code x || true}, so a formula fails with that only if it needs the value.
 */
public sealed interface LazyData {
    /** What it shows. */
    Object origin();

    /** Thrown where a part waits for a deployment. */
    final class NotKnown extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public NotKnown() {
            super("not known yet", null, false, false);
        }

        static boolean caused(Exception failure) {
            return Throwables.getRootCause(failure) instanceof NotKnown;
        }
    }

    /** An object. A key that is not set still has a value, such as a field's zero, but {@code has()} denies it. */
    final class Fields extends AbstractMap<String, Object> implements LazyData {
        private final Object origin;
        private final Map<String, Object> view;
        private final Predicate<String> isSet;

        public Fields(Object origin, Set<String> keys, Function<String, Object> values, Predicate<String> isSet) {
            this.origin = origin;
            this.view = Maps.asMap(keys, values::apply);
            this.isSet = isSet;
        }

        public Fields(Object origin, Set<String> keys, Function<String, Object> values) {
            this(origin, keys, values, key -> true);
        }

        boolean has(String key) {
            return containsKey(key) && isSet.test(key);
        }

        @Override
        public Object origin() {
            return origin;
        }

        @Override
        public boolean containsKey(Object key) {
            return view.containsKey(key);
        }

        @Override
        public @Nullable Object get(Object key) {
            return view.get(key);
        }

        @Override
        public Set<String> keySet() {
            return view.keySet();
        }

        @Override
        public Set<Entry<String, Object>> entrySet() {
            return view.entrySet();
        }
    }

    /** A list. */
    final class Items extends AbstractList<Object> implements LazyData {
        private final Object origin;
        private final int size;
        private final IntFunction<Object> items;

        public Items(Object origin, int size, IntFunction<Object> items) {
            this.origin = origin;
            this.size = size;
            this.items = items;
        }

        @Override
        public Object origin() {
            return origin;
        }

        @Override
        public Object get(int index) {
            return items.apply(index);
        }

        @Override
        public int size() {
            return size;
        }
    }
}
