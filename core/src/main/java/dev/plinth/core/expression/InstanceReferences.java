package dev.plinth.core.expression;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Node;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns each {@code valueFrom} that names an instance of a blueprint into the expression that reads the same. */
final class InstanceReferences {
    private static final Pattern OUTPUT = Pattern.compile(
            "(?:(?:status\\.)?outputs\\.|(?!spec\\.|metadata\\.))([A-Za-z_]\\w*+)((?:\\.[A-Za-z_]\\w*+|\\[[0-9]{1,6}])*+)");

    private InstanceReferences() {}

    static Node asExpressions(Node node, FieldPath path, Instances instances, Diagnostics problems) {
        if (node instanceof Node.Mapping object
                && object.entries().size() == 1
                && object.entries().get(0).name().matches("valueFrom|value_from")
                && object.entries().get(0).value() instanceof Node.Mapping target
                && textIn(target, "kind")
                        .filter(kind -> instances.isBlueprint(kind.text()))
                        .isPresent()) {
            return asExpression(target, path, problems);
        }
        return path.mapInside(node, (inner, here) -> asExpressions(inner, here, instances, problems));
    }

    private static Node asExpression(Node.Mapping target, FieldPath path, Diagnostics problems) {
        Node.Scalar kind = textIn(target, "kind").orElseThrow();
        Optional<Node.Scalar> name = textIn(target, "name");
        Matcher output = OUTPUT.matcher(
                textIn(target, "fieldPath").map(Node.Scalar::text).orElse(""));
        if (name.isEmpty()
                || !output.matches()
                || target.entries().size() != 3
                || !kind.text().matches("[A-Z]\\w*")) {
            problems.error(
                    Code.REFERENCE,
                    kind.span(),
                    path.toString(),
                    "a reference to an instance of a blueprint has just its kind, its name and one of its outputs",
                    "Write {kind: KIND, name: NAME, fieldPath: status.outputs.OUTPUT}. For another environment, name one of its children.");
            return Expressions.unevaluated(kind);
        }
        return Expression.nodeOf(name.get()
                .with("${%s[%s].%s%s}"
                        .formatted(
                                kind.text(), CelValues.literal(name.get().text()), output.group(1), output.group(2))));
    }

    private static Optional<Node.Scalar> textIn(Node.Mapping object, String key) {
        return FieldPath.parse(key).locate(object).value() instanceof Node.Scalar text && !text.isNull()
                ? Optional.of(text)
                : Optional.empty();
    }
}
