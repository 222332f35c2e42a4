package dev.plinth.kubernetes.common.helm;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.manifest.LockedField;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Values;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.GoYaml;
import dev.plinth.core.syntax.Node;
import dev.plinth.kubernetes.common.DottedKey;
import dev.plinth.v1.Secret;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Keeps {@code valuesFiles} and {@code secretValues} from reaching a key of {@code values} that an environment has locked. */
final class LockedValues {
    private final LockedField lock;
    private final Findings findings;

    /** With a dot after each key, so that one key is not taken for the start of another. */
    private final String prefix;

    private LockedValues(LockedField lock, Findings findings) {
        this.lock = lock;
        this.findings = findings;
        this.prefix = lock.keys().stream().skip(1).map(key -> key + ".").collect(joining());
    }

    static void check(LockedField lock, GivenValues given, List<ValuesFile> files, Findings findings) {
        if (lock.keys().get(0).equals("values")) {
            LockedValues check = new LockedValues(lock, findings);
            check.checkFiles(given.files(), files);
            given.secrets().forEach(check::checkSecret);
        }
    }

    /** The files that the environment itself names are part of what it has locked. */
    private void checkFiles(List<String> paths, List<ValuesFile> files) {
        List<String> ownPaths = Data.listAt(lock.spec(), "valuesFiles").stream()
                .map(String::valueOf)
                .toList();
        Map<String, @Nullable Object> fixed =
                valuesOf(ValuesFile.readAll(ownPaths, new Findings(findings.manifest(), new Diagnostics())));
        int errors = findings.problems().errorCount();
        for (ValuesFile file : files) {
            if (!ownPaths.contains(paths.get(file.index()))) {
                leaves("", file.document(), (key, value) -> {
                    if (touches(key) && !(fixed.containsKey(key) && Objects.equals(fixed.get(key), GoYaml.of(value)))) {
                        refuse(
                                value.span(),
                                file.field(),
                                "this file sets " + Excerpt.quote(key.substring(0, key.length() - 1)));
                    }
                });
            }
        }
        if (findings.problems().errorCount() == errors && !valuesOf(files).equals(fixed)) {
            refuse(
                    findings.manifest().spanOf(FieldPath.parse("spec.valuesFiles")),
                    "spec.valuesFiles",
                    "this list drops or reorders the environment's files, which set it");
        }
    }

    /** The environment's own is there as a reference, or as the stand-in of an expression. */
    private void checkSecret(String key, Secret secret) {
        FieldPath path = FieldPath.parse("spec.secretValues").key(key);
        Object own = Data.at(lock.spec(), "secretValues", key);
        if (touches(String.join(".", DottedKey.steps(key)) + ".")
                && !Objects.equals(own, secret.hasValue() ? secret.getValue() : Values.toData(secret))) {
            refuse(findings.manifest().locate(path).key(), path.toString(), "this secret sets " + Excerpt.quote(key));
        }
    }

    /** The locked values, with these files beneath the environment's own. */
    private Map<String, @Nullable Object> valuesOf(List<ValuesFile> files) {
        Map<String, @Nullable Object> values = new HashMap<>();
        Stream.concat(
                        files.stream().map(ValuesFile::document),
                        Stream.of(Data.toNode(Data.mapAt(lock.spec(), "values"), lock.span())))
                .forEach(document -> leaves("", document, (key, value) -> values.put(key, GoYaml.of(value))));
        values.keySet().removeIf(key -> !touches(key));
        return values;
    }

    private boolean touches(String key) {
        return key.startsWith(prefix) || prefix.startsWith(key);
    }

    private static void leaves(String key, Node node, BiConsumer<String, Node> action) {
        if (node instanceof Node.Mapping object) {
            object.entries().forEach(entry -> leaves(key + entry.name() + ".", entry.value(), action));
        } else {
            action.accept(key, node);
        }
    }

    private void refuse(Span span, String path, String cause) {
        findings.problems()
                .error(
                        Code.LOCKED,
                        span,
                        path,
                        String.join(".", lock.keys()) + " is locked by " + lock.span() + ", but " + cause,
                        "Remove it, or ask the environment's owners to change the lock.");
    }
}
