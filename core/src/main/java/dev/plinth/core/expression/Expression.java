package dev.plinth.core.expression;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.ValueType;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One {@code {$expr: TEXT}}, checked in one scope. */
public final class Expression {
    public static final String KEY = "$expr";

    /** What an evaluation gave, as plain data. */
    public record Result(@Nullable Object value) {}

    /** Plain text, or a formula at an offset of the text. */
    private record Piece(String text, int start, Optional<Formula> formula) {
        boolean waits() {
            return formula.filter(Formula::readsOutputs).isPresent();
        }
    }

    private final Node.Scalar text;
    private final Scope scope;
    private final List<Piece> pieces = new ArrayList<>();
    private final Set<String> variables = new LinkedHashSet<>();
    private final Map<OutputReference, Span> outputs = new LinkedHashMap<>();
    private final boolean lone;

    private Expression(Node.Scalar text, Scope scope) throws Mistake {
        this.text = text;
        this.scope = scope;
        List<Template.Part> parts = Template.split(text.text());
        this.lone = parts.size() == 1 && parts.get(0).isCel();
        Cost cost = new Cost();
        for (Template.Part part : parts) {
            try {
                pieces.add(part.isCel() ? compile(part, cost) : new Piece(part.text(), part.start(), Optional.empty()));
            } catch (Mistake e) {
                throw e.after(part.start());
            }
        }
    }

    /** The text, if this node is an expression. A key that is tagged {@code !!str} is a key like any other. */
    public static Optional<Node.Scalar> textOf(Node node) {
        return node instanceof Node.Mapping object
                        && object.entries().size() == 1
                        && isKey(object.entries().get(0).key())
                        && object.entries().get(0).value() instanceof Node.Scalar text
                        && !text.isNull()
                ? Optional.of(text)
                : Optional.empty();
    }

    static boolean isKey(Node.Scalar key) {
        return key.text().equals(KEY) && key.style() != Node.Style.VERBATIM;
    }

    /** Nothing after an error. */
    static Optional<Expression> compile(
            Node.Scalar text, Scope scope, Instances instances, FieldPath path, Diagnostics problems) {
        try {
            Expression written = new Expression(text, scope);
            return Optional.of(
                    written.outputs.keySet().stream().anyMatch(output -> instances.isBlueprint(output.kind()))
                            ? new Expression(text.with(written.withoutInstances(instances)), scope)
                            : written);
        } catch (Mistake e) {
            problems.add(e.in(text, path));
            return Optional.empty();
        }
    }

    private String withoutInstances(Instances instances) throws Mistake {
        List<Template.Part> parts = new ArrayList<>();
        for (Piece piece : pieces) {
            try {
                parts.add(new Template.Part(
                        piece.waits()
                                ? piece.formula().orElseThrow().mentions().withoutInstances(instances)
                                : piece.text(),
                        piece.start(),
                        piece.waits()));
            } catch (Mistake e) {
                throw e.after(piece.start());
            }
        }
        return lone ? "${" + parts.get(0).text() + "}" : Template.join(parts);
    }

    /** For one whose variables are not known yet. Says whether it names a kind. */
    static boolean checkSyntax(Node.Scalar text, Scope scope, FieldPath path, Diagnostics problems) {
        boolean namesKind = false;
        int start = 0;
        try {
            for (Template.Part part : Template.split(text.text())) {
                start = part.start();
                namesKind |= part.isCel() && Mentions.namesKind(Formula.parse(part.text(), scope));
            }
            return namesKind;
        } catch (Mistake e) {
            problems.add(e.after(start).in(text, path));
            return true;
        }
    }

    /** Equal for texts that differ only in the spaces of their CEL, or in how they spell an output. */
    public static String canonical(String text) {
        try {
            return Template.canonical(text);
        } catch (Mistake neverCompiled) {
            return text;
        }
    }

    /** As it was written. */
    public Node.Scalar text() {
        return text;
    }

    /** As a spec has it, for another scope. */
    public Node toNode() {
        return nodeOf(text);
    }

    /** The inverse of {@link #textOf}. */
    public static Node nodeOf(Node.Scalar text) {
        return new Node.Mapping(
                text.span(), List.of(new Node.Entry(new Node.Scalar(text.span(), KEY, Node.Style.PLAIN), text, false)));
    }

