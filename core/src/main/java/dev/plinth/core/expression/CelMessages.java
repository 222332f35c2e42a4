package dev.plinth.core.expression;

import com.google.common.collect.Sets;
import dev.cel.common.CelErrorCode;
import dev.cel.common.CelException;
import dev.cel.common.CelIssue;
import dev.cel.common.CelSource;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.source.Limits;
import dev.plinth.core.syntax.Data;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Turns the CEL library's complaints about a formula into advice.
 *
 * @param variables what it reads as {@code vars}
 * @param names the other names that it may read
 * @param sees those names, as a sentence
 */
record CelMessages(String source, Map<String, @Nullable Object> variables, Set<String> names, String sees) {
    private static final Pattern UNDECLARED = Pattern.compile("undeclared reference to '([^']*)'");
    private static final Pattern OVERLOAD = Pattern.compile("no matching overload for '([^']*)' applied to '([^']*)'");
    private static final Pattern FAILURE = Pattern.compile("(?s)evaluation error(?: at <input>:([0-9]+))?: (.*)");
    private static final Pattern MISSING_KEY = Pattern.compile("(?s)key '(.*)' is not present in map\\.?");
    private static final Pattern HYPHENATED =
            Pattern.compile("(?<![\\w.'\"])([A-Z]\\w*+)\\.(\\w++(?:-\\w++)++|[0-9]\\w*+)\\.(?=[a-z])");
    private static final Pattern FOREIGN_OPERATOR = Pattern.compile("=|(?i:and|or|not)\\b");
    private static final List<String> FUNCTIONS = List.of(
            "urlEscape",
            "string",
            "int",
            "double",
            "bool",
            "bytes",
            "size",
            "has",
            "contains",
            "startsWith",
            "endsWith",
            "matches",
            "map",
            "filter",
            "exists",
            "all",
            "lowerAscii",
            "upperAscii",
            "replace",
            "split",
            "join",
            "trim",
            "substring",
            "indexOf",
            "distinct",
            "flatten",
            "slice",
            "sort",
            "reverse",
            "base64.encode",
            "base64.decode");

    CelMessages(String source, Scope scope) {
        this(
                source,
                scope.data(),
                Sets.union(
                        Set.of(Scope.ENV, Scope.PROJECT, Variables.KEY),
                        scope.outputs().byKind().keySet()),
                "An expression sees env, project, vars.NAME and KIND.NAME.OUTPUT.");
    }

    /** These would parse as something else, or draw a message that does not name the cause. */
    void refuseSlips() throws Mistake {
        if (source.isBlank()) {
            throw new Mistake(
                    -2,
                    source.length() + 3,
                    "there is nothing between these braces",
                    "For the text ${ itself, write $${.");
        }
        if (source.strip().startsWith("var.")) {
            throw new Mistake(source.indexOf("var."), "var".length(), "unknown name 'var'", "Did you mean 'vars'?");
        }
        for (String variable : variables.keySet()) {
            int at = variable.contains("-") ? source.indexOf("vars." + variable) : -1;
            if (at >= 0) {
                throw new Mistake(
                        at,
                        "vars.".length() + variable.length(),
                        "a name with a hyphen goes in brackets",
                        "Write vars['" + variable + "'].");
            }
        }
        Matcher name = HYPHENATED.matcher(source);
        if (name.find()
                && source.substring(0, name.start())
                                        .chars()
                                        .filter(c -> c == '\'' || c == '"')
                                        .count()
                                % 2
                        == 0) {
            throw new Mistake(
                    name.start(2),
                    name.group(2).length(),
                    "a name with a hyphen, or with a digit first, goes in brackets",
                    "Write " + name.group(1) + "['" + name.group(2) + "'].");
        }
    }

    /** The parser's own words quote the text, which may be a secret that only happens to hold a brace. */
    Mistake ofSyntax(CelIssue issue) {
        if (issue.getMessage().contains("recursion limit")) {
            return new Mistake(Code.LIMIT, 0, source.length(), "this is nested too deeply", "Simplify it.");
        }
        int at = offsetOf(issue);
        return new Mistake(
                at,
                1,
                issue.getMessage().contains("'<EOF>'") ? "the CEL ends too early" : "this is not valid CEL",
                FOREIGN_OPERATOR.matcher(source).region(at, source.length()).lookingAt()
                                || source.strip().startsWith("not ")
                        ? "CEL's operators are ==, !=, &&, || and !."
                        : "Check its brackets, operators and quotes. In a text, write $${ for ${ itself.");
    }

