package dev.plinth.core.blueprint;

import dev.plinth.core.kind.Kind;
import dev.plinth.core.schema.Names;
import dev.plinth.core.syntax.Node;
import java.util.Optional;

/**
 * A child as the blueprint's expressions know it.
 *
 * @param kind absent in a module's own program, which knows no other kind
 * @param kindInCel the name of its kind that an ordinary expression takes
 */
record Sibling(Node.Scalar id, Node.Scalar writtenKind, Optional<Kind> kind, String kindInCel, boolean repeats) {
    /** CEL takes no hyphen in a name. */
    String celName() {
        return id.text().replace('-', '_');
    }

    /** What follows the instance's name in the child's. The key is empty unless it {@link #repeats}. */
    String suffix(String key) {
        return Names.kebab(id.text()) + (repeats ? "-" + key : "");
    }
}
