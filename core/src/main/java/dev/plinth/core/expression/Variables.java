package dev.plinth.core.expression;

import com.google.common.collect.Sets;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.SecretRanges;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.environment.Merge;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Limits;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.GoYaml;
import dev.plinth.core.syntax.Node;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What expressions read as {@code vars}: the project's, then those of each environment from the base on. Objects merge by key. */
public record Variables(List<Definitions> layers) {
    public static final String KEY = "vars";
    public static final Variables NONE = new Variables(List.of());

    /** The {@code vars} of one file. {@code environment} is empty for the project's own. */
    public record Definitions(String environment, Node.Mapping values) {
        public String place() {
            return environment.isEmpty() ? "project" : "environment " + environment;
        }
    }

    /** From a file's top level, whose values the caller has checked as free-form ones. */
    public static Variables of(String environment, Node document, Diagnostics problems) {
        FieldPath path = FieldPath.ROOT.key(KEY);
        if (!(path.locate(document).value() instanceof Node.Mapping values)) {
            return NONE;
        }
        check(values, path, problems);
        return new Variables(List.of(new Definitions(environment, values)));
    }

    public Variables under(Variables stronger) {
        return new Variables(
                Stream.concat(layers.stream(), stronger.layers.stream()).toList());
    }

    /** As these environments have them. Any other environment only adds the names that they leave open. */
    public Variables fixedBy(Collection<String> environments) {
        Set<String> fixed = new Variables(layers.stream()
                        .filter(layer -> environments.contains(layer.environment()))
                        .toList())
                .data()
                .keySet();
        return new Variables(layers.stream()
                .map(layer -> layer.environment().isEmpty() || environments.contains(layer.environment())
                        ? layer
                        : new Definitions(layer.environment(), layer.values().keeping(name -> !fixed.contains(name))))
                .toList());
    }

    public Map<String, @Nullable Object> data() {
        return Data.mapAt(layers.stream()
                .<Node>map(Definitions::values)
                .reduce(Merge::freeForm)
                .map(Data::of)
                .orElse(null));
    }

    /** A mistyped name would leave the weaker value in force without a word. */
    public void warnOfNearNames(Diagnostics problems) {
        Set<String> weaker = new TreeSet<>();
        for (Definitions layer : layers) {
            List<String> own =
                    layer.values().entries().stream().map(Node.Entry::name).toList();
            List<String> untouched = List.copyOf(Sets.difference(weaker, Set.copyOf(own)));
            layer.values().entries().stream()
                    .filter(entry -> !weaker.contains(entry.name()))
                    .limit(Limits.PROBLEMS_PER_FILE)
                    .forEach(entry -> Suggestions.nearest(entry.name(), untouched)
                            .ifPresent(near -> problems.warning(
                                    Code.NO_EFFECT,
                                    entry.key().span(),
                                    KEY + "." + entry.name(),
                                    "this is a new variable, so it does not override " + Excerpt.quote(near),
                                    "Did you mean '" + near
                                            + "'? If both are meant, give this one a default in plinth.yaml.")));
            weaker.addAll(own);
        }
    }

    private static void check(Node node, FieldPath path, Diagnostics problems) {
        if (Expression.textOf(node).isPresent()) {
            problems.error(
                    Code.EXPRESSION,
                    node.span(),
                    path.toString(),
                    "a variable is a plain value, and cannot be an expression",
                    "Write the expression where the variable is used.");
        } else if (node instanceof Node.Scalar scalar) {
            if (scalar.style() == Node.Style.PLAIN
                    && GoYaml.isBoolean(scalar.text())
                    && Data.of(scalar) instanceof String) {
                problems.warning(
                        Code.INVALID_CONTENT,
                        node.span(),
                        path.toString(),
                        path.leaf() + " is text, although some YAML readers take this word for a boolean",
                        "Write true or false, or quote it.");
            } else if (Data.of(scalar) instanceof Number number
                    && !Data.numberText(number).equals(scalar.text())) {
                // Nothing here says whether it ends up as a number or in an image's tag.
                problems.error(
                        Code.AMBIGUOUS_NUMBER,
                        node.span(),
                        path.toString(),
                        path.leaf() + " would be read as a number, which is written another way",
                        "Quote it if it is text, such as a version. Otherwise write it with no plus sign, exponent or needless zero.");
            }
        } else if (node instanceof Node.Sequence list) {
            IntStream.range(0, list.items().size())
                    .forEach(i -> check(list.items().get(i), path.item(i), problems));
        } else if (node instanceof Node.Mapping object) {
            for (Node.Entry entry : object.entries()) {
                if (SecretRanges.namesSecret(entry.name())
                        && !entry.name().matches("(?i).*secret")
                        && Data.of(entry.value()) instanceof String text
                        && !text.isEmpty()) {
                    entry.value().hide();
                    problems.warning(
                            Code.LITERAL_SECRET,
                            entry.key().span(),
                            path.key(entry.name()).toString(),
                            "this looks like a secret, but variables are shown in plans and stored unencrypted",
                            "Use a secret field, with fromSops, fromEnv or fromFile.");
                }
                check(entry.value(), path.key(entry.name()), problems);
            }
        }
    }
}
