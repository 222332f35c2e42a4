package dev.plinth.core.blueprint;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import dev.plinth.core.expression.CelValues;
import dev.plinth.core.expression.Mistake;
import dev.plinth.core.expression.TypedFormula;
import dev.plinth.core.expression.Vocabulary;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Json;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The CEL in one pair of a blueprint's braces. It is evaluated for each instance. Where that needs an output, it is written anew as an
 * ordinary formula, with the inputs' values and the children's names in it, so that nothing later knows of blueprints.
 */
final class BlueprintFormula {
    private static final Pattern TEST_START = Pattern.compile("\\bhas\\s*\\(\\s*$");
    private static final Pattern TEST_END = Pattern.compile("\\s*+\\)");
    private static final Pattern OUTPUT = Pattern.compile("\\s*+\\.\\s*+(?<output>\\w++)");
    private static final Pattern KEY_AND_OUTPUT = Pattern.compile(
            "\\s*+(?:\\[(?<cel>(?:[^\\[\\]]|\\[(?:[^\\[\\]]|\\[[^\\[\\]]*+])*+])++)]|\\.\\s*+(?<key>\\w++))" + OUTPUT);

    /** An output of another child. One that repeats has a {@code key}, or has CEL between {@code keyStart} and {@code keyEnd}. */
    private record Read(
            int start,
            int end,
            Sibling child,
            String output,
            Optional<String> key,
            int keyStart,
            int keyEnd,
            Optional<BlueprintFormula> keyCel) {}

    private record Replacement(int end, String text) {}

    private final TypedFormula formula;
    private final String source;
    private final List<InputPath> paths = new ArrayList<>();
    private final List<Read> reads = new ArrayList<>();

    BlueprintFormula(String source, BlueprintNames names) throws Mistake {
        this.source = source;
        this.formula = new TypedFormula(source, names.vocabulary(), names::withKinds);
        for (Map.Entry<Integer, String> name : formula.names().entrySet()) {
            Sibling child = names.siblings().get(name.getValue());
            if (child != null) {
                reads.add(readAt(name.getKey(), child, names));
            } else if (BlueprintNames.GIVEN.contains(name.getValue())) {
                paths.add(InputPath.at(name.getKey(), name.getValue(), source));
            }
        }
    }

    TypedFormula typed() {
        return formula;
    }

    /** Whether it is an input, or a part of one, and nothing else. */
    boolean isBareInput() {
        return paths.size() == 1 && isWhole(paths.get(0).start(), paths.get(0).end());
    }

    /** Whether it hands on all the inputs at once. */
    boolean readsAllInputs() {
        return paths.stream()
                .anyMatch(path ->
                        path.root().equals(Bindings.INPUTS) && path.steps().isEmpty());
    }

    boolean readsOutputs() {
        return !reads.isEmpty() || formula.names().values().stream().anyMatch(BlueprintNames::isKind);
    }

    /** Where the instance has the inputs that it reads.  */
    List<Span> causes(Bindings bindings) {
        List<Span> places = new ArrayList<>(paths.size());
        for (InputPath path : paths) {
            InputPath.Reached reached = path.follow(bindings);
            if (!reached.isAbsent()) {
                reached.value().place().ifPresent(place -> places.add(place.span()));
            }
        }
        return places;
    }

    /** What it gives. {@code waits} says that it needs an output, and otherwise no value means {@code omit()}. */
    record Result(Optional<Given> value, boolean waits) {}

    Result evaluate(Bindings bindings) throws Mistake {
        if (isBareInput()) {
            InputPath.Reached reached = paths.get(0).follow(bindings);
            if (reached.whole()) {
                return new Result(Optional.of(reached.value()), false);
            }
            // A map that lacks the key is an error, which CEL finds.
            if (reached.value().value() instanceof Given.Fields fields
                    && fields.shape().isPresent()) {
                return new Result(Optional.empty(), false);
            }
        }
        Optional<Object> result =
                bareRead().isPresent() ? Optional.empty() : formula.evaluate(bindings::find, bindings.cost(), false);
        try {
            return result.isEmpty()
                    ? new Result(Optional.empty(), true)
                    : new Result(Given.ofCel(result.get(), 0), false);
        } catch (Mistake e) {
            throw e.within(source.length());
        }
    }

    /** The {@code valueFrom} that says the same, as plain data, if it is one output of a child and nothing else. */
    Optional<Object> toReference(Bindings bindings) {
        return bareRead()
                .flatMap(read -> keyOf(read, bindings)
                        .map(key -> Map.of(
                                "valueFrom",
                                Json.object(
                                        "kind", read.child().kindInCel(),
                                        "name", bindings.children().nameOf(read.child(), key),
                                        "fieldPath", "status.outputs." + protoNameOf(read)))));
    }

