package dev.plinth.kubernetes.common;

import com.google.protobuf.Struct;
import com.google.protobuf.Value;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.GoYaml;
import dev.plinth.core.syntax.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds what would not reach a chart as it was written, in a spec's {@code values} and {@code secretValues}. */
public final class HelmValueChecks {
    /** From here on Go prints a float with an exponent, and every number reaches Helm as a float. */
    private static final double FIRST_WITH_EXPONENT = 1e6;

    private static final Pattern SWITCH = Pattern.compile("(?i)[a-z]*enabled?|create");
    private static final Pattern SECRET =
            Pattern.compile("(?i)(?!existing).*(?:password|passphrase|token|(?:api|private|secret_?access)_?key)");

    private final Findings findings;
    private final boolean takesNulls;
    private final Map<List<String>, Claim> claims = new HashMap<>();

    /** The field that first set a value, or something inside it. */
    private record Claim(FieldPath by, boolean isObject) {}

    private HelmValueChecks(Findings findings, boolean takesNulls) {
        this.findings = findings;
        this.takesNulls = takesNulls;
    }

    /** For values that go to {@link HelmValues#merge} with no look at the chart. A null is then refused. */
    public static void run(Struct values, Set<String> secretKeys, Findings findings) {
        check(values, secretKeys, Set.of(), new HelmValueChecks(findings, false));
    }

    /** For {@code GivenValues}. {@code declared} are the keys at the top of the chart's own values. */
    public static void run(Struct values, Set<String> secretKeys, Set<String> declared, Findings findings) {
        check(values, secretKeys, declared, new HelmValueChecks(findings, true));
    }

    public static boolean namesSecret(String key) {
        return SECRET.matcher(key).matches();
    }

    private static void check(Struct values, Set<String> secretKeys, Set<String> declared, HelmValueChecks checks) {
        values.getFieldsMap().forEach((key, value) -> {
            FieldPath path = Manifest.SPEC.key("values").key(key);
            List<String> steps = DottedKey.steps(DottedKey.settled(key, declared));
            checks.claimDotted(steps, value, path);
            checks.checkMember(steps.get(steps.size() - 1), value, path);
        });
        for (String key : secretKeys) {
            checks.claimDotted(
                    DottedKey.steps(DottedKey.settled(key, declared)),
                    Data.toValue(""),
                    FieldPath.parse("spec.secretValues").key(key));
        }
    }

    private void claimDotted(List<String> steps, Value value, FieldPath path) {
        if (steps.stream().anyMatch(step -> step.isEmpty() || step.contains("["))) {
            error(
                    path,
                    path.leaf() + " is not a dotted path of keys",
                    "Write it like image.tag. A list can only be set as a whole.");
            return;
        }
        if (isTooDeep(steps, path)) {
            return;
        }
        for (int depth = 1; depth < steps.size(); depth++) {
            if (!claim(steps.subList(0, depth), true, path)) {
                return;
            }
        }
        claimAll(steps, value, path);
    }

    private void claimAll(List<String> steps, Value value, FieldPath path) {
        if (!isTooDeep(steps, path) && claim(steps, value.hasStructValue(), path)) {
            value.getStructValue()
                    .getFieldsMap()
                    .forEach((key, inner) -> claimAll(
                            Stream.concat(steps.stream(), Stream.of(key)).toList(), inner, path.key(key)));
        }
    }

    private boolean isTooDeep(List<String> steps, FieldPath path) {
        if (steps.size() > Data.DEEPEST) {
            findings.problems()
                    .error(
                            Code.LIMIT,
                            path.locate(findings.manifest().document()).key(),
                            path.toString(),
                            "values are nested more than " + Data.DEEPEST + " deep",
                            "Each dot of a key counts as a level.");
        }
        return steps.size() > Data.DEEPEST;
    }

