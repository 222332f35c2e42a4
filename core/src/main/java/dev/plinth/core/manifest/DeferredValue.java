package dev.plinth.core.manifest;

import dev.plinth.core.api.Internal;
import dev.plinth.core.bind.DeferredField;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.expression.OutputReference;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.ValueType;
import dev.plinth.core.schema.Values;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A value of a spec that waits for other manifests' outputs: an expression, or a {@code valueFrom} in a field of a plain type. */
@Internal
public record DeferredValue(DeferredField field, Optional<Expression> expression) {
    /** Each with the place that names its target. */
    public Map<Link, Span> links() {
        Map<Link, Span> links = new LinkedHashMap<>();
        field.reference()
                .ifPresent(target -> links.put(
                        new Link(Link.Type.VALUE, field.path() + ".valueFrom", target),
                        FieldPath.ROOT
                                .key("name")
                                .locate(((Node.Mapping) field.node())
                                        .entries()
                                        .get(0)
                                        .value())
                                .span()));
        expression.ifPresent(known -> known.outputs().forEach((output, span) -> links.put(linkTo(output), span)));
        return links;
    }

    public Link linkTo(OutputReference output) {
        return Link.toOutput(output, field.path());
    }

    /** Why a value of this type cannot go here. {@code secret} is the link that makes it one. */
    public Optional<Diagnostic> refusalOf(ValueType type, Optional<Link> secret) {
        String name = field.path().leaf();
        Span span = field.node().span();
        if (secret.isPresent() && !field.takesSecret()) {
            return Optional.of(
                    error(
                            links().getOrDefault(secret.get(), span),
                            Code.SECRET_IN_PLAIN_FIELD,
                            name + " cannot hold a secret, and "
                                    + secret.get().steps().get(1) + " of "
                                    + secret.get().describe() + " is one",
                            "It would be shown in plans and stored unencrypted. Use it in a secret field, or under a key of a chart's values."));
        }
        if (!type.fits(field.wanted())) {
            return Optional.of(error(
                    span,
                    Code.WRONG_TYPE,
                    name + " must be " + field.wanted() + ", but this gives " + type,
                    type.isSingle() && field.wanted().isSingle()
                            ? expression.isEmpty()
                                    ? "Name another output, or convert this one in an expression."
                                    : "Convert it with int(...), double(...) or bool(...), and write nothing around the ${...}."
                            : "Pick one item, as in NAME[0], or make a list, as in [a, b]."));
        }
        return Optional.empty();
    }

    /** What can be refused offline about an expression. */
    public Optional<Diagnostic> refusal() {
        return expression.flatMap(
                known -> refusalOf(known.type(), known.secretOutput().map(this::linkTo)));
    }

    /** As a manifest would say it. In a secret field, an expression's plain text may be a secret too. */
    Object toData() {
        return expression
                .<Object>map(known -> (field.isSecretField() && !known.isBareOutput())
                                || field.property().embedsSecret(known.standIn())
                        ? Excerpt.MASK
                        : Map.of(Expression.KEY, known.withConstants()))
                .orElseGet(() ->
                        Map.of("valueFrom", Values.toData(field.reference().orElseThrow())));
    }

    /** Whether this is what {@link #toData} gives, or any other reference with no value yet. */
    public static boolean isShownBy(@Nullable Object data) {
        return data instanceof Map<?, ?> object
                && object.size() == 1
                && (object.get(Expression.KEY) instanceof String || object.get("valueFrom") instanceof Map);
    }

    /** Whether two values that are {@linkplain #isShownBy shown} so will be equal, however they are written. */
    public static boolean areAlike(@Nullable Object one, @Nullable Object other) {
        return isShownBy(one) && isShownBy(other) && canonical(one).equals(canonical(other));
    }

    private static Object canonical(@Nullable Object shown) {
        Map<String, @Nullable Object> target = Data.mapAt(shown, "valueFrom");
        String output = Data.textAt(target, "fieldPath").replaceFirst("^(status\\.)?outputs\\.", "");
        if (Data.at(shown, Expression.KEY) instanceof String text) {
            return Expression.canonical(text);
        }
        return target.containsKey("env") || output.contains(".")
                ? target
                : Expression.canonical("${%s['%s'].%s}".formatted(target.get("kind"), target.get("name"), output));
    }

    private Diagnostic error(Span span, Code code, String message, String hint) {
        return Diagnostic.error(code, span, field.path().toString(), message, hint);
    }
}
