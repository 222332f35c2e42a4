package dev.plinth.core.blueprint;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Sets;
import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.CelValues;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.expression.TypedFormula;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.Definition;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.ValueType;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.BlueprintSpec;
import dev.plinth.v1.Metadata;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Compiles one blueprint's children and outputs. */
final class BodyReader {
    private static final FieldPath CHILDREN = Manifest.SPEC.key("manifests");
    private static final FieldPath OUTPUTS = Manifest.SPEC.key("outputs");
    private static final Pattern ID = Pattern.compile("[a-z]([A-Za-z0-9-]{0,38}[A-Za-z0-9])?");
    private static final Set<String> TAKEN_IDS = Sets.union(
            BlueprintNames.GIVEN,
            Set.of(
                    "env",
                    "project",
                    "vars",
                    "omit",
                    "in",
                    "true",
                    "false",
                    "null",
                    "int",
                    "uint",
                    "double",
                    "bool",
                    "string",
                    "bytes",
                    "list",
                    "map",
                    "type",
                    "dyn",
                    "lists",
                    "base64",
                    "cel",
                    "optional"));

    private final Blueprint blueprint;
    private final Definition definition;
    private final Blueprints others;
    private final Diagnostics problems;
    private final BlueprintNames inputs;
    private final List<BlueprintFormula> formulas = new ArrayList<>();

    BodyReader(Blueprint blueprint, Blueprints others, Diagnostics problems) {
        this.blueprint = blueprint;
        this.definition = blueprint.definition();
        this.others = others;
        this.problems = problems;
        this.inputs = BlueprintNames.ofInputs(blueprint);
    }

    Body read() {
        int errors = problems.errorCount();
        new ReferenceTargets(definition, others, inputs.vocabulary().types(), problems)
                .check(blueprint.declared().getInputsMap(), Manifest.SPEC.key("inputs"));
        Map<String, Sibling> siblings = new LinkedHashMap<>();
        blueprint.declared().getManifestsMap().forEach((id, child) -> addSibling(id, child, siblings));
        BlueprintNames names = inputs.withChildren(
                siblings, kind -> others.outputsOf(kind, inputs.vocabulary().types()));
        Body body = new Body(
                siblings.values().stream()
                        .flatMap(child -> readChild(child, names).stream())
                        .toList(),
                readOutputs(names));
        if (problems.errorCount() == errors) {
            warnOfUnusedInputs();
        }
        return body;
    }

    private void addSibling(String id, BlueprintSpec.Child child, Map<String, Sibling> siblings) {
        FieldPath path = CHILDREN.key(id);
        Span span = definition.locate(path).key();
        if (!ID.matcher(id).matches()
                || TAKEN_IDS.contains(id)
                || siblings.values().stream()
                        .anyMatch(other -> Names.kebab(other.id().text()).equals(Names.kebab(id)))) {
            problems.error(
                    Code.BLUEPRINT,
                    span,
                    path.toString(),
                    "a child cannot have this id",
                    TAKEN_IDS.contains(id)
                            ? "It means something else in expressions. Choose another."
                            : "It ends the child's name: use up to 40 letters, digits and hyphens, with a small letter first, and each id once.");
            return;
        }
        Node.Scalar written = definition.textAt(path.key("kind"));
        Optional<Kind> kind = others.kindOfChild(written, path.key("kind"));
        Sibling sibling = new Sibling(
                new Node.Scalar(span, id, Node.Style.VERBATIM),
                written,
                kind,
                others.nameInCel(kind, written.text()),
                !child.getForEach().isEmpty());
        siblings.put(sibling.celName(), sibling);
    }

    private Optional<ChildTemplate> readChild(Sibling child, BlueprintNames names) {
        FieldPath path = CHILDREN.key(child.id().text());
        Optional<BareFormula> items = bare(path, "forEach", inputs, Set.of(), BareFormula.Result.ITEMS);
        if (child.repeats() && items.isEmpty()) {
            return Optional.empty();
        }
        UnaryOperator<BlueprintNames> inLoop =
                outer -> items.map(loop -> outer.withItem(itemOf(loop, child))).orElse(outer);
        BlueprintNames early = inLoop.apply(inputs);
        Optional<BareFormula> when = bare(path, "when", early, Set.of(), BareFormula.Result.FLAG);
        Set<Property> tested = when.map(BareFormula::tested).orElse(Set.of());
        Optional<ChildTemplate.Loop> loop = bare(path, "key", early, tested, BareFormula.Result.TEXT)
                .map(key -> new ChildTemplate.Loop(items.orElseThrow(), key));
        BlueprintNames all = inLoop.apply(names);
        Node.Mapping written = ((Node.Mapping)
                        requireNonNull(definition.locate(path).value()))
                .keeping(key -> key.matches("metadata|spec"));
        Diagnostics found = new Diagnostics();
        NodeTemplate content =
                new NodeTemplate(written, FieldPath.ROOT, section -> shapeOf(section, child), all, tested, found);
        new ChildCheck(child, content).run(found);
        found.sorted()
                .forEach(problem -> problems.add(new Diagnostic(
                        problem.severity(),
                        problem.code(),
                        problem.span(),
                        path + "." + problem.path(),
                        problem.message(),
                        problem.hint())));
        content.formulas().forEach(formulas::add);
        return Optional.of(new ChildTemplate(child, when, loop, content));
    }

