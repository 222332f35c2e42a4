package dev.plinth.core.source;

import dev.plinth.core.api.Internal;

/** Ties the positions in a manifest that a blueprint has made to the instance and to the blueprint. */
@Internal
public interface Expansion {
    /** One blueprint's part in a value. {@code child} is the manifest that it made, as {@code Kind/name}. */
    record Step(String child, Span written) {}

    /** The place in the instance that led to this one. */
    Span causeOf(Span span);

    Step stepOf(Span span);

    /** The place of a field that the object at this span lacks. */
    default Span ofAbsent(Span holder) {
        return holder;
    }

    /** The text at this span has turned out to be a secret. */
    default void hide(Span span) {}
}