    /** One operand of CEL that gives the same, and reads only outputs. */
    public String toCel() {
        if (isBareOutput()) {
            return pieces.get(0).text().strip();
        }
        return lone
                ? "(" + pieces.get(0).text() + ")"
                : pieces.stream()
                        .map(piece -> piece.waits() ? "string(" + piece.text() + ")" : CelValues.literal(piece.text()))
                        .collect(joining(" + ", "(", ")"));
    }

    public Variables scopeVariables() {
        return scope.variables();
    }

    /** The names of those that it reads. */
    public Set<String> variables() {
        return variables;
    }

    /** Those that it reads, each with the place that names it. */
    public Map<OutputReference, Span> outputs() {
        return outputs;
    }

    /** The keys that it needs in one of them, as far as they are known offline. */
    public List<String> keysOf(OutputReference output) {
        return pieces.stream()
                .flatMap(piece -> piece.formula().stream())
                .flatMap(formula -> formula.mentions().keysOf(output).stream())
                .distinct()
                .toList();
    }

    public ValueType type() {
        return lone ? pieces.get(0).formula().orElseThrow().type() : ValueType.TEXT;
    }

    /** The first output that it reads which its proto marks as secret. */
    public Optional<OutputReference> secretOutput() {
        return outputs.keySet().stream()
                .filter(read -> scope.outputs()
                        .of(read)
                        .filter(output -> output.options().getSecret())
                        .isPresent())
                .findFirst();
    }

    /** Whether it is one output and nothing else. */
    public boolean isBareOutput() {
        return lone
                && outputs.size() == 1
                && pieces.get(0).text().strip().matches("\\w++(\\.\\w++|\\[['\"][\\w.-]++['\"]])\\.\\w++");
    }

    /** An expression that gives the same, and reads only outputs. */
    public String withConstants() {
        return lone
                ? "${" + pieces.get(0).text() + "}"
                : Template.join(pieces.stream()
                        .map(piece -> new Template.Part(piece.text(), piece.start(), piece.waits()))
                        .toList());
    }

    /** The text, with a stand-in for each part that waits. */
    public String standIn() {
        return pieces.stream()
                .map(piece -> piece.waits() ? UnknownText.of(piece.text().strip()) : piece.text())
                .collect(joining());
    }

    /** Nothing after an error. With {@code secret}, no message says anything about the values. */
    public Optional<Result> evaluate(
            Map<OutputReference, Object> values, boolean secret, FieldPath path, Diagnostics problems) {
        StringBuilder joined = new StringBuilder();
        Cost cost = new Cost();
        for (Piece piece : pieces) {
            try {
                Object value = piece.formula().isEmpty()
                        ? piece.text()
                        : piece.formula().get().evaluate(values, secret, cost);
                if (lone) {
                    return Optional.of(new Result(value));
                }
                joined.append(asText(value, piece.text()));
            } catch (Mistake e) {
                problems.add(e.after(piece.start()).in(text, path));
                return Optional.empty();
            }
        }
        return Optional.of(new Result(joined.toString()));
    }

    /** A formula in a text is evaluated at once unless it waits, so that its mistakes show offline. */
    private Piece compile(Template.Part part, Cost cost) throws Mistake {
        Formula formula = scope.formula(part.text());
        variables.addAll(formula.mentions().variables());
        formula.mentions()
                .outputs()
                .forEach((output, range) -> outputs.putIfAbsent(
                        output, Template.spanIn(text, part.start() + range.start(), range.end() - range.start())));
        if (!lone && !formula.type().isSingle()) {
            throw notText(formula.type().toString(), part.text());
        }
        return lone || formula.readsOutputs()
                ? new Piece(formula.mentions().withConstants(), part.start(), Optional.of(formula))
                : new Piece(
                        asText(formula.evaluate(Map.of(), false, cost), part.text()), part.start(), Optional.empty());
    }

    /** The value of a formula that is part of a text. */
    public static String asText(@Nullable Object value, String formula) throws Mistake {
        if (value == null || !ValueType.ofData(value).isSingle()) {
            throw notText(value == null ? "null" : ValueType.ofData(value).toString(), formula);
        }
        return Data.scalarText(value);
    }

    public static Mistake notText(String found, String formula) {
        return new Mistake(
                0,
                formula.length(),
                "this gives " + found + ", which cannot be part of a text",
                "Pick one value, or join a list with .join(','). To keep its type, write the ${...} with nothing around it.");
    }
}
