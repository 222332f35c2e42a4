package dev.plinth.lsp.syntax;

import dev.plinth.core.syntax.Node;
import java.util.Optional;
import java.util.function.Function;

/**
 * A key that an object may have.
 *
 * @param field absent for a key that no proto has, which {@code about} then describes
 * @param form gives that of its value, from the object that holds it
 */
public record Member(String name, Optional<Field> field, String about, Function<Node, Form> form) {
    static Member of(String name, String about, Function<Node, Form> form) {
        return new Member(name, Optional.empty(), about, form);
    }

    static Member of(String name, String about) {
        return of(name, about, any -> Form.ANY);
    }

    /** The full name of its field, or else its own. */
    public String id() {
        return field.map(Field::id).orElse(name);
    }
}
