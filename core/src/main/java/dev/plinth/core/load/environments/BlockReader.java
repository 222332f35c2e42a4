package dev.plinth.core.load.environments;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.Message;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.environment.Merge;
import dev.plinth.core.expression.Expressions;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.project.Project;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.schema.Values;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.version.Tags;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads one block of an environment for a kind: its {@code default}, or a patcher. */
public record BlockReader(String environment, Diagnostics problems) {
    public static final String SELECTOR = "projectSelector";
    public static final String NAME_SELECTOR = "nameSelector";
    public static final String LOCKED = "locked";

    Optional<Layer> read(Kind kind, Node.Entry block, FieldPath path) {
        Shape shape = Shape.of(kind.spec().getDescriptorForType());
        if (!block.value().isNull() && !(block.value() instanceof Node.Mapping)) {
            block.value().hide();
            problems.error(
                    Code.MISPLACED_FIELD,
                    block.key().span(),
                    path.toString(),
                    Excerpt.quote(block.name()) + " belongs under default or a patcher",
                    "Move it there.");
            return Optional.empty();
        }
        Map<String, Node.Entry> own = new HashMap<>();
        List<Node.Entry> inputs = new ArrayList<>();
        for (Node.Entry entry : new Entries(problems)
                .of(
                        block.value(),
                        path,
                        key -> Names.lowerCamel(key).matches(SELECTOR + "|" + NAME_SELECTOR)
                                ? Names.lowerCamel(key)
                                : key)) {
            String key = Names.lowerCamel(entry.name());
            if (key.equals(SELECTOR)
                    || ((key.equals(LOCKED) || key.equals(NAME_SELECTOR))
                            && shape.find(key).isEmpty())) {
                own.put(key, entry);
            } else {
                new ForeignKeys(kind.options().getForeignInputs(), problems)
                        .translate(entry, path)
                        .ifPresent(inputs::add);
            }
        }
        boolean isDefault = block.name().equals(Layer.DEFAULT);
        checkSelectors(block, own, isDefault, path);
        List<String> projects = selected(own.get(SELECTOR), Project.NAME, "project", path).stream()
                .map(Node.Scalar::text)
                .toList();
        List<Node.Scalar> names = selected(own.get(NAME_SELECTOR), Names.WIDE_NAME, "manifest", path);
        List<Node.Scalar> locks = texts(own.get(LOCKED), path).stream()
                .filter(lock -> Locks.resolve(shape, lock, problems).isPresent())
                .toList();
        Node.Mapping values = new Node.Mapping(block.key().span(), inputs);
        // A version such as latest becomes a real one before the kind's rules see it.
        Predicate<Node.Entry> floats = entry -> shape.find(entry.name())
                        .filter(field -> field.options().hasVersion())
                        .isPresent()
                && entry.value() instanceof Node.Scalar version
                && Tags.floats(version.text());
        checkInputs(
                kind,
                new Node.Mapping(
                        values.span(), inputs.stream().filter(floats.negate()).toList()),
                path);
        return Optional.of(new Layer(
                isDefault ? Layer.DEFAULT : "patcher " + Excerpt.quote(block.name()),
                values,
                projects,
                locks,
                "",
                names,
                environment));
    }

    private void checkSelectors(Node.Entry block, Map<String, Node.Entry> own, boolean isDefault, FieldPath path) {
        List<String> given =
                Stream.of(SELECTOR, NAME_SELECTOR).filter(own::containsKey).toList();
        // An empty list would otherwise mean all.
        List<String> empty = given.stream()
                .filter(selector -> texts(own.get(selector), path).isEmpty())
                .toList();
        if (isDefault) {
            given.forEach(selector -> problems.error(
                    Code.SELECTOR,
                    requireNonNull(own.get(selector)).key().span(),
                    path.key(selector).toString(),
                    "default is for every project, so it takes no " + selector,
                    "Move these inputs to a patcher with a name of its own."));
        } else if (given.isEmpty() || !empty.isEmpty()) {
            String hint = Suggestions.nearest(block.name(), List.of(Layer.DEFAULT))
                    .map(any -> "Did you mean 'default'?")
                    .orElse("List its projects under " + SELECTOR + ", or its manifests under " + NAME_SELECTOR + ".");
            problems.error(
                    Code.SELECTOR,
                    block.key().span(),
                    path.toString(),
                    "the patcher " + Excerpt.quote(block.name()) + " selects no "
                            + (empty.contains(NAME_SELECTOR) ? "manifest" : "project"),
                    hint);
        }
    }

    private List<Node.Scalar> selected(Node.@Nullable Entry selector, Pattern form, String what, FieldPath path) {
        if (selector == null) {
            return List.of();
        }
        List<Node.Scalar> names = texts(selector, path);
        names.stream()
                .filter(name -> !form.matcher(name.text()).matches())
                .forEach(name -> problems.error(
                        Code.SELECTOR,
                        name.span(),
                        path.key(Names.lowerCamel(selector.name())).toString(),
                        "no " + what + " can have this name",
                        "Give each " + what + "'s exact name; there are no wildcards."));
        return names;
    }

    private void checkInputs(Kind kind, Node.Mapping written, FieldPath path) {
        Set<Node> constants = new HashSet<>();
        Node inputs = Expressions.setAside(written, path, problems, constants::add);
        if (inputs.isDeferred()) {
            problems.error(
                    Code.EXPRESSION,
                    inputs.span(),
                    path.toString(),
                    "a whole block cannot be an expression",
                    "Write one for each field.");
            return;
        }
        Node document = path.around(inputs);
        Binder binder = new Binder(
                document,
                new Keys(List.of(), Map.of(path.toString(), kind.spec().getDescriptorForType())),
                problems);
        Message spec = binder.bindSpec(kind.spec(), inputs, path);
        binder.checkRulesOfWhatIsSet();
        for (Values.Found found : Values.in(spec, path)) {
            if (found.isLiteralSecret()) {
                refuseSecret(found.path().locate(document).span(), found.path().toString());
            }
        }
        for (FieldPath leaf : Merge.leaves(Shape.of(spec.getDescriptorForType()), inputs)) {
            boolean isSecret = leaf.property()
                    .or(leaf.parent()::property)
                    .filter(field -> field.holds(Types::isSecret))
                    .isPresent();
            if (isSecret && constants.contains(leaf.locate(inputs).value())) {
                refuseSecret(leaf.locate(inputs).span(), path + "." + leaf);
            } else if (leaf.property().isEmpty()
                    && leaf.leaf().matches("(?i).*(password|token)'?")
                    && leaf.locate(inputs).value() instanceof Node.Scalar text
                    && !text.isNull()
                    && !text.isDeferred()) {
                problems.warning(
                        Code.LITERAL_SECRET,
                        text.span(),
                        path + "." + leaf,
                        "this looks like a secret, and an environment is stored in the clear",
                        "Use a secret field, with {fromEnv: NAME} or {fromFile: PATH}.");
            }
        }
    }

    private void refuseSecret(Span span, String path) {
        span.source().hide(span.start(), span.end());
        problems.error(
                Code.LITERAL_SECRET,
                span,
                path,
                "an environment cannot hold a secret itself, since it is shared and stored in the clear",
                "Use a secret field, with {fromEnv: NAME} or {fromFile: PATH}.");
    }

    private List<Node.Scalar> texts(Node.@Nullable Entry entry, FieldPath path) {
        return new Entries(problems).texts(entry, path);
    }
}
