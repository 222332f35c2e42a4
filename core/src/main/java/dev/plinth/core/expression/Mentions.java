package dev.plinth.core.expression;

import static dev.plinth.core.expression.NameChain.holderOf;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.Maps;
import com.google.common.collect.SetMultimap;
import com.google.common.collect.Sets;
import dev.cel.bundle.Cel;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelException;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.schema.Shape;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Finds the variables and outputs that a formula names, and refuses those that do not exist. */
final class Mentions {
    /** A range of the formula. */
    record Range(int start, int end) {}

    private final String source;
    private final CelAbstractSyntaxTree tree;
    private final Scope scope;
    private final Set<String> tested = new HashSet<>();
    private final Cost cost = new Cost();
    private final Set<String> kinds = new TreeSet<>();
    private final Set<String> variables = new LinkedHashSet<>();
    private final Map<OutputReference, Range> outputs = new LinkedHashMap<>();
    private final Map<Range, OutputReference> reads = new TreeMap<>(Comparator.comparing(Range::start));
    private final SetMultimap<OutputReference, String> keys = LinkedHashMultimap.create();
    private boolean testsKeys;
    private final Map<Range, @Nullable Object> constants = new TreeMap<>(Comparator.comparing(Range::start));

    Mentions(String source, CelAbstractSyntaxTree parsed, Scope scope) throws Mistake {
        this.source = source;
        this.tree = parsed;
        this.scope = scope;
        visit(parsed.getExpr(), Set.of(), true);
    }

    static boolean namesKind(CelAbstractSyntaxTree parsed) {
        return CelNavigableExpr.fromExpr(parsed.getExpr())
                .allNodes()
                .anyMatch(node -> isKind(node.expr().identOrDefault().name()));
    }

    Set<String> kinds() {
        return kinds;
    }

    Set<String> variables() {
        return variables;
    }

    /** Without those in a branch that this environment rules out. */
    Map<OutputReference, Range> outputs() {
        return outputs;
    }

    /** The keys that it reads from an output. There are none if it asks whether a key is there, since it may then do without. */
    Set<String> keysOf(OutputReference output) {
        return testsKeys ? Set.of() : keys.get(output);
    }

    /** The formula with the values of {@code env}, {@code project} and the variables in place of their names. */
    String withConstants() {
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (Map.Entry<Range, @Nullable Object> constant : constants.entrySet()) {
            text.append(source, done, constant.getKey().start()).append(CelValues.literal(constant.getValue()));
            done = constant.getKey().end();
        }
        return text.append(source, done, source.length()).toString();
    }

    /** The formula with what each output of an instance stands for in its place. */
    String withoutInstances(Instances instances) throws Mistake {
        StringBuilder text = new StringBuilder();
        int done = 0;
        for (Map.Entry<Range, OutputReference> read : reads.entrySet()) {
            Range range = read.getKey();
            if (instances.isBlueprint(read.getValue().kind())) {
                try {
                    text.append(source, done, range.start()).append(instances.celOf(read.getValue()));
                } catch (Mistake e) {
                    throw e.within(range.end() - range.start()).after(range.start());
                }
                done = range.end();
            }
        }
        return text.append(source, done, source.length()).toString();
    }

    /** {@code local} are the names that loops bind. A branch that is not {@code taken} is checked, but reads nothing. */
    private void visit(CelExpr expr, Set<String> local, boolean taken) throws Mistake {
        Optional<CelExpr> holder = holderOf(expr);
        testsKeys |= expr.selectOrDefault().testOnly()
                || expr.callOrDefault().function().equals("@in");
        if (holder.filter(inner -> globalName(inner, local).equals(Variables.KEY))
                .isPresent()) {
            variable(expr, holder.get(), local, taken);
        } else if (holder.flatMap(NameChain::holderOf)
                .filter(inner -> isKind(globalName(inner, local)))
                .isPresent()) {
            output(expr, holder.get(), local, taken);
        } else if (expr.getKind() == CelExpr.ExprKind.Kind.IDENT) {
            bareName(expr, globalName(expr, local));
        } else if (expr.getKind() == CelExpr.ExprKind.Kind.COMPREHENSION) {
            CelExpr.CelComprehension loop = expr.comprehension();
            Set<String> inside = Sets.union(local, Sets.newHashSet(loop.iterVar(), loop.accuVar()));
            visit(loop.iterRange(), local, taken);
            visit(loop.accuInit(), local, taken);
            for (CelExpr part : List.of(loop.loopCondition(), loop.loopStep(), loop.result())) {
                visit(part, inside, taken);
            }
        } else {
            visitChildren(expr, local, taken);
            if (taken && holder.isPresent()) {
                key(expr, holder.get(), local);
            }
        }
    }

