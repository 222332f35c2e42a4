package dev.plinth.kubernetes.common.helm;

import com.google.protobuf.Struct;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.input.FileTree;
import dev.plinth.core.input.Sources;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import dev.plinth.kubernetes.common.DottedKey;
import dev.plinth.kubernetes.common.HelmValueChecks;
import dev.plinth.kubernetes.common.HelmValues;
import dev.plinth.v1.Secret;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A spec's {@code valuesFiles}, {@code values} and {@code secretValues}, from weakest to strongest. {@link ValuedChart} deploys them. */
public record GivenValues(List<String> files, Struct values, Map<String, Secret> secrets) {
    static final FieldPath VALUES = Manifest.SPEC.key("values");

    /** For a kind's checks. {@code chart} is a local one; a remote one is not at hand yet. */
    public void check(Optional<FileTree> chart, Findings findings) {
        int errors = findings.problems().errorCount();
        List<ValuesFile> read = ValuesFile.readAll(files, findings);
        Set<String> declared = hasDottedKey() ? declaredBy(chart) : Set.of();
        HelmValueChecks.run(values, secrets.keySet(), declared, findings);
        findings.locked().forEach(lock -> LockedValues.check(lock, this, read, findings));
        if (findings.problems().errorCount() > errors) {
            return;
        }
        Data.of(values).forEach((key, value) -> warnIfAmbiguous(key, value, declared, findings));
        List<List<String>> nulls =
                mergedOnto(new HelmValues(), read, Data.of(values), declared).nulls();
        if (!nulls.isEmpty()) {
            checkNulls(nulls, chart, findings);
        }
        chart.ifPresent(content -> UnusedValues.report(content, findings));
    }

    /** What the files alone set, for a kind that keeps some keys for its own fields. */
    public HelmValues inFiles(Manifest manifest) {
        return mergedOnto(
                new HelmValues(),
                ValuesFile.readAll(files, new Findings(manifest, new Diagnostics())),
                Map.of(),
                Set.of());
    }

    /** {@code own} is the spec's {@code values}, as plain data or with their outputs. */
    static HelmValues mergedOnto(
            HelmValues base, List<ValuesFile> read, Map<String, @Nullable Object> own, Set<String> declared) {
        read.forEach(file -> file.data().forEach((key, value) -> base.merge(DottedKey.whole(key), value)));
        own.forEach((key, value) -> base.merge(DottedKey.settled(key, declared), value));
        return base;
    }

    boolean hasDottedKey() {
        return Stream.concat(values.getFieldsMap().keySet().stream(), secrets.keySet().stream())
                .anyMatch(key -> DottedKey.steps(key).size() > 1);
    }

    /** The keys at the top of its own values; none if those cannot be read. */
    static Set<String> declaredBy(Optional<FileTree> chart) {
        try {
            return chart.isEmpty() ? Set.of() : ChartText.of(chart.get()).topKeys();
        } catch (IOException leftToHelm) {
            return Set.of();
        }
    }

    /** The field that a problem with the nulls is reported at. */
    String fieldOfNulls() {
        return new HelmValues().merge(values).nulls().isEmpty() ? "spec.valuesFiles" : VALUES.toString();
    }

    private void checkNulls(List<List<String>> nulls, Optional<FileTree> chart, Findings findings) {
        String subject = Excerpt.quote(String.join(".", nulls.get(0)))
                + (nulls.size() == 1 ? " is" : " and " + (nulls.size() - 1) + " more are") + " null";
        String field = fieldOfNulls();
        try {
            if (chart.isPresent()) {
                var unused = ChartDefaults.without(nulls, chart.get());
            } else {
                findings.problems()
                        .add(
                                Diagnostic.warning(
                                        Code.INVALID_CONTENT,
                                        firstNull(FieldPath.parse(field)
                                                        .locate(findings.manifest()
                                                                .document())
                                                        .value())
                                                .map(entry -> entry.key().span())
                                                .orElse(findings.manifest().spanOf(FieldPath.parse(field))),
                                        field,
                                        subject
                                                + ", and whether that removes a default is decided when the chart is fetched",
                                        "If it does, Plinth installs a copy of the chart without that default. It must be able to download the chart itself."));
            }
        } catch (IOException e) {
            findings.error(
                    field,
                    subject + ", but the chart's defaults cannot be removed: " + Sources.reason(e),
                    ValuedChart.INSTEAD_OF_NULL);
        }
    }

    private static Optional<Node.Entry> firstNull(@Nullable Node node) {
        return node instanceof Node.Mapping object
                ? object.entries().stream()
                        .flatMap(entry -> entry.value().isNull() ? Stream.of(entry) : firstNull(entry.value()).stream())
                        .findFirst()
                : Optional.empty();
    }

    /** A file's name, an annotation's key and a section of settings are seldom meant as a path. */
    private static void warnIfAmbiguous(String key, @Nullable Object value, Set<String> declared, Findings findings) {
        List<String> steps = DottedKey.steps(key);
        boolean looksWhole =
                key.contains("/") || value instanceof Map || (value instanceof String text && text.contains("\n"));
        if (steps.size() > 1
                && looksWhole
                && !key.contains("\\")
                && DottedKey.settled(key, declared).equals(key)
                && !declared.contains(steps.get(0))) {
            findings.problems()
                    .warning(
                            Code.INVALID_CONTENT,
                            VALUES.key(key)
                                    .locate(findings.manifest().document())
                                    .key(),
                            VALUES.key(key).toString(),
                            Excerpt.quote(key) + " is read as a path, unless the chart's own values have it as one key",
                            "Write " + Excerpt.quote(DottedKey.whole(key)) + " for one key, or "
                                    + Excerpt.quote(String.join(": {", steps) + ": ..." + "}".repeat(steps.size() - 1))
                                    + " for a path.");
        }
    }
}
