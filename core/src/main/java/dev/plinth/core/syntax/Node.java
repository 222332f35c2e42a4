package dev.plinth.core.syntax;

import dev.plinth.core.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A YAML or JSON value with its position. Scalars stay text until a schema gives them a type. */
public sealed interface Node {
    Span span();

    /** For messages: "text", "a list" or "an object". */
    String describe();

    /** Keeps every scalar in this value out of quoted lines. */
    void hide();

    /** A copy of which every part has this position. */
    Node at(Span other);

    /** A copy in which each part has the position that {@code place} gives for its own. */
    default Node moved(UnaryOperator<Span> place) {
        if (this instanceof Sequence list) {
            return new Sequence(
                    place.apply(span()),
                    list.items().stream().map(item -> item.moved(place)).toList());
        }
        if (this instanceof Mapping object) {
            return new Mapping(
                    place.apply(span()),
                    object.entries().stream()
                            .map(entry -> new Entry(
                                    entry.key().at(place.apply(entry.key().span())),
                                    entry.value().moved(place),
                                    entry.merged()))
                            .toList());
        }
        return at(place.apply(span()));
    }

    default boolean isNull() {
        return false;
    }

    default boolean isSealed() {
        return this instanceof Scalar scalar && scalar.style() == Style.SEALED;
    }

    default boolean isDeferred() {
        return this instanceof Scalar scalar && scalar.style() == Style.DEFERRED;
    }

    /** How a scalar was written. */
    enum Style {
        /** Unquoted, so it may be a number, a boolean or null. */
        PLAIN,
        /** In quotes or as a block. */
        QUOTED,
        /** Tagged {@code !!str}: text that is meant exactly as it stands. */
        VERBATIM,
        /** Encrypted in a Pulumi stack's file, so its text is only a mask and no rule can be run on it. */
        SEALED,
        /** An expression that waits for other manifests' outputs. Its text is a stand-in, or empty if it was not evaluated. */
        DEFERRED
    }

    /** A single value. */
    record Scalar(Span span, String text, Style style) implements Node {
        private static final Set<String> NULLS = Set.of("", "~", "null", "Null", "NULL");

        @Override
        public Scalar at(Span other) {
            return new Scalar(other, text, style);
        }

        /** Other text at the same position. */
        public Scalar with(String other) {
            return new Scalar(span, other, Style.VERBATIM);
        }

        @Override
        public boolean isNull() {
            return style == Style.PLAIN && text.length() <= "null".length() && NULLS.contains(text);
        }

        @Override
        public String describe() {
            return isNull() ? "nothing" : "a single value";
        }

        @Override
        public void hide() {
            span.source().hide(span.start(), span.end());
        }
    }

    /** A list. */
    record Sequence(Span span, List<Node> items) implements Node {
        @Override
        public Sequence at(Span other) {
            return new Sequence(
                    other, items.stream().map(item -> item.at(other)).toList());
        }

        @Override
        public String describe() {
            return "a list";
        }

        @Override
        public void hide() {
            items.forEach(Node::hide);
        }
    }

    /** An object. A repeated key is kept, for whoever knows the field's path to report. */
    record Mapping(Span span, List<Entry> entries) implements Node {
        public Optional<Entry> find(String key) {
            for (Entry entry : entries) {
                if (entry.name().equals(key)) {
                    return Optional.of(entry);
                }
            }
            return Optional.empty();
        }

        @Override
        public Mapping at(Span other) {
            return new Mapping(
                    other,
                    entries.stream()
                            .map(entry -> new Entry(
                                    entry.key().at(other), entry.value().at(other), entry.merged()))
                            .toList());
        }

        /** A copy with only the entries whose keys pass. */
        public Mapping keeping(Predicate<String> keys) {
            return new Mapping(
                    span,
                    entries.stream().filter(entry -> keys.test(entry.name())).toList());
        }

        /** A copy in which {@code key} has this value. */
        public Mapping with(String key, Node value) {
            List<Entry> changed = new ArrayList<>(entries);
            changed.replaceAll(entry -> entry.name().equals(key) ? entry.with(value) : entry);
            if (find(key).isEmpty()) {
                changed.add(new Entry(
                        new Scalar(
                                entries.isEmpty() ? span : entries.get(0).key().span(), key, Style.VERBATIM),
                        value,
                        false));
            }
            return new Mapping(span, changed);
        }

        @Override
        public String describe() {
            return "an object";
        }

        @Override
        public void hide() {
            for (Entry entry : entries) {
                // In {text}, the text is a key with no value.
                (entry.value().isNull() ? entry.key() : entry.value()).hide();
            }
        }
    }

    /** A key and its value. One that a merge key brought in gives way to the object's own. */
    record Entry(Scalar key, Node value, boolean merged) {
        public Entry with(Node other) {
            return new Entry(key, other, merged);
        }

        public Entry named(String other) {
            return new Entry(key.with(other), value, merged);
        }

        public String name() {
            return key.text();
        }
    }
}
