package dev.plinth.core.blueprint;

import java.util.Optional;

/**
 * One entry of a blueprint's {@code manifests}, checked.
 *
 * @param content its metadata and its spec
 */
record ChildTemplate(Sibling identity, Optional<BareFormula> when, Optional<Loop> loop, NodeTemplate content) {
    record Loop(BareFormula items, BareFormula key) {}
}
