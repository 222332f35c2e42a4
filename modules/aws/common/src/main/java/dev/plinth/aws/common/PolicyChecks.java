package dev.plinth.aws.common;

import dev.plinth.aws.common.PolicyDocument.Use;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Data;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds one policy to IAM's grammar. A finding about a value that waits for an output is dropped, and made again once that is known. */
final class PolicyChecks {
    private static final List<String> OF_A_POLICY = List.of("Version", "Id", "Statement");
    private static final List<String> OF_A_STATEMENT = List.of(
            "Sid",
            "Effect",
            "Principal",
            "NotPrincipal",
            "Action",
            "NotAction",
            "Resource",
            "NotResource",
            "Condition");
    private static final List<String> PRINCIPALS = List.of("AWS", "Service", "Federated", "CanonicalUser");
    private static final List<String> OPERATORS = List.of("""
            StringEquals StringNotEquals StringEqualsIgnoreCase StringNotEqualsIgnoreCase StringLike StringNotLike
            NumericEquals NumericNotEquals NumericLessThan NumericLessThanEquals NumericGreaterThan NumericGreaterThanEquals
            DateEquals DateNotEquals DateLessThan DateLessThanEquals DateGreaterThan DateGreaterThanEquals
            Bool BinaryEquals IpAddress NotIpAddress ArnEquals ArnNotEquals ArnLike ArnNotLike Null""".split("\\s+", -1));

    private static final Pattern OPERATOR = Pattern.compile("(?s)(?:ForAllValues:|ForAnyValue:)?(.*?)(?:IfExists)?");
    private static final Pattern ACTION = Pattern.compile("\\*|[A-Za-z0-9-]+:[\\w*?-]+");
    private static final Pattern RESOURCE = Pattern.compile("\\*|arn:.+");

    /** AWS shows a principal that was deleted by its unique id. */
    private static final Pattern AWS_PRINCIPAL = Pattern.compile("\\*|[0-9]{12}|arn:[^*?]+|A[A-Z0-9]{15,}");

    private final Use use;
    private final Findings findings;
    private final Set<String> sids = new HashSet<>();

    PolicyChecks(Use use, Findings findings) {
        this.use = use;
        this.findings = findings;
    }

    void document(Map<String, @Nullable Object> policy, FieldPath path) {
        boolean wellSpelt = keys(policy, OF_A_POLICY, "an element of a policy", path);
        choice(policy, "Version", List.of(PolicyDocument.VERSION, PolicyDocument.FIRST_VERSION), path);
        if (policy.containsKey("Id")) {
            text(policy.get("Id"), path.key("Id"), (id, at) -> {});
        }
        if (policy.containsKey("Statement")) {
            each(policy.get("Statement"), path.key("Statement"), this::statement);
        } else if (wellSpelt) {
            error(path, "the policy has no Statement", "Add a list of them, each with an Effect and an Action.");
        }
    }

    private void statement(@Nullable Object written, FieldPath path) {
        if (!(written instanceof Map)) {
            error(path, "a statement must be an object", "Give it an Effect and an Action.");
            return;
        }
        Map<String, @Nullable Object> statement = Data.mapAt(written);
        // A misspelt element would be reported again as a missing one.
        if (keys(statement, OF_A_STATEMENT, "an element of a statement", path)) {
            requireElements(statement, path);
        }
        choice(statement, "Effect", List.of("Allow", "Deny"), path);
        statement.forEach((element, value) -> element(element, value, path.key(element)));
        Stream.of("Principal", "Action", "Resource")
                .filter(element -> statement.containsKey(element) && statement.containsKey("Not" + element))
                .forEach(element -> error(
                        path.key("Not" + element),
                        "a statement cannot have both " + element + " and Not" + element,
                        "Keep one of them."));
        if (use != Use.IDENTITY && Audience.isAnyone(statement)) {
            findings.warning(
                    path.key(statement.containsKey("Principal") ? "Principal" : "NotPrincipal")
                            .toString(),
                    "this statement is open to anyone",
                    Audience.HOW_TO_NARROW);
        }
    }

