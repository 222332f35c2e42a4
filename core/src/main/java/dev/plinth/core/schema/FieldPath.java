package dev.plinth.core.schema;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The way from the top of a document to a value, such as {@code spec.pools[0].labels["team"]}. */
public final class FieldPath implements Supplier<String> {
    public static final FieldPath ROOT = new FieldPath(null, "", Set.of(), -1);

    private static final Pattern STEP = Pattern.compile("\\[(\\d{1,9})]|\\[\"(.*?)\"]|([^.\\[]+)");
    private static final Pattern SIMPLE = Pattern.compile("[A-Za-z_][\\w-]{0,79}");

    private final @Nullable FieldPath parent;
    private final String name;
    private final Set<String> spellings;
    private final int index;
    private @Nullable Property property;

    private FieldPath(@Nullable FieldPath parent, String name, Set<String> spellings, int index) {
        this.parent = parent;
        this.name = name;
        this.spellings = spellings;
        this.index = index;
    }

    /** Reads what {@link #toString} writes. A name stands for its camelCase and its snake_case spelling. */
    public static FieldPath parse(String text) {
        FieldPath path = ROOT;
        for (Matcher step = STEP.matcher(text); step.find(); ) {
            String name = step.group(3);
            if (name != null) {
                path = new FieldPath(
                        path, name, Set.copyOf(List.of(name, Names.kebab(name).replace('-', '_'))), -1);
            } else {
                path = step.group(1) != null ? path.item(Integer.parseInt(step.group(1))) : path.key(step.group(2));
            }
        }
        return path;
    }

    /** Whether one path, as text, is the other or lies inside it. */
    public static boolean isWithin(String path, String outer) {
        return (path + ".").startsWith(outer + ".") || path.startsWith(outer + "[");
    }

    public FieldPath field(Property property) {
        FieldPath path = new FieldPath(this, property.name(), property.spellings(), -1);
        path.property = property;
        return path;
    }

    /** The same path, knowing the other names of each field below one of these top-level sections. */
    public FieldPath withAliases(Function<String, Optional<Shape>> sections) {
        if (parent == null || parent.parent == null) {
            return this;
        }
        FieldPath above = parent.withAliases(sections);
        return above.shape(sections)
                .flatMap(shape -> shape.find(name))
                .map(above::field)
                .orElseGet(() -> new FieldPath(above, name, spellings, index));
    }

    /** The fields of the value at a path that {@link #withAliases} has given. */
    @Internal
    public Optional<Shape> shape(Function<String, Optional<Shape>> sections) {
        if (parent == null || parent.parent == null) {
            return sections.apply(name);
        }
        // An item has the shape that its list or map names.
        return property == null
                ? parent.property().flatMap(Property::object)
                : property().filter(field -> !field.field().isRepeated()).flatMap(Property::object);
    }

    /** The field that the last step names, unless that is a key or an index. */
    public Optional<Property> property() {
        return Optional.ofNullable(property);
    }

    /** The value at this path in plain data with lowerCamelCase keys, or null. */
    public @Nullable Object valueIn(@Nullable Object data) {
        return parent == null ? data : Data.at(parent.valueIn(data), index >= 0 ? (Object) index : name);
    }

    /** A copy of plain data that has another value at this path. */
    public @Nullable Object replaceIn(@Nullable Object data, @Nullable Object value) {
        if (parent == null) {
            return value;
        }
        Object holder = parent.valueIn(data);
        if (index >= 0) {
            List<@Nullable Object> items = new ArrayList<>(Data.listAt(holder));
            items.set(index, value);
            return parent.replaceIn(data, items);
        }
        Map<String, @Nullable Object> object = Data.mapAt(holder);
        object.put(name, value);
        return parent.replaceIn(data, object);
    }

    /** The same for a document that has a value there. */
    public Node replaceNode(Node document, Node value) {
        if (parent == null) {
            return value;
        }
        Node holder = parent.locate(document).value();
        if (holder instanceof Node.Sequence list) {
            List<Node> items = new ArrayList<>(list.items());
            items.set(index, value);
            return parent.replaceNode(document, new Node.Sequence(list.span(), items));
        }
        Node.Mapping object = (Node.Mapping) requireNonNull(holder);
        return parent.replaceNode(
                document,
                new Node.Mapping(
                        object.span(),
                        object.entries().stream()
                                .map(entry -> spellings.contains(entry.name()) ? entry.with(value) : entry)
                                .toList()));
    }

