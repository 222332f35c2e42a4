package dev.plinth.core.blueprint;

import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Node;
import java.util.Optional;

/**
 * One entry of a blueprint's {@code manifests}, checked.
 *
 * @param content its metadata and its spec
 */
record ChildTemplate(Sibling identity, Optional<BareFormula> when, Optional<Loop> loop, NodeTemplate content) {
    record Loop(BareFormula items, BareFormula key) {}

    /** CEL that is a whole value of the blueprint, with no braces around it. */
    record BareFormula(Node.Scalar text, FieldPath path, BlueprintFormula formula) {}
}