    /** Notes the key, if {@code map} is an output and the key is known offline. */
    private void key(CelExpr member, CelExpr map, Set<String> local) throws Mistake {
        CelExpr manifest = holderOf(map).orElse(map);
        String kind = holderOf(manifest).map(ident -> globalName(ident, local)).orElse("");
        if (isKind(kind)) {
            OutputReference output = new OutputReference(
                    kind,
                    nameOf(manifest, local, true).orElse(""),
                    map.selectOrDefault().field());
            nameOf(member, local, true).ifPresent(key -> keys.put(output, key));
        }
    }

    private void visitChildren(CelExpr expr, Set<String> local, boolean taken) throws Mistake {
        CelExpr.CelCall call = expr.callOrDefault();
        if (call.function().equals("@in")
                && globalName(call.args().get(1), local).equals(Variables.KEY)) {
            known(call.args().get(0), local).ifPresent(name -> tested.add(name.toString()));
        }
        if (!call.function().matches("_\\?_:_|_&&_|_\\|\\|_")) {
            for (CelNavigableExpr child :
                    CelNavigableExpr.fromExpr(expr).children().toList()) {
                visit(child.expr(), local, taken);
            }
            return;
        }
        visit(call.args().get(0), local, taken);
        Optional<Object> condition = taken ? known(call.args().get(0), local) : Optional.empty();
        for (int i = 1; i < call.args().size(); i++) {
            boolean skippedIf = i == 2 || call.function().equals("_||_");
            visit(call.args().get(i), local, taken && !condition.equals(Optional.of(skippedIf)));
        }
    }

    private void bareName(CelExpr ident, String name) throws Mistake {
        if (isKind(name)) {
            checkKind(ident, name);
            throw mistake(
                    rangeOf(ident),
                    "this names no output of a manifest",
                    "Write " + name + ".NAME.OUTPUT, or " + name + "['my-name'].OUTPUT.");
        }
        if (name.equals(Variables.KEY)) {
            variables.addAll(scope.data().keySet());
            constants.put(rangeOf(ident), scope.data());
        } else if (name.equals(Scope.ENV) || name.equals(Scope.PROJECT)) {
            constants.put(rangeOf(ident), scope.values().get(name));
        }
    }

    private void variable(CelExpr member, CelExpr vars, Set<String> local, boolean taken) throws Mistake {
        String name = nameOf(member, local, taken).orElse(null);
        if (name == null) {
            bareName(vars, Variables.KEY);
            return;
        }
        boolean isTest = member.selectOrDefault().testOnly();
        boolean exists = scope.data().containsKey(name);
        if (isTest) {
            tested.add(name);
        }
        if (!exists && !tested.contains(name)) {
            throw mistake(
                    rangeOf(member),
                    "unknown variable " + Excerpt.quote(name),
                    Suggestions.nearest(name, scope.data().keySet())
                            .map(Suggestions::didYouMean)
                            .orElse("Define it under vars, in plinth.yaml or in the environment, which here is "
                                    + scope.env()
                                    + (scope.env().equals(Scope.DEFAULT_ENV) ? ". Choose another with --env." : ".")));
        }
        if (exists) {
            variables.add(name);
        }
        if (exists && !isTest && member.getKind() == CelExpr.ExprKind.Kind.SELECT) {
            constants.put(
                    new Range(rangeOf(vars).start(), rangeOf(member).end()),
                    scope.data().get(name));
        } else {
            constants.put(rangeOf(vars), Maps.filterKeys(scope.data(), name::equals));
        }
    }

