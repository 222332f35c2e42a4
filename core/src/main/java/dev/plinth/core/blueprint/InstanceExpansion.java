package dev.plinth.core.blueprint;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.cel.common.types.CelKind;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.expression.CelValues;
import dev.plinth.core.expression.Cost;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.expression.Expressions;
import dev.plinth.core.expression.Scope;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.source.Limits;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One instance of a blueprint, with the documents of its children. Those are read like any other. */
public final class InstanceExpansion {
    /** {@code kind} is absent in a module's own program, which knows no other. */
    public record Child(Optional<Kind> kind, String kindName, String name, Node.Mapping document) {}

    /** What an instance and those inside it may still make. */
    public static final class Allowance {
        private final Cost cost = new Cost();
        private int children = Limits.CHILDREN_PER_INSTANCE;
    }

    /** A child that the instance has. {@code anchor} is its item in the instance, or else the instance's name. */
    private record Chosen(ChildTemplate template, String key, Bindings bindings, Span anchor) {}

    private final Manifest instance;
    private final Body body;
    private final InstanceMetadata metadata;
    private final ChildNames names;
    private final Bindings inputs;
    private final Allowance allowance;
    private final Span anchor;
    private final Diagnostics problems;
    private final List<Child> children = new ArrayList<>();

    /** The blueprint must be sound, and the instance have no error. {@code written} is its metadata. */
    public InstanceExpansion(
            Manifest instance,
            Node written,
            Kinds kinds,
            Supplier<Scope> scope,
            Allowance allowance,
            Diagnostics problems) {
        this.instance = instance;
        this.body = ((Blueprint) instance.kind()).body().orElseThrow();
        this.metadata = new InstanceMetadata(instance, written);
        this.names = new ChildNames(metadata);
        this.allowance = allowance;
        this.anchor = instance.spanOf(Manifest.NAME);
        this.problems = problems;
        Bindings early = new Bindings(
                Map.of(Bindings.INPUTS, GivenInputs.of(instance, kinds), Bindings.NAME, Given.of(instance.name())),
                names,
                scope,
                allowance.cost);
        int errors = problems.errorCount();
        metadata.check(body.children().stream().map(ChildTemplate::identity).toList(), problems);
        List<Chosen> chosen = new ArrayList<>();
        body.children().forEach(template -> choose(template, early, chosen));
        Given all = names.toGiven(body.children());
        this.inputs = early.with(Bindings.NAMES, all);
        if (problems.errorCount() == errors) {
            names.checkEntries(problems);
            chosen.forEach(child -> children.add(make(child, child.bindings().with(Bindings.NAMES, all))));
        }
    }

    public List<Child> children() {
        return children;
    }

    /** Why a link from one of the children, or from an output, must not lead to this name. */
    public Optional<String> refusalOf(String name) {
        return names.lacking(name).map(id -> instance.id() + " has no child " + id + ", whose output this reads");
    }

    /** One output as CEL. {@code evaluation} reads the ordinary expressions in it. */
    public String celOf(String name, Expressions evaluation, Diagnostics found) {
        Shape outputs = Shape.of(instance.kind().outputs());
        Body.Output output = body.outputs()
                .get(outputs.properties().indexOf(outputs.find(name).orElseThrow()));
        FieldPath path = FieldPath.ROOT.key("outputs").key(name);
        String cel = output.value()
                .make(inputs, positionsOf(instance.id(), anchor), found)
                .map(node -> celOf(evaluation.evaluate(node, path), evaluation))
                .orElse("dyn(null)");
        evaluation
                .all()
                .forEach(expression -> expression
                        .outputs()
                        .forEach((read, span) -> refusalOf(read.name())
                                .ifPresent(
                                        refusal -> found.error(Code.REFERENCE, span, path.toString(), refusal, ""))));
        // A whole number has lost its point.
        return output.type().kind() == CelKind.DOUBLE && !cel.equals("dyn(null)") ? "double(" + cel + ")" : cel;
    }

    private static String celOf(Node node, Expressions evaluation) {
        if (node instanceof Node.Mapping object) {
            return object.entries().stream()
                    .map(entry -> CelValues.literal(entry.name()) + ": " + celOf(entry.value(), evaluation))
                    .collect(joining(", ", "{", "}"));
        }
        return node instanceof Node.Sequence list
                ? list.items().stream().map(item -> celOf(item, evaluation)).collect(joining(", ", "[", "]"))
                : evaluation
                        .of(node)
                        .map(Expression::toCel)
                        .orElseGet(() -> node.isNull() ? "dyn(null)" : CelValues.literal(Data.of(node)));
    }

    private void choose(ChildTemplate template, Bindings bindings, List<Chosen> chosen) {
        ChildTemplate.Loop loop = template.loop().orElse(null);
        if (loop == null) {
            choose(template, bindings, anchor, chosen);
            return;
        }
        Span whole =
                loop.items().formula().causes(bindings).stream().findFirst().orElse(anchor);
        List<Given> items = loop.items()
                .decide(bindings, () -> positionsOf(template, whole), InstanceExpansion::itemsOf, problems)
                .orElse(List.of());
        for (int i = 0; i < items.size() && allowance.children >= 0; i++) {
            Given item = items.get(i);
            choose(
                    template,
                    bindings.with(Bindings.ITEM, item),
                    item.place().map(FieldPath.Place::span).orElse(whole),
                    chosen);
        }
    }

