package dev.plinth.core.expression;

import com.google.common.collect.Sets;
import com.google.protobuf.Descriptors.FieldDescriptor;
import dev.cel.common.CelAbstractSyntaxTree;
import dev.cel.common.CelIssue;
import dev.cel.common.CelValidationException;
import dev.cel.common.ast.CelExpr;
import dev.cel.common.navigation.CelNavigableExpr;
import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelType;
import dev.cel.common.types.SimpleType;
import dev.cel.runtime.CelEvaluationException;
import dev.cel.runtime.CelRuntime;
import dev.cel.runtime.CelVariableResolver;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Types;
import dev.plinth.core.source.Limits;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** CEL that is checked once against a {@link Vocabulary}, and then run with many values. */
public final class TypedFormula {
    private static final Pattern UNDEFINED = Pattern.compile("undefined field '([^']*)'");

    /** One {@code a.b} or {@code has(a.b)}, where {@code a} has the fields of a proto. {@code start} is that of the name. */
    public record FieldRead(Property field, int start, boolean isTest) {}

    private final String source;
    private final Vocabulary vocabulary;
    private final SortedMap<Integer, String> namesByStart = new TreeMap<>();
    private final CelAbstractSyntaxTree tree;
    private final CelRuntime.Program program;
    private final Map<Long, CelExpr> calls;

    public TypedFormula(String source, Vocabulary vocabulary) throws Mistake {
        this(source, vocabulary, used -> vocabulary);
    }

    /** {@code widened} may declare more of the names that it uses, as kinds are declared only where they are named. */
    public TypedFormula(String source, Vocabulary usual, Function<Set<String>, Vocabulary> widened) throws Mistake {
        this.source = source;
        CelAbstractSyntaxTree parsed = parse(source, usual.messagesOf(source));
        findNames(parsed, parsed.getExpr(), Set.of());
        this.vocabulary = widened.apply(Set.copyOf(namesByStart.values()));
        vocabulary.types().startCheck();
        try {
            this.tree = vocabulary.cel().check(parsed).getAst();
            this.program = Vocabulary.shared().createProgram(tree);
        } catch (CelValidationException e) {
            throw explain(e.getErrors().get(0));
        } catch (CelEvaluationException e) {
            throw usual.messagesOf(source).ofFailure(e, false, false);
        }
        this.calls = Cost.callsIn(tree);
        checkChoices();
        checkPatterns();
    }

    /** For a value such as {@code when}, which is CEL with no braces around it. */
    public static TypedFormula condition(String source, Vocabulary vocabulary) throws Mistake {
        TypedFormula formula = new TypedFormula(source, vocabulary);
        if (!Set.of(CelKind.BOOL, CelKind.DYN).contains(formula.type().kind())) {
            throw formula.notACondition();
        }
        return formula;
    }

    public CelType type() {
        return tree.getResultType();
    }

    /** The names that it reads and no loop of its own binds, by where each starts. A call of {@code omit} counts too. */
    public SortedMap<Integer, String> names() {
        return namesByStart;
    }

    public FormulaWords words() {
        return new FormulaWords(source, tree, namesByStart.keySet());
    }

    public List<FieldRead> fieldsRead() {
        return words().nodes()
                .flatMap(expr -> fieldAt(expr).stream()
                        .map(field -> new FieldRead(
                                field,
                                Math.max(0, source.indexOf(expr.select().field(), offsetOf(tree, expr))),
                                expr.select().testOnly())))
                .toList();
    }

    /** Nothing if it needs a value that is {@link LazyData.NotKnown}. With {@code secret}, a failure says nothing about the values. */
    public Optional<Object> evaluate(CelVariableResolver values, Cost cost, boolean secret) throws Mistake {
        try {
            Object result = program.trace(values, cost.watching(calls));
            cost.charge(result);
            return Optional.of(result);
        } catch (CelEvaluationException | IllegalStateException | LazyData.NotKnown e) {
            if (LazyData.NotKnown.caused(e)) {
                return Optional.empty();
            }
            throw vocabulary.messagesOf(source).ofFailure(e, cost.isSpent(), secret);
        }
    }

    /** The same for a {@link #condition}. */
    public Optional<Boolean> holds(CelVariableResolver values, Cost cost, boolean secret) throws Mistake {
        Optional<Object> result = evaluate(values, cost, secret);
        if (result.filter(value -> !(value instanceof Boolean)).isPresent()) {
            throw notACondition();
        }
        return result.map(Boolean.class::cast);
    }

    private Mistake notACondition() {
        return new Mistake(
                0,
                source.length(),
                "this must give true or false",
                "Compare it with something, or test it with has(...).");
    }