    private boolean claim(List<String> steps, boolean isObject, FieldPath path) {
        Claim first = claims.putIfAbsent(steps, new Claim(path, isObject));
        if (first == null || (first.isObject() && isObject)) {
            return true;
        }
        Span other = findings.manifest().spanOf(first.by());
        boolean sameFile =
                other.source().equals(findings.manifest().spanOf(path).source());
        error(
                path,
                "the value " + Excerpt.quote(String.join(".", steps)) + " is also set "
                        + (sameFile ? "on line " + other.line() : "at " + other),
                sameFile
                        ? "Keep one of the two."
                        : "To override an environment's value, write its key in the same form: dotted or nested.");
        return false;
    }

    private void checkMember(String key, Value value, FieldPath path) {
        if (value.hasNullValue() && !takesNulls) {
            error(
                    path,
                    path.leaf() + " is null, which the Kubernetes provider drops, so the chart's default would stay",
                    "Remove it to keep the default, or override that with false, \"\" or [].");
        } else if (value.getStringValue().equals("false") && SWITCH.matcher(key).matches()) {
            warn(
                    path,
                    path.leaf() + " is the text \"false\", which a template takes as true",
                    "Remove the quotes, unless the chart asks for text.");
        } else if (!value.getStringValue().isEmpty()
                && namesSecret(key)
                && written(path).filter(Node::isDeferred).isEmpty()) {
            written(path).ifPresent(Node::hide);
            warn(
                    path,
                    path.leaf() + " looks like a secret, but values are shown in plans and stored unencrypted",
                    "Move it to secretValues.");
        } else {
            checkValue(value, path);
        }
    }

    /** Kubernetes has a valueFrom too, but no name directly in it. */
    private static boolean isOurs(Struct object) {
        return object.getFieldsCount() == 1
                && (member(object, "fromEnv").hasStringValue()
                        || member(object, "fromFile").hasStringValue()
                        || member(object, "fromSops").hasStructValue()
                        || Data.of(member(member(object, "valueFrom").getStructValue(), "name")) != null);
    }

    private static Value member(Struct object, String key) {
        return object.getFieldsOrDefault(key, Value.getDefaultInstance());
    }

    private void checkValue(Value value, FieldPath path) {
        if (isOurs(value.getStructValue())) {
            warn(
                    path,
                    path.leaf() + " is sent as it stands: nothing is looked up inside values",
                    "Move it to secretValues, which takes fromEnv, fromFile, fromSops and valueFrom. An output can also stand here, as {$expr: \"${KIND.NAME.OUTPUT}\"}.");
            return;
        }
        value.getStructValue().getFieldsMap().forEach((key, inner) -> checkMember(key, inner, path.key(key)));
        List<Value> items = value.getListValue().getValuesList();
        for (int i = 0; i < items.size(); i++) {
            checkValue(items.get(i), path.item(i));
        }
        if (GoYaml.isBoolean(value.getStringValue())
                && written(path).orElse(null) instanceof Node.Scalar scalar
                && scalar.style() == Node.Style.PLAIN) {
            warn(
                    path,
                    path.leaf() + " is sent as text, although Helm would read it as a boolean in a values file",
                    "Write true or false, or quote it.");
        }
        if (Math.abs(value.getNumberValue()) >= FIRST_WITH_EXPONENT) {
            warn(
                    path,
                    path.leaf() + " reaches Helm as a float, which a template prints with an exponent, as in 1e+06",
                    "Quote it, unless the chart passes it through int, toYaml or toJson.");
        }
    }

    private Optional<Node> written(FieldPath path) {
        return Optional.ofNullable(path.locate(findings.manifest().document()).value());
    }

    private void error(FieldPath path, String message, String hint) {
        findings.problems()
                .error(Code.INVALID_CONTENT, findings.manifest().spanOf(path), path.toString(), message, hint);
    }

    private void warn(FieldPath path, String message, String hint) {
        findings.problems()
                .warning(Code.INVALID_CONTENT, findings.manifest().spanOf(path), path.toString(), message, hint);
    }
}