    private void choose(ChildTemplate template, Bindings bindings, Span place, List<Chosen> chosen) {
        Supplier<ChildPositions> positions = () -> positionsOf(template, place);
        boolean wanted = template.when()
                .map(when -> when.holds(bindings, positions, problems))
                .orElse(true);
        BareFormula formula = template.loop().map(ChildTemplate.Loop::key).orElse(null);
        Optional<String> key = !wanted
                ? Optional.empty()
                : formula == null
                        ? Optional.of("")
                        : formula.decide(bindings, positions, value -> BareFormula.as(String.class, value), problems);
        if (key.isEmpty()) {
            return;
        }
        if (allowance.children-- == 0) {
            problems.error(
                    Code.LIMIT,
                    positions.get().of(template.identity().id().span()),
                    "",
                    "this instance expands to more than " + Limits.CHILDREN_PER_INSTANCE + " manifests",
                    "Split it into several instances.");
        } else if (names.add(template.identity(), key.get()).isEmpty()) {
            BareFormula repeated = requireNonNull(formula);
            problems.error(
                    Code.DUPLICATE_ITEM,
                    repeated.spanIn(positions.get(), bindings),
                    repeated.path().toString(),
                    "an earlier item has the key " + Excerpt.quote(key.get()) + " too",
                    "Each item becomes a manifest, and its key ends that one's name.");
        } else if (allowance.children >= 0) {
            chosen.add(new Chosen(template, key.get(), bindings, place));
        }
    }

    /** A map's item has a {@code key} and a {@code value}. */
    private static Optional<List<Given>> itemsOf(@Nullable Object value) {
        return BareFormula.as(Given.Items.class, value)
                .map(Given.Items::all)
                .or(() -> BareFormula.as(Given.Fields.class, value)
                        .map(map -> map.byName().entrySet().stream()
                                .map(entry -> {
                                    Optional<FieldPath.Place> key = entry.getValue()
                                            .place()
                                            .map(place -> new FieldPath.Place(place.key(), null));
                                    return new Given(
                                            new Given.Fields(
                                                    Map.of(
                                                            "key",
                                                            new Given(entry.getKey(), key),
                                                            "value",
                                                            entry.getValue()),
                                                    Optional.empty()),
                                            key);
                                })
                                .toList()));
    }

    private Child make(Chosen chosen, Bindings bindings) {
        Sibling child = chosen.template().identity();
        String suffix = child.suffix(chosen.key());
        String name = metadata.nameOf(suffix);
        String kind = child.kind().map(Kind::name).orElse(child.writtenKind().text());
        ChildPositions positions = positionsOf(kind + "/" + name, chosen.anchor());
        Span start = positions.of(child.id().span());
        Node content =
                chosen.template().content().make(bindings, positions, problems).orElseThrow();
        Span nameSpan = chosen.template()
                .loop()
                .map(loop -> loop.key().spanIn(positions, bindings))
                .orElse(start);
        Node.Mapping own = Manifest.METADATA.locate(content).value() instanceof Node.Mapping written
                ? withSiblings(written)
                : new Node.Mapping(start, List.of());
        Node.Mapping document = new Node.Mapping(start, List.of())
                .with("apiVersion", new Node.Scalar(start, Manifest.API_VERSION, Node.Style.VERBATIM))
                .with(
                        "kind",
                        child.writtenKind().at(positions.of(child.writtenKind().span())))
                .with("metadata", metadata.ofChild(own, child, suffix, nameSpan));
        List<Node.Entry> sections = new ArrayList<>(document.entries());
        ((Node.Mapping) content).find("spec").ifPresent(sections::add);
        return new Child(child.kind(), child.writtenKind().text(), name, new Node.Mapping(start, sections));
    }

    /** An entry of {@code dependsOn} that is a child's id stands for the manifests that the instance has of it, which may be none. */
    private Node.Mapping withSiblings(Node.Mapping own) {
        FieldPath path = FieldPath.parse("dependsOn");
        if (!(path.locate(own).value() instanceof Node.Sequence entries)) {
            return own;
        }
        List<Node> named = entries.items().stream()
                .flatMap(entry -> body.children().stream()
                        .map(ChildTemplate::identity)
                        .filter(sibling -> entry instanceof Node.Scalar id
                                && sibling.id().text().equals(id.text()))
                        .findFirst()
                        .map(sibling -> names.byKey(sibling).values().stream()
                                .<Node>map(name -> ((Node.Scalar) entry)
                                        .with(sibling.writtenKind().text() + "/" + name)))
                        .orElseGet(() -> Stream.of(entry)))
                .toList();
        return (Node.Mapping) path.replaceNode(own, new Node.Sequence(entries.span(), named));
    }

    private ChildPositions positionsOf(ChildTemplate template, Span place) {
        return positionsOf("the child " + template.identity().id().text() + " of " + instance.id(), place);
    }

    private ChildPositions positionsOf(String child, Span place) {
        return new ChildPositions(
                child,
                ((Blueprint) instance.kind()).span().source(),
                place,
                instance.document().span().shown().source().directory());
    }
}