    private static CelAbstractSyntaxTree parse(String source, CelMessages messages) throws Mistake {
        if (source.length() > Limits.FORMULA_CHARS) {
            throw new Mistake(
                    Code.LIMIT, 0, 1, "this CEL is longer than " + Limits.FORMULA_CHARS + " characters", "Split it.");
        }
        if (source.strip().startsWith("${")) {
            throw new Mistake(source.indexOf('$'), 2, "this is CEL already", "Leave out the ${ and the }.");
        }
        messages.refuseSlips();
        try {
            return Vocabulary.shared().parse(source).getAst();
        } catch (CelValidationException e) {
            throw messages.ofSyntax(e.getErrors().get(0));
        }
    }

    private Mistake explain(CelIssue issue) {
        CelMessages messages = vocabulary.messagesOf(source);
        Matcher undefined = UNDEFINED.matcher(issue.getMessage());
        if (!undefined.find()) {
            return messages.ofTypes(issue);
        }
        String field = undefined.group(1);
        return new Mistake(
                Math.max(0, source.indexOf(field, messages.offsetOf(issue))),
                field.length(),
                "unknown field " + Excerpt.quote(field),
                vocabulary.types().hintFor(field));
    }

    private void findNames(CelAbstractSyntaxTree parsed, CelExpr expr, Set<String> local) {
        if (expr.getKind() == CelExpr.ExprKind.Kind.COMPREHENSION) {
            CelExpr.CelComprehension loop = expr.comprehension();
            findNames(parsed, loop.iterRange(), local);
            findNames(parsed, loop.accuInit(), local);
            Set<String> inside = Sets.union(local, Sets.newHashSet(loop.iterVar(), loop.accuVar()));
            findNames(parsed, loop.loopStep(), inside);
            findNames(parsed, loop.result(), inside);
        } else if (expr.callOrDefault().function().equals(Vocabulary.OMIT)) {
            namesByStart.put(source.lastIndexOf(Vocabulary.OMIT, offsetOf(parsed, expr)), Vocabulary.OMIT);
        } else if (expr.getKind() != CelExpr.ExprKind.Kind.IDENT) {
            CelNavigableExpr.fromExpr(expr).children().forEach(child -> findNames(parsed, child.expr(), local));
        } else if (!local.contains(expr.ident().name())
                && source.startsWith(expr.ident().name(), offsetOf(parsed, expr))) {
            namesByStart.put(offsetOf(parsed, expr), expr.ident().name());
        }
    }

    /** A choice is text to CEL, so a mistyped one would only make a comparison false. */
    private void checkChoices() throws Mistake {
        for (FormulaWords.Comparison comparison : words().comparisons().toList()) {
            List<String> choices = comparison.sides().stream()
                    .flatMap(side -> choicesAt(side).stream())
                    .toList();
            for (FormulaWords.Word word : comparison.texts()) {
                if (!choices.isEmpty() && !choices.contains(word.text())) {
                    throw word.mistake(
                            Excerpt.quote(word.text()) + " is not one of this field's choices",
                            Suggestions.hint(word.text(), choices, "The choices are"));
                }
            }
        }
    }

    /** CEL compiles one only as it runs, which would blame the manifest. */
    private void checkPatterns() throws Mistake {
        for (FormulaWords.Word pattern : words().patterns()) {
            try {
                var unused = com.google.re2j.Pattern.compile(pattern.text());
            } catch (com.google.re2j.PatternSyntaxException e) {
                throw pattern.mistake("this is no regular expression: " + e.getDescription(), "The syntax is RE2's.");
            }
        }
    }

    private List<String> choicesAt(CelExpr expr) {
        return expr.getKind() != CelExpr.ExprKind.Kind.SELECT
                ? List.of()
                : fieldAt(expr)
                        .map(TypedFormula::choicesOf)
                        .orElseGet(() -> vocabulary
                                .types()
                                .choicesOf(
                                        typeOf(expr.select().operand()),
                                        expr.select().field()));
    }

    private static List<String> choicesOf(Property field) {
        if (field.isMap()) {
            return List.of();
        }
        return field.element().getJavaType() == FieldDescriptor.JavaType.ENUM
                ? Types.choices(field.element().getEnumType())
                : field.rules().getString().getInList();
    }

    private Optional<Property> fieldAt(CelExpr expr) {
        return expr.getKind() != CelExpr.ExprKind.Kind.SELECT
                ? Optional.empty()
                : vocabulary
                        .types()
                        .shapeOf(typeOf(expr.select().operand()))
                        .flatMap(shape -> shape.find(expr.select().field()));
    }

    private CelType typeOf(CelExpr expr) {
        return tree.getType(expr.id()).orElse(SimpleType.DYN);
    }

    private int offsetOf(CelAbstractSyntaxTree any, CelExpr expr) {
        return FormulaWords.offsetOf(source, any, expr);
    }
}