    /** A copy of the list or object at this path, with what {@code change} makes of each value in it. A scalar stays. */
    @Internal
    public Node mapInside(Node node, BiFunction<Node, FieldPath, Node> change) {
        if (node instanceof Node.Sequence list) {
            return new Node.Sequence(
                    list.span(),
                    IntStream.range(0, list.items().size())
                            .mapToObj(i -> change.apply(list.items().get(i), item(i)))
                            .toList());
        }
        return node instanceof Node.Mapping object
                ? new Node.Mapping(
                        object.span(),
                        object.entries().stream()
                                .map(entry -> entry.with(change.apply(entry.value(), key(entry.name()))))
                                .toList())
                : node;
    }

    /** The last step as it is, where that is a field or a key. */
    @Internal
    public String name() {
        return name;
    }

    /** The path of what holds this value. */
    public FieldPath parent() {
        return parent == null ? this : parent;
    }

    /** A document that holds nothing but this value, at this path of keys. */
    public Node around(Node value) {
        return parent == null ? value : parent.around(new Node.Mapping(value.span(), List.of()).with(name, value));
    }

    /** Its first steps. */
    public FieldPath upTo(int steps) {
        return parent == null || depth() <= steps ? this : parent.upTo(steps);
    }

    private int depth() {
        return parent == null ? 0 : parent.depth() + 1;
    }

    public boolean isInList() {
        return parent != null && (index >= 0 || parent.isInList());
    }

    public FieldPath key(String key) {
        return new FieldPath(this, key, Set.of(key), -1);
    }

    public FieldPath item(int position) {
        return new FieldPath(this, "", Set.of(), position);
    }

    /** The last step, for the subject of a message: {@code size} or {@code tags[2]}. */
    public String leaf() {
        if (index >= 0 && parent != null) {
            return parent.leaf() + "[" + index + "]";
        }
        return SIMPLE.matcher(name).matches() ? name : Excerpt.quote(name);
    }

    /** Where the value stands in a document. If it is absent: the key of the nearest thing that would hold it. */
    public Place locate(Node document) {
        if (parent == null) {
            Span start = document instanceof Node.Mapping top && !top.entries().isEmpty()
                    ? top.entries().get(0).key().span()
                    : document.span();
            return new Place(start, document);
        }
        Place above = parent.locate(document);
        if (above.value() instanceof Node.Sequence list
                && index >= 0
                && index < list.items().size()) {
            return ROOT.locate(list.items().get(index));
        }
        if (above.value() instanceof Node.Mapping object) {
            for (Node.Entry entry : object.entries()) {
                if (spellings.contains(entry.name())) {
                    return new Place(entry.key().span(), entry.value());
                }
            }
        }
        Span holder = above.span();
        if (above.value() instanceof Node.Mapping && holder.source().expansion().isPresent()) {
            return new Place(holder.source().expansion().get().ofAbsent(holder), null);
        }
        // A bare scalar stands for the object around it.
        return new Place(above.span(), null);
    }

    /** A key, and its value where it has one. */
    public record Place(Span key, @Nullable Node value) {
        /** A scalar is pointed at itself; anything larger at its key. */
        public Span span() {
            return value instanceof Node.Scalar scalar && !scalar.isNull() ? scalar.span() : key;
        }
    }

    /** Its text, for whoever needs that only after a mistake. */
    @Override
    public String get() {
        return toString();
    }

    @Override
    public String toString() {
        if (parent == null) {
            return "";
        }
        String above = parent.toString();
        if (index >= 0) {
            return above + "[" + index + "]";
        }
        if (SIMPLE.matcher(name).matches()) {
            return above.isEmpty() ? name : above + "." + name;
        }
        String quoted = Excerpt.quote(name);
        return above + "[\"" + quoted.substring(1, quoted.length() - 1) + "\"]";
    }
}