    private void output(CelExpr member, CelExpr manifest, Set<String> local, boolean taken) throws Mistake {
        CelExpr ident = holderOf(manifest).orElseThrow();
        String kind = ident.ident().name();
        checkKind(ident, kind);
        kinds.add(kind);
        if (member.getKind() != CelExpr.ExprKind.Kind.SELECT) {
            throw mistake(rangeOf(member), "an output's name follows a dot", "Write " + kind + "['my-name'].OUTPUT.");
        }
        String output = member.select().field();
        Optional<Shape> known = scope.outputs().of(kind);
        if (known.isPresent() && known.get().find(output).isEmpty()) {
            throw mistake(
                    rangeOf(member),
                    kind + " has no output " + Excerpt.quote(output),
                    output.matches("status|outputs")
                            ? "Leave this out: write " + kind + ".NAME.OUTPUT."
                            : Suggestions.hint(output, known.get().names(), "It has"));
        }
        Optional<String> name = nameOf(manifest, local, taken);
        if (taken) {
            OutputReference read = new OutputReference(
                    kind,
                    name.orElseThrow(() -> mistake(
                            rangeOf(manifest),
                            "a manifest's name must be known before anything is deployed",
                            "Make it of text, env, project and vars alone.")),
                    output);
            Range range = new Range(rangeOf(ident).start(), rangeOf(member).end());
            outputs.putIfAbsent(read, range);
            reads.put(range, read);
        }
    }

    private void checkKind(CelExpr ident, String kind) throws Mistake {
        if (scope.outputs().complete() && scope.outputs().of(kind).isEmpty()) {
            Set<String> all = new TreeSet<>(scope.outputs().byKind().keySet());
            throw mistake(
                    rangeOf(ident),
                    "unknown kind " + Excerpt.quote(kind),
                    Suggestions.nearest(kind, Sets.union(all, Set.of(Scope.ENV, Scope.PROJECT, Variables.KEY)))
                            .or(() -> all.stream()
                                    .filter(name -> name.endsWith(kind))
                                    .findFirst())
                            .map(Suggestions::didYouMean)
                            .orElse("`plinth kinds` lists the kinds. For the text ${ itself, write $${."));
        }
    }

    /** The name after the dot or in the brackets, if it is known offline. */
    private Optional<String> nameOf(CelExpr member, Set<String> local, boolean taken) throws Mistake {
        if (member.getKind() == CelExpr.ExprKind.Kind.SELECT) {
            return Optional.of(member.select().field());
        }
        CelExpr key = member.call().args().get(1);
        visit(key, local, taken);
        return known(key, local).filter(String.class::isInstance).map(String.class::cast);
    }

    /** The value of a part that needs no output and no loop's variable. */
    private Optional<Object> known(CelExpr part, Set<String> local) {
        if (CelNavigableExpr.fromExpr(part)
                .allNodes()
                .anyMatch(node -> local.contains(node.expr().identOrDefault().name()))) {
            return Optional.empty();
        }
        try {
            Cel cel = scope.cel(Set.of());
            CelAbstractSyntaxTree checked = cel.check(CelAbstractSyntaxTree.newParsedAst(part, tree.getSource()))
                    .getAst();
            return Optional.of(cel.createProgram(checked).trace(scope.values(), cost.watching(checked)));
        } catch (CelException | IllegalStateException leftToTheWholeFormula) {
            return Optional.empty();
        }
    }

    /** Empty unless it is a bare name that no loop has bound. */
    private static String globalName(CelExpr expr, Set<String> local) {
        String name = expr.identOrDefault().name();
        return local.contains(name) ? "" : name;
    }

    private static boolean isKind(String name) {
        return !name.isEmpty() && Character.isUpperCase(name.charAt(0));
    }

    private Range rangeOf(CelExpr expr) {
        NameChain.Step step = NameChain.stepAt(expr, source, tree);
        return new Range(step.start(), step.start() + Math.max(1, step.name().length()));
    }

    private static Mistake mistake(Range range, String message, String hint) {
        return new Mistake(range.start(), range.end() - range.start(), message, hint);
    }
}