    Mistake ofTypes(CelIssue issue) {
        int at = offsetOf(issue);
        Matcher undeclared = UNDECLARED.matcher(issue.getMessage());
        if (undeclared.find()) {
            String name = undeclared.group(1);
            // CEL places a call at its bracket.
            return source.startsWith("(", at)
                    ? new Mistake(
                            Math.max(0, source.lastIndexOf(name, at)),
                            name.length(),
                            "unknown function " + Excerpt.quote(name),
                            Suggestions.hint(name, FUNCTIONS, "Among the functions are"))
                    : new Mistake(at, name.length(), "unknown name " + Excerpt.quote(name), hintForName(name));
        }
        Matcher overload = OVERLOAD.matcher(issue.getMessage());
        return overload.find()
                ? new Mistake(
                        at,
                        1,
                        Excerpt.quote(overload.group(1).replaceAll("[_@]", "")) + " cannot be applied to "
                                + overload.group(2),
                        overload.group(2).contains("null")
                                ? "Write dyn(null) where the other value has a type."
                                : "Convert a value with string(...), int(...), double(...) or bytes(...).")
                : new Mistake(at, 1, issue.getMessage(), "Check the types of its parts.");
    }

    Mistake ofFailure(Exception failure, boolean costsTooMuch, boolean secret) {
        if (costsTooMuch
                || (failure instanceof CelException cel
                        && cel.getErrorCode() == CelErrorCode.ITERATION_BUDGET_EXCEEDED)) {
            return tooCostly(source);
        }
        Matcher said = FAILURE.matcher(String.valueOf(failure.getMessage()));
        boolean understood = said.matches();
        int at =
                understood && said.group(1) != null ? source.offsetByCodePoints(0, Integer.parseInt(said.group(1))) : 0;
        if (secret || !understood) {
            return new Mistake(
                    at,
                    1,
                    "this cannot be evaluated",
                    secret
                            ? "The reason is not shown, since it may quote a secret."
                            : "Check the values that it reads.");
        }
        Matcher missing = MISSING_KEY.matcher(said.group(2));
        return missing.matches()
                ? new Mistake(
                        at,
                        1,
                        "there is no key " + Excerpt.quote(missing.group(1)),
                        Suggestions.nearest(missing.group(1), keysIn(variables).toList())
                                .filter(near -> !near.equals(missing.group(1)))
                                .map(Suggestions::didYouMean)
                                .orElse("Test for it first, with has(a.b) or 'b' in a."))
                : new Mistake(
                        at,
                        1,
                        "this cannot be evaluated: "
                                + said.group(2).replaceFirst("^For input string: (.*)", "$1 is not a number"),
                        "Check the values that it reads.");
    }

    static Mistake tooCostly(String formula) {
        return new Mistake(
                Code.LIMIT,
                0,
                formula.length(),
                "this expression costs too much to evaluate",
                "Its loops may take " + Limits.FORMULA_ITERATIONS + " turns, and its steps may make "
                        + Limits.EXPRESSION_COST + " characters in all.");
    }

    private String hintForName(String name) {
        if (variables.containsKey(name)) {
            return "Did you mean 'vars." + name + "'?";
        }
        return Suggestions.nearest(name, names).map(Suggestions::didYouMean).orElse(sees + " Text goes in quotes.");
    }

    private static Stream<String> keysIn(@Nullable Object data) {
        return Data.mapAt(data).entrySet().stream()
                .flatMap(entry -> Stream.concat(Stream.of(entry.getKey()), keysIn(entry.getValue())));
    }

    int offsetOf(CelIssue issue) {
        int codePoints = CelSource.newBuilder(source)
                .build()
                .getLocationOffset(issue.getSourceLocation())
                .orElse(0);
        return source.offsetByCodePoints(
                0, Math.max(0, Math.min(codePoints, source.codePointCount(0, source.length()))));
    }
}