    private void requireElements(Map<String, @Nullable Object> statement, FieldPath path) {
        if (!statement.containsKey("Effect")) {
            error(path, "the statement has no Effect", "Add Effect: Allow, or Effect: Deny.");
        }
        if (lacks(statement, "Action")) {
            error(path, "the statement has no Action", "Add one or a list, each as SERVICE:Name.");
        }
        if (use != Use.IDENTITY && lacks(statement, "Principal")) {
            error(path, "the statement has no Principal", "Say whom it is about, as in Principal: {AWS: ARN}.");
        }
        if (use == Use.IDENTITY && lacks(statement, "Resource")) {
            error(path, "the statement has no Resource", "Add an ARN, a list of them, or \"*\".");
        }
        if (use == Use.RESOURCE && lacks(statement, "Resource")) {
            findings.warning(
                    path.toString(),
                    "the statement has no Resource, so it may apply to nothing",
                    "Add Resource: \"*\", which here means only what has this policy.");
        }
    }

    private void element(String name, @Nullable Object value, FieldPath path) {
        switch (name) {
            case "Sid" -> text(value, path, this::sid);
            case "Action", "NotAction" -> texts(value, path, this::action);
            case "Resource", "NotResource" -> resources(value, path);
            case "Principal", "NotPrincipal" -> principals(name, value, path);
            case "Condition" -> conditions(value, path);
            default -> {}
        }
    }

    private void sid(String sid, FieldPath path) {
        if (use == Use.RESOURCE || sid.isEmpty()) {
            return;
        }
        if (!sid.matches("[A-Za-z0-9]+")) {
            error(path, "IAM takes only letters and digits in a Sid", "Write it as one word, such as ReadUploads.");
        } else if (!sids.add(sid)) {
            error(path, "an earlier statement has the same Sid", "Give each its own, or leave it out.");
        }
    }

    private void action(String action, FieldPath path) {
        if (!ACTION.matcher(action).matches()) {
            error(path, Excerpt.quote(action) + " is not an action", "Write SERVICE:Name, such as s3:GetObject.");
        } else if (use == Use.TRUST && !action.toLowerCase(Locale.ROOT).startsWith("sts:")) {
            error(
                    path,
                    "a trust policy takes only actions of STS, such as sts:AssumeRole",
                    "It says who may assume the role. What the role may do goes in its other policies.");
        }
    }

    private void resources(@Nullable Object value, FieldPath path) {
        if (use == Use.TRUST) {
            error(path, "a trust policy names no resource", "Remove it: the resource is the role itself.");
            return;
        }
        texts(value, path, (resource, at) -> {
            if (!RESOURCE.matcher(resource).matches()) {
                error(
                        at,
                        Excerpt.quote(resource) + " is not an ARN",
                        "Write an ARN or \"*\". Another manifest's is {$expr: \"${KIND.NAME.OUTPUT}\"}.");
            }
        });
    }

    private void principals(String element, @Nullable Object value, FieldPath path) {
        if (use == Use.IDENTITY) {
            error(
                    path,
                    "a role's own policy names no principal",
                    "Remove it. Who may assume the role goes in its trust policy.");
        } else if (use == Use.TRUST && element.equals("NotPrincipal")) {
            error(path, "a trust policy cannot have a NotPrincipal", "Name those whom it trusts, in a Principal.");
        } else if (!Data.mapAt(value).isEmpty()) {
            var unused = keys(Data.mapAt(value), PRINCIPALS, "a sort of principal", path);
            Data.mapAt(value)
                    .forEach((sort, names) -> texts(names, path.key(sort), (name, at) -> principal(sort, name, at)));
        } else if (use == Use.TRUST || !"*".equals(value)) {
            error(
                    path,
                    element + " must say what sort of principal it names",
                    "Write {AWS: ARN}, {Service: NAME.amazonaws.com} or {Federated: ARN}.");
        }
    }