    /** The ordinary formula that gives the same. */
    String toOrdinary(Bindings bindings) throws Mistake {
        SortedMap<Integer, Replacement> replacements = new TreeMap<>();
        for (InputPath path : paths) {
            try {
                replace(path, bindings, replacements);
            } catch (Mistake e) {
                throw e.within(path.end() - path.start()).after(path.start());
            }
        }
        reads.forEach(read -> replace(read, bindings, replacements));
        Maps.filterValues(formula.names(), Vocabulary.OMIT::equals)
                .keySet()
                .forEach(start ->
                        replacements.put(start, new Replacement(source.indexOf(')', start) + 1, "dyn(null)")));
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (Map.Entry<Integer, Replacement> replacement : replacements.entrySet()) {
            if (replacement.getKey() >= done) {
                text.append(source, done, replacement.getKey())
                        .append(replacement.getValue().text());
                done = replacement.getValue().end();
            }
        }
        return text.append(source, done, source.length()).toString();
    }

    private void replace(InputPath path, Bindings bindings, Map<Integer, Replacement> replacements) throws Mistake {
        InputPath.Reached reached = path.follow(bindings);
        Matcher testStart = TEST_START.matcher(source).region(0, path.start());
        Matcher testEnd = TEST_END.matcher(source).region(path.end(), source.length());
        if ((reached.whole() || reached.isAbsent()) && testStart.find() && testEnd.lookingAt()) {
            replacements.put(testStart.start(), new Replacement(testEnd.end(), Boolean.toString(reached.whole())));
        } else {
            replacements.put(
                    path.start(),
                    reached.isAbsent()
                            ? new Replacement(path.end(), "dyn(null)")
                            : new Replacement(reached.end(), reached.value().toCelText()));
        }
    }

    private void replace(Read read, Bindings bindings, Map<Integer, Replacement> replacements) {
        UnaryOperator<String> output =
                name -> read.child().kindInCel() + "[" + CelValues.literal(name) + "]." + read.output();
        Optional<String> key = keyOf(read, bindings);
        if (key.isPresent()) {
            replacements.put(
                    read.start(),
                    new Replacement(read.end(), output.apply(bindings.children().nameOf(read.child(), key.get()))));
            return;
        }
        // A loop chooses the key, but each manifest that an expression reads must be named in it.
        String all = bindings.children().byKey(read.child()).entrySet().stream()
                .map(child -> CelValues.literal(child.getKey()) + ": " + output.apply(child.getValue()))
                .collect(joining(", ", "{", "}["));
        replacements.put(read.start(), new Replacement(read.keyStart(), all));
        replacements.put(read.keyEnd(), new Replacement(read.end(), "]"));
    }

    private Optional<Read> bareRead() {
        return reads.stream().findFirst().filter(read -> isWhole(read.start(), read.end()));
    }

    private boolean isWhole(int start, int end) {
        return source.substring(0, start).isBlank() && source.substring(end).isBlank();
    }

    private static String protoNameOf(Read read) {
        return read.child()
                .kind()
                .flatMap(kind -> Shape.of(kind.outputs()).find(read.output()))
                .map(output -> output.field().getName())
                .orElse(read.output());
    }

    private static Optional<String> keyOf(Read read, Bindings bindings) {
        try {
            return read.keyCel().isEmpty()
                    ? read.key()
                    : read.keyCel()
                            .get()
                            .evaluate(bindings)
                            .value()
                            .map(Given::value)
                            .filter(String.class::isInstance)
                            .map(String.class::cast);
        } catch (Mistake leftToTheWholeFormula) {
            return Optional.empty();
        }
    }

    private Read readAt(int start, Sibling child, BlueprintNames names) throws Mistake {
        String name = child.celName();
        Matcher rest = (child.repeats() ? KEY_AND_OUTPUT : OUTPUT)
                .matcher(source)
                .region(start + name.length(), source.length());
        if (!rest.lookingAt()) {
            throw new Mistake(
                    start,
                    name.length(),
                    "this names no output of the child " + child.id().text(),
                    "Write " + name + (child.repeats() ? "[KEY]" : "") + ".OUTPUT. For its name, write names." + name
                            + ".");
        }
        if (!child.repeats() || rest.group("cel") == null) {
            return new Read(
                    start,
                    rest.end(),
                    child,
                    rest.group("output"),
                    Optional.of(child.repeats() ? rest.group("key") : ""),
                    0,
                    0,
                    Optional.empty());
        }
        int keyStart = rest.start("cel");
        int keyEnd = rest.end("cel");
        return new Read(
                start,
                rest.end(),
                child,
                rest.group("output"),
                Optional.empty(),
                keyStart,
                keyEnd,
                keyBetween(keyStart, keyEnd, names));
    }

    /** Nothing if it reads a variable of one of this formula's loops. */
    private Optional<BlueprintFormula> keyBetween(int start, int end, BlueprintNames names) {
        try {
            return Optional.of(new BlueprintFormula(source.substring(start, end), names))
                    .filter(key -> key.formula.names().size()
                            == formula.names().subMap(start, end).size());
        } catch (Mistake unknownName) {
            return Optional.empty();
        }
    }
}
