package dev.plinth.lsp.syntax;

import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.ValueFrom;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A value of a document, with what belongs there. */
public final class Site {
    private final Document document;
    private final @Nullable Site parent;
    private final Node.@Nullable Scalar key;
    private final int index;
    private final Node value;
    private final Optional<Member> member;
    private final Form form;

    private Site(
            Document document,
            @Nullable Site parent,
            Node.@Nullable Scalar key,
            int index,
            Node value,
            Optional<Member> member,
            Form form) {
        this.document = document;
        this.parent = parent;
        this.key = key;
        this.index = index;
        this.value = value;
        this.member = member;
        this.form = form;
    }

    static Site top(Document document, Form form) {
        return new Site(document, null, null, -1, document.root(), Optional.empty(), form);
    }

    List<Site> children() {
        if (value instanceof Node.Sequence list) {
            return IntStream.range(0, list.items().size())
                    .mapToObj(
                            i -> new Site(document, this, null, i, list.items().get(i), member, form.item()))
                    .toList();
        }
        return value instanceof Node.Mapping object
                ? object.entries().stream().map(this::child).toList()
                : List.of();
    }

    private Site child(Node.Entry entry) {
        Optional<Member> known = form.find(entry.name());
        // A plain field and a chart's values take a reference too.
        Form inner = known.map(found -> found.form().apply(value))
                .orElseGet(() -> entry.name().equals("valueFrom")
                        ? MessageForm.of(ValueFrom.getDescriptor(), document.kinds())
                        : form.others());
        return new Site(document, this, entry.key(), -1, entry.value(), known, inner);
    }

    public Document document() {
        return document;
    }

    public Optional<Site> parent() {
        return Optional.ofNullable(parent);
    }

    /** Absent for a list's item and for the whole document. */
    public Optional<Node.Scalar> key() {
        return Optional.ofNullable(key);
    }

    public String keyText() {
        return key == null ? "" : key.text();
    }

    public Node value() {
        return value;
    }

    public Form form() {
        return form;
    }

    /** What its key means. An item has that of its list. */
    public Optional<Member> member() {
        return member;
    }

    public String memberId() {
        return member.map(Member::id).orElse("");
    }

    public Optional<Field> field() {
        return member.flatMap(Member::field);
    }

    /** The field that a single value here fills: also one of a map's, and the one that an object may be shortened to. */
    public Optional<Property> filled() {
        return form.shape()
                .flatMap(Shape::shorthand)
                .or(() -> field().map(Field::property))
                .or(() -> parent().flatMap(Site::field).map(Field::property).filter(Property::isMap));
    }

    /** Itself, and then each that holds it. */
    public Stream<Site> outwards() {
        return Stream.iterate(this, Objects::nonNull, site -> site.parent);
    }

    /** The nearest that stands under the key with this id, or is an item there. */
    public Optional<Site> within(String id) {
        return outwards().filter(site -> site.memberId().equals(id)).findFirst();
    }

    /** The spec or the environment's block that it is, or lies in. */
    public Optional<Site> spec() {
        return outwards().filter(site -> site.form.specOf().isPresent()).findFirst();
    }

    /** The texts under one of this object's keys, be it one or a list. */
    public List<String> textsAt(String name) {
        Optional<String> id = form.find(name).map(Member::id);
        return children().stream()
                .filter(child -> id.equals(Optional.of(child.memberId())))
                .flatMap(child ->
                        child.value instanceof Node.Sequence list ? list.items().stream() : Stream.of(child.value))
                .flatMap(node ->
                        node instanceof Node.Scalar text && !text.isNull() ? Stream.of(text.text()) : Stream.empty())
                .toList();
    }

    public Optional<String> textAt(String name) {
        return textsAt(name).stream().findFirst();
    }

    /** Its path as a manifest has it, which for a field of an environment's block starts with {@code spec} too. */
    public FieldPath path() {
        if (parent == null || form.specOf().isPresent()) {
            return parent == null ? FieldPath.ROOT : Manifest.SPEC;
        }
        FieldPath above = parent.path();
        return key == null
                ? above.item(index)
                : field().map(known -> above.field(known.property())).orElseGet(() -> above.key(keyText()));
    }

    /** Whether its key or its single value was written at this offset. */
    public boolean covers(int offset) {
        return (key != null && covers(key.span(), offset))
                || (value instanceof Node.Scalar && covers(value.span(), offset));
    }

    public static boolean covers(Span span, int offset) {
        return span.start() <= offset && offset <= span.end() && span.start() < span.end();
    }
}