    private void principal(String sort, String name, FieldPath path) {
        if (sort.equals("AWS") && !AWS_PRINCIPAL.matcher(name).matches()) {
            error(
                    path,
                    Excerpt.quote(name) + " is not an account's twelve digits or a principal's ARN",
                    "A service goes under Service. For a pattern, use a Condition on aws:PrincipalArn.");
        } else if (sort.equals("Service") && !name.matches("[A-Za-z0-9-]+\\.[A-Za-z0-9.-]+")) {
            error(path, Excerpt.quote(name) + " is not a service's name", "Write it in full, as in ec2.amazonaws.com.");
        }
    }

    private void conditions(@Nullable Object value, FieldPath path) {
        String form = "Write OPERATOR: {KEY: VALUE}, as in StringEquals: {aws:SourceAccount: ID}.";
        if (!(value instanceof Map)) {
            error(path, "Condition must be an object", form);
        }
        Data.mapAt(value).forEach((operator, tests) -> {
            FieldPath here = path.key(operator);
            Matcher parts = OPERATOR.matcher(operator);
            if (parts.matches() && !OPERATORS.contains(parts.group(1))) {
                error(
                        here,
                        Excerpt.quote(operator) + " is not a condition's operator",
                        Suggestions.nearest(parts.group(1), OPERATORS)
                                .map(near -> "Did you mean '" + near + "'?")
                                .orElse(form));
            } else if (!(tests instanceof Map)) {
                error(here, operator + " must be an object", form);
            } else {
                Data.mapAt(tests).forEach((key, values) -> texts(values, here.key(key), (text, at) -> {}));
            }
        });
    }

    /** Says whether all are known. */
    private boolean keys(Map<String, @Nullable Object> object, List<String> known, String what, FieldPath path) {
        List<String> unknown =
                object.keySet().stream().filter(key -> !known.contains(key)).toList();
        unknown.forEach(key -> error(
                path.key(key), Excerpt.quote(key) + " is not " + what, Suggestions.hint(key, known, "Those are")));
        return unknown.isEmpty();
    }

    private void choice(Map<String, @Nullable Object> object, String key, List<String> choices, FieldPath path) {
        if (object.containsKey(key) && !choices.contains(Data.textAt(object, key))) {
            error(
                    path.key(key),
                    key + " must be " + String.join(" or ", choices),
                    Suggestions.hint(Data.textAt(object, key), choices, "Write one of these"));
        }
    }

    private void texts(@Nullable Object value, FieldPath path, BiConsumer<String, FieldPath> check) {
        each(value, path, (item, at) -> text(item, at, check));
    }

    private void text(@Nullable Object value, FieldPath path, BiConsumer<String, FieldPath> check) {
        if (!(value instanceof String text)) {
            error(
                    path,
                    path.leaf() + " must be text",
                    "Quote it if it has a colon and a space. Another manifest's output is {$expr: \"${KIND.NAME.OUTPUT}\"}.");
            return;
        }
        Optional<Integer> foreign =
                text.codePoints().filter(point -> point > 0xFF).boxed().findFirst();
        if (foreign.isPresent()) {
            error(
                    path,
                    String.format(Locale.ROOT, "a policy cannot hold the character U+%04X", foreign.get()),
                    "AWS takes only those up to U+00FF.");
        } else {
            check.accept(text, path);
        }
    }

    /** Most elements take one value or a list. */
    private void each(@Nullable Object value, FieldPath path, BiConsumer<@Nullable Object, FieldPath> check) {
        if (!(value instanceof List<?> items)) {
            check.accept(value, path);
            return;
        }
        if (items.isEmpty()) {
            error(path, path.leaf() + " is an empty list", "Add an item, or remove what holds it.");
        }
        for (int i = 0; i < items.size(); i++) {
            check.accept(items.get(i), path.item(i));
        }
    }

    private static boolean lacks(Map<String, @Nullable Object> statement, String element) {
        return !statement.containsKey(element) && !statement.containsKey("Not" + element);
    }

    private void error(FieldPath path, String message, String hint) {
        findings.error(path.toString(), message, hint);
    }
}
