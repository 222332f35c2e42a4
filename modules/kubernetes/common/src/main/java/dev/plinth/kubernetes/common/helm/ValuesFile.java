package dev.plinth.kubernetes.common.helm;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.input.Sources;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.source.Source;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.ForeignSecrets;
import dev.plinth.core.syntax.GoYaml;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.ScalarMistakes;
import dev.plinth.kubernetes.common.HelmValueChecks;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One document of one of a spec's {@code valuesFiles}. Helm takes it as it is, so what looks like a slip is only a warning. */
record ValuesFile(int index, Node.Mapping document) {
    /** Gives a file's text by its path in the spec. */
    interface Texts {
        String of(String path) throws IOException;
    }

    static List<ValuesFile> readAll(List<String> paths, Findings findings) {
        return readAll(paths, path -> Sources.text(findings.manifest().resolve(path)), findings);
    }

    /** Those that can be read, in order. */
    static List<ValuesFile> readAll(List<String> paths, Texts texts, Findings findings) {
        List<ValuesFile> files = new ArrayList<>();
        for (int i = 0; i < paths.size(); i++) {
            int index = i;
            try {
                Source source =
                        Source.of(findings.manifest().resolve(paths.get(i)).toString(), texts.of(paths.get(i)));
                GoYaml.parse(source, findings.problems())
                        .forEach(document -> add(index, document, files, findings.problems()));
            } catch (IOException | InvalidPathException e) {
                findings.error(
                        fieldOf(index),
                        "the file " + Excerpt.quote(paths.get(i)) + " cannot be read: " + Sources.reason(e),
                        "Name each file by its path from the manifest's folder.");
            }
        }
        return files;
    }

    String field() {
        return fieldOf(index);
    }

    private static String fieldOf(int index) {
        return "spec.valuesFiles[" + index + "]";
    }

    Map<String, @Nullable Object> data() {
        return Data.mapAt(GoYaml.of(document));
    }

    private static void add(int index, Node document, List<ValuesFile> files, Diagnostics problems) {
        if (!(document instanceof Node.Mapping object)) {
            document.hide();
            problems.error(
                    Code.WRONG_TYPE,
                    document.span(),
                    fieldOf(index),
                    "a values file must hold an object, but this is " + document.describe(),
                    "Write each entry as 'key: value'.");
            return;
        }
        ForeignSecrets.inWhole(object).ifPresentOrElse(problems::add, () -> {
            ValuesFile file = new ValuesFile(index, object);
            file.check(object, problems);
            files.add(file);
        });
    }

    private void check(Node node, Diagnostics problems) {
        if (node instanceof Node.Mapping object) {
            Set<String> keys = new HashSet<>();
            for (Node.Entry entry : object.entries()) {
                if (!keys.add(entry.name())) {
                    problems.warning(
                            Code.DUPLICATE_KEY,
                            entry.key().span(),
                            field(),
                            "this key is repeated, so its earlier value has no effect",
                            "Keep one of them.");
                }
                if (HelmValueChecks.namesSecret(entry.name())
                        && GoYaml.of(entry.value()) instanceof String text
                        && !text.isEmpty()) {
                    entry.value().hide();
                    problems.warning(
                            Code.INVALID_CONTENT,
                            entry.key().span(),
                            field(),
                            "this looks like a secret, but values are shown in plans and stored unencrypted",
                            "Move it to secretValues.");
                }
                if (entry.name().equals("$expr")
                        && entry.value() instanceof Node.Scalar text
                        && text.text().contains("${")) {
                    problems.warning(
                            Code.NO_EFFECT,
                            entry.key().span(),
                            field(),
                            "an expression in a values file is not evaluated, so the chart gets this very object",
                            "Move it to the manifest's values.");
                }
                check(entry.value(), problems);
            }
        } else if (node instanceof Node.Sequence list) {
            list.items().forEach(item -> check(item, problems));
        } else if (node instanceof Node.Scalar scalar) {
            ForeignSecrets.in(scalar, () -> field())
                    .or(() -> ScalarMistakes.in(scalar, () -> field()).map(slip -> slip.asWarning()))
                    .ifPresent(problems::add);
            if (scalar.style() == Node.Style.PLAIN
                    && (GoYaml.isLongWithLeadingZero(scalar.text()) || GoYaml.of(scalar) instanceof BigInteger)) {
                problems.warning(
                        Code.AMBIGUOUS_NUMBER,
                        scalar.span(),
                        field(),
                        "Helm reads this as a number, which has other digits",
                        "Quote it if it is an id.");
            }
        }
    }
}