    private static Optional<Shape> shapeOf(String section, Sibling child) {
        return section.equals("metadata")
                ? Optional.of(Shape.of(Metadata.getDescriptor()))
                : child.kind().map(kind -> Shape.of(kind.spec().getDescriptorForType()));
    }

    private CelType itemOf(BareFormula items, Sibling child) {
        CelType type = items.formula().typed().type();
        if (type instanceof MapType map) {
            return inputs.vocabulary()
                    .types()
                    .of("plinth.Entry." + child.celName(), Map.of("key", SimpleType.STRING, "value", map.valueType()));
        }
        return type instanceof ListType list ? list.elemType() : SimpleType.DYN;
    }

    /** Nothing where the child lacks it, and after an error. */
    private Optional<BareFormula> bare(
            FieldPath child, String field, BlueprintNames names, Set<Property> tested, BareFormula.Result wanted) {
        FieldPath path = FieldPath.parse(child + "." + field);
        Optional<BareFormula> bare = Optional.ofNullable(definition.locate(path).value())
                .flatMap(text -> BareFormula.compile(text, path, wanted, names, tested, problems));
        bare.map(BareFormula::formula).ifPresent(formulas::add);
        return bare;
    }

    private List<Body.Output> readOutputs(BlueprintNames names) {
        List<Body.Output> outputs = new ArrayList<>();
        Set<String> folded = new HashSet<>();
        for (Node.Entry entry : definition.locate(OUTPUTS).value() instanceof Node.Mapping all
                ? all.entries()
                : List.<Node.Entry>of()) {
            FieldPath path = OUTPUTS.key(entry.name());
            Node.Mapping described = entry.value() instanceof Node.Mapping object
                            && Expression.textOf(object).isEmpty()
                    ? object
                    : (Node.Mapping) FieldPath.ROOT.key("value").around(entry.value());
            Optional<Node> value =
                    described.find("value").map(Node.Entry::value).filter(node -> !node.isNull());
            if (!InputMessage.NAME.matcher(entry.name()).matches() || !folded.add(Names.fold(entry.name()))) {
                problems.error(
                        Code.BLUEPRINT,
                        entry.key().span(),
                        path.toString(),
                        "an output cannot have this name",
                        "Write it in lowerCamelCase, and only once.");
            } else if (value.isEmpty()
                    || !described
                            .keeping(key -> !key.matches("value|description"))
                            .entries()
                            .isEmpty()) {
                problems.error(
                        Code.BLUEPRINT,
                        entry.key().span(),
                        path.toString(),
                        "an output is an expression, or an object with a value and a description",
                        "Write {$expr: \"${CHILD.OUTPUT}\"}, or {description: TEXT, value: {$expr: ...}}.");
            } else {
                outputs.add(
                        readOutput(entry.name(), Data.textAt(Data.of(described), "description"), value.get(), names));
            }
        }
        return outputs;
    }

    private Body.Output readOutput(String name, String description, Node written, BlueprintNames names) {
        NodeTemplate value =
                new NodeTemplate(written, OUTPUTS.key(name), any -> Optional.empty(), names, Set.of(), problems);
        value.formulas().forEach(formulas::add);
        return new Body.Output(
                name,
                description,
                value,
                value.nodes().isDeferred()
                        ? value.values().stream()
                                .findFirst()
                                .map(TemplateValue::type)
                                .orElse(SimpleType.DYN)
                        : CelValues.typeOf(
                                ValueType.ofData(Data.of(value.nodes())).sort(), SimpleType.DYN),
                value.values().stream().anyMatch(TemplateValue::readsSecretOutput));
    }

    /** An instance's value for one would be ignored without a word. */
    private void warnOfUnusedInputs() {
        Set<Property> read = formulas.stream()
                .flatMap(formula -> formula.typed().fieldsRead().stream())
                .map(TypedFormula.FieldRead::field)
                .collect(toSet());
        for (Property input : Shape.of(blueprint.spec().getDescriptorForType()).properties()) {
            FieldPath path = Manifest.SPEC.key("inputs").key(input.field().getName());
            if (!read.contains(input) && formulas.stream().noneMatch(BlueprintFormula::readsAllInputs)) {
                problems.warning(
                        Code.NO_EFFECT,
                        definition.locate(path).key(),
                        path.toString(),
                        input.name() + " has no effect: no expression reads it",
                        "Use it in a child, or remove it.");
            }
        }
    }
}
