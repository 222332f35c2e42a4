package dev.plinth.core.rules;

import build.buf.validate.Rule;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Why CEL could not evaluate a rule on a value, in words of our own: the library's may quote a secret.
 *
 * @param complaint follows the value's name, as in "is not a duration"
 * @param culprit the fields from {@code this} to the value that failed, where the expression shows them
 */
public record RuleFailure(Rule rule, String complaint, String hint, List<String> culprit) {
    /** {@code site} matches the expression up to the sign at which it failed, and {@code said} the library's words. */
    private record Cause(String site, String said, String complaint, String hint) {
        boolean fits(String failedAt, String message) {
            return Pattern.compile(site + "$").matcher(failedAt).find()
                    && Pattern.compile(said).matcher(message).lookingAt();
        }
    }

    private static final Pattern FAILURE =
            Pattern.compile("(?s)CelEvaluationException: (?:evaluation error(?: at <input>:([0-9]+))?: )?(.*)");
    private static final String FIELDS = "this((?:\\.\\w++(?!\\())*+)";

    /** CEL places a call at its bracket, and an operator at its sign. */
    private static final Pattern OPERAND_AFTER = Pattern.compile("[(/%]\\s*" + FIELDS + "(?![.\\[])");

    private static final Pattern OPERAND_BEFORE = Pattern.compile(FIELDS + "\\s*$");

    private static final List<Cause> CAUSES = List.of(
            new Cause("\\bduration\\(", "", "is not a duration", "Write it like 90s or 1h30m."),
            new Cause("\\btimestamp\\(", "", "is not a timestamp", "Write it like 2030-01-31T12:00:00Z."),
            new Cause("", "\\w+ (overflow|is out of range)", "is out of range", ""),
            new Cause("\\buint\\(", "", "is not a whole number from 0 up", "Write it in decimal digits."),
            new Cause("\\bint\\(", "", "is not a whole number", "Write it in decimal digits."),
            new Cause("\\bdouble\\(", "", "is not a number", "Write it in decimal digits."),
            new Cause("\\bbool\\(", "", "is not true or false", "Write true or false."),
            new Cause("", "/ by zero", "is zero, and a rule divides by it", "Use another number."),
            new Cause("", "failed to compile regex", "is not a regular expression", "Check its brackets."),
            new Cause("", "(\\w+ failure: )?(Index out of|Range \\[)", "is too short for a rule that reads it", ""),
            new Cause("[\\[.]", "", "lacks a key that a rule reads", ""));

    /** {@code said} is protovalidate's message. */
    static RuleFailure of(Rule rule, String said) {
        String expression = rule.getExpression();
        Matcher failure = FAILURE.matcher(said);
        boolean understood = failure.find();
        int at = understood && failure.group(1) != null
                ? expression.offsetByCodePoints(0, Integer.parseInt(failure.group(1)))
                : 0;
        String site = expression.substring(0, at == 0 ? 0 : at + 1);
        Optional<Cause> cause = CAUSES.stream()
                .filter(known -> understood && known.fits(site, failure.group(2)))
                .findFirst();
        return new RuleFailure(
                rule,
                cause.map(Cause::complaint).orElse("is not of the form that a rule needs"),
                cause.map(Cause::hint).filter(hint -> !hint.isEmpty()).orElseGet(() -> demand(rule)),
                culprit(expression, at));
    }

    private static String demand(Rule rule) {
        return "The rule is: " + rule.getMessage().lines().findFirst().orElse(rule.getExpression()) + ".";
    }

    private static List<String> culprit(String expression, int at) {
        Matcher after = OPERAND_AFTER.matcher(expression.substring(at));
        Matcher before = OPERAND_BEFORE.matcher(expression.substring(0, at));
        String fields = after.lookingAt() ? after.group(1) : before.find() ? before.group(1) : "";
        return fields.isEmpty() ? List.of() : List.of(fields.substring(1).split("\\.", -1));
    }
}
