package dev.plinth.digitalocean.common.sdk;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/**
 * Inputs for the official plugin. This package binds the few resources that Plinth uses, under the class and builder
 * names of {@code com.pulumi:digitalocean}.
 */
public interface Args {
    Map<String, Object> inputs();

    /** Gathers inputs by their names in the plugin's schema. */
    abstract class Builder<B extends Builder<B, A>, A extends Args> {
        private final Map<String, Object> inputs = new TreeMap<>();
        private final Function<Map<String, Object>, A> create;

        Builder(Function<Map<String, Object>, A> create) {
            this.create = create;
        }

        public final A build() {
            return create.apply(Map.copyOf(inputs));
        }

        @SuppressWarnings("unchecked") // B is the subclass itself.
        final B set(String name, Object value) {
            inputs.put(name, plain(value));
            return (B) this;
        }

        private static Object plain(Object value) {
            if (value instanceof List<?> list) {
                return list.stream().map(Builder::plain).toList();
            }
            return value instanceof Args nested ? nested.inputs() : value;
        }
    }
}
