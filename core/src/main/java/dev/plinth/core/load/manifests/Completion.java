package dev.plinth.core.load.manifests;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.google.common.collect.Maps;
import com.google.protobuf.Message;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.DeferredField;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.manifest.DeferredValue;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.ValueType;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A manifest with the values that its links have given so far, checked again by its rules and its kind.
 *
 * @param secrets by their stand-ins, which stay in the spec so that nothing that reads it can show them
 */
public record Completion(Manifest manifest, Map<String, Object> secrets) {
    /** What a link has read, as plain data. */
    public record Known(Object value, boolean secret) {
        @Override
        public String toString() {
            return "Known";
        }
    }

    public static Completion of(Manifest manifest, Function<Link, Optional<Known>> outputs, Diagnostics problems) {
        Map<String, Object> secrets = new HashMap<>();
        List<FieldPath> filled = new ArrayList<>();
        Node document = manifest.document();
        for (DeferredValue deferred : manifest.computed().deferred()) {
            Map<Link, Known> read = new LinkedHashMap<>();
            deferred.links().keySet().forEach(link -> outputs.apply(link).ifPresent(known -> read.put(link, known)));
            Expression.Result result = read.size() < deferred.links().size()
                    ? null
                    : evaluate(deferred, read, problems).orElse(null);
            if (result == null) {
                continue;
            }
            DeferredField field = deferred.field();
            if (field.takesSecret()
                    && (field.isSecretField() || secretAmong(read).isPresent())) {
                secrets.put(field.standInText(), requireNonNull(result.value()));
            } else {
                document = field.path()
                        .replaceNode(
                                document,
                                Data.toNode(result.value(), field.node().span()));
                filled.add(field.path());
            }
        }
        return new Completion(filled.isEmpty() ? manifest : checked(manifest, document, filled, problems), secrets);
    }

    /** The same manifest with other stand-ins, to see what depends on them. */
    public static Manifest withOtherStandIns(Manifest manifest) {
        Binder binder = binderOf(manifest.document(), new Diagnostics()).withOtherStandIns();
        return bind(manifest, manifest.document(), binder);
    }

    private static Optional<Expression.Result> evaluate(
            DeferredValue deferred, Map<Link, Known> read, Diagnostics problems) {
        DeferredField field = deferred.field();
        Optional<Link> secret = secretAmong(read);
        Optional<Expression.Result> result = deferred.expression().isEmpty()
                ? Optional.of(
                        new Expression.Result(read.values().iterator().next().value()))
                : deferred.expression()
                        .get()
                        .evaluate(
                                Maps.toMap(
                                        deferred.expression().get().outputs().keySet(),
                                        output -> requireNonNull(read.get(deferred.linkTo(output)))
                                                .value()),
                                secret.isPresent(),
                                field.path(),
                                problems);
        Optional<Diagnostic> refusal =
                result.flatMap(known -> deferred.refusalOf(ValueType.ofData(known.value()), secret)
                        .or(() -> refusalOfEmptySecret(field, known.value(), secret.isPresent())));
        refusal.ifPresent(problems::add);
        return result.filter(any -> refusal.isEmpty());
    }

    private static Optional<Diagnostic> refusalOfEmptySecret(
            DeferredField field, @Nullable Object value, boolean secret) {
        return (field.isSecretField() || secret) && (value == null || (field.isSecretField() && value.equals("")))
                ? Optional.of(Diagnostic.error(
                        Code.SECRET_UNAVAILABLE,
                        field.node().span(),
                        field.path().toString(),
                        field.path().leaf() + " is a secret, and this gives nothing for it",
                        "Check the outputs that it reads."))
                : Optional.empty();
    }

    private static Optional<Link> secretAmong(Map<Link, Known> read) {
        return Maps.filterValues(read, Known::secret).keySet().stream().findFirst();
    }

    /** The warnings about other fields have been given when the manifest was loaded. */
    private static Manifest checked(Manifest manifest, Node document, List<FieldPath> filled, Diagnostics problems) {
        Diagnostics found = new Diagnostics();
        Binder binder = binderOf(document, found);
        Manifest complete = bind(manifest, document, binder);
        binder.checkRules();
        if (!found.hasErrors()) {
            var unused = OwnChecks.run(complete, List.of(), found);
        }
        found.sorted().stream()
                .filter(problem -> problem.isError()
                        || filled.stream().anyMatch(path -> FieldPath.isWithin(problem.path(), path.toString())))
                .forEach(problems::add);
        return complete;
    }

    private static Binder binderOf(Node document, Diagnostics problems) {
        return new Binder(document, new Keys(List.of(), Map.of()), problems);
    }

    private static Manifest bind(Manifest manifest, Node document, Binder binder) {
        Message spec = binder.bindSpec(
                manifest.kind().spec(),
                requireNonNull(Manifest.SPEC.locate(document).value()),
                Manifest.SPEC);
        Set<String> left =
                binder.deferred().stream().map(field -> field.path().toString()).collect(toSet());
        return manifest.completed(
                spec,
                document,
                manifest.computed().deferred().stream()
                        .filter(value -> left.contains(value.field().path().toString()))
                        .toList());
    }

    /** It holds secrets. */
    @Override
    public String toString() {
        return manifest.toString();
    }
}
