package dev.plinth.lsp.names;

import dev.plinth.core.kind.Kind;
import dev.plinth.lsp.syntax.Field;
import java.util.List;
import java.util.function.Predicate;

/** What a name stands for. */
public sealed interface Symbol {
    /** Whether a name with this meaning refers to what the other one defines. */
    default boolean refersTo(Symbol defined) {
        return equals(defined);
    }

    /** A module's kind, or a blueprint's. */
    record KindName(Kind kind) implements Symbol {}

    /** A manifest of the project. One that has the same kind and name in several environments is one. */
    record ManifestName(Kind kind, String name) implements Symbol {}

    /** A manifest that is named without its kind. */
    record BareName(Predicate<Kind> suits, String name) implements Symbol {
        @Override
        public boolean refersTo(Symbol defined) {
            return defined instanceof ManifestName manifest && manifest.name.equals(name) && suits.test(manifest.kind);
        }
    }

    /** A field of a spec, which in a blueprint is an input, or an output. */
    record FieldName(Field field) implements Symbol {
        @Override
        public boolean refersTo(Symbol defined) {
            return defined instanceof FieldName other
                    && other.field.property().field().equals(field.property().field());
        }
    }

    /** One of {@code vars}, or a key inside one. */
    record Variable(List<String> path) implements Symbol {}

    /** An environment. */
    record EnvironmentName(String name) implements Symbol {}

    /** A child of a blueprint. Its id is as CEL writes it. */
    record Child(String blueprint, String id, String kind) implements Symbol {}

    /** A name that Plinth gives, such as {@code env}. */
    record Word(String description) implements Symbol {}
}
