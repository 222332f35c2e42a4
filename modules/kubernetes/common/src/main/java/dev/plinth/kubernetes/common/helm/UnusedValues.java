package dev.plinth.kubernetes.common.helm;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.input.FileTree;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Node;
import dev.plinth.kubernetes.common.DottedKey;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Warns of each key in a spec's {@code valuesFiles}, {@code values} and {@code secretValues} that the chart neither declares nor mentions. */
public final class UnusedValues {
    private static final Pattern WORD = Pattern.compile("[\\w-]+");

    /** A value that is taken as a whole, as by toYaml or range, may have any keys. */
    private static final Pattern TAKEN_WHOLE = Pattern.compile("\\.(\\w++)(?![\\w.])|\"([\\w-]+)\"");

    private static final Pattern ALL_TAKEN =
            Pattern.compile("(toYaml|toJson|range[^}]*) \\$?\\.Values[ )]|\\.Values *\\| *to(Yaml|Json)");

    /** A chart, or a subchart with what its parent declares for it. */
    private record Level(ChartText chart, List<Object> declared, boolean atTop, boolean open) {}

    /** A key of the manifest, or of a file. */
    private record Place(Node document, FieldPath field) {
        Place key(String key) {
            return new Place(document, field.key(key));
        }
    }

    private final ChartText chart;
    private final Findings findings;
    private final Set<String> mentioned = new HashSet<>();
    private final Set<String> takenWhole = new HashSet<>();
    private final boolean allTaken;

    private UnusedValues(ChartText chart, Object values, Findings findings) {
        this.chart = chart;
        this.findings = findings;
        // A value may itself be a template.
        String templates = Stream.concat(
                        chart.texts("(.*/)?(templates|files)/.*|.*\\.tpl"),
                        Stream.concat(chart.texts("(.*/)?values\\.yaml"), Stream.of(Json.compact(values))))
                .flatMap(
                        text -> Pattern.compile("(?s)\\{\\{.*?}}").matcher(text).results())
                .map(MatchResult::group)
                .collect(joining("\n"));
        Stream.concat(
                        Stream.of(templates),
                        chart.texts("(.*/)?(values\\.schema\\.json|Chart\\.yaml|requirements\\.yaml)"))
                .flatMap(text -> WORD.matcher(text).results())
                .forEach(word -> mentioned.add(word.group()));
        TAKEN_WHOLE
                .matcher(templates)
                .results()
                .forEach(use -> takenWhole.add(requireNonNullElse(use.group(1), use.group(2))));
        this.allTaken = ALL_TAKEN.matcher(templates).find();
    }

    /** A chart that cannot be read is left for Helm to refuse. */
    public static void report(FileTree content, Findings findings) {
        Object spec = findings.manifest().toData().get("spec");
        List<ValuesFile> files = ValuesFile.readAll(
                Data.listAt(spec, "valuesFiles").stream().map(String::valueOf).toList(),
                new Findings(findings.manifest(), new Diagnostics()));
        if (files.isEmpty() && Data.at(spec, "values") == null && Data.at(spec, "secretValues") == null) {
            return;
        }
        try {
            ChartText chart = ChartText.of(content);
            Set<String> declared = chart.topKeys();
            UnusedValues check = new UnusedValues(
                    chart,
                    List.of(
                            Data.mapAt(spec, "values"),
                            files.stream().map(ValuesFile::data).toList()),
                    findings);
            for (ValuesFile file : files) {
                file.data()
                        .forEach((key, value) -> check.checkEntry(
                                new Place(file.document(), FieldPath.ROOT.key(key)), DottedKey.whole(key), value));
            }
            Node document = findings.manifest().document();
            Data.mapAt(spec, "values")
                    .forEach((key, value) -> check.checkEntry(
                            new Place(document, GivenValues.VALUES.key(key)), DottedKey.settled(key, declared), value));
            Data.mapAt(spec, "secretValues")
                    .keySet()
                    .forEach(key -> check.checkEntry(
                            new Place(
                                    document,
                                    FieldPath.parse("spec.secretValues").key(key)),
                            DottedKey.settled(key, declared),
                            null));
        } catch (IOException unreadable) {
            // Nothing can be said of its values.
        }
    }

    private void checkEntry(Place place, String dottedKey, @Nullable Object value) {
        Optional<Level> level = top(chart, List.of(), allTaken);
        for (String step : DottedKey.steps(dottedKey)) {
            level = level.flatMap(above -> enter(above, step, place));
        }
        level.ifPresent(inner -> checkBelow(inner, place, value));
    }

    private void checkBelow(Level level, Place place, @Nullable Object value) {
        Data.mapAt(value)
                .forEach((key, inner) ->
                        enter(level, key, place.key(key)).ifPresent(below -> checkBelow(below, place.key(key), inner)));
    }

    /** The level below a key; nothing where any key may follow, or this one has drawn a warning. */
    private Optional<Level> enter(Level level, String key, Place place) {
        if (key.equals("$expr")) {
            return Optional.empty();
        }
        List<Object> declared = level.declared().stream()
                .map(values -> Data.at(values, key))
                .filter(Objects::nonNull)
                .toList();
        Map<String, ChartText> subcharts = level.atTop() ? level.chart().subcharts() : Map.of();
        if (subcharts.containsKey(key)) {
            return top(subcharts.get(key), declared, allTaken);
        }
        Set<String> known = new TreeSet<>(subcharts.keySet());
        level.declared().forEach(values -> known.addAll(Data.mapAt(values).keySet()));
        if (known.contains(key) && !key.equals("global")) {
            return Optional.of(new Level(level.chart(), declared, false, level.open() || takenWhole.contains(key)))
                    .filter(any -> declared.stream()
                            .anyMatch(values -> !Data.mapAt(values).isEmpty()));
        }
        Optional<String> nearest = Suggestions.nearest(key, known);
        // Among free keys, such as zone1 and zone2, only what looks like a slip is reported.
        boolean free = level.open() && (nearest.isEmpty() || key.length() < 5 || key.matches(".*[0-9./].*"));
        if (!free && !mentioned.contains(key) && !(level.atTop() && key.matches("global|tags"))) {
            findings.problems()
                    .warning(
                            Code.NO_EFFECT,
                            place.field().locate(place.document()).key(),
                            place.field().toString(),
                            "the chart " + chart.name() + " neither declares nor uses " + Excerpt.quote(key)
                                    + " here, so this has no effect",
                            nearest.map(name -> "Did you mean " + Excerpt.quote(name) + "?")
                                    .orElse("Check it against the chart's values.yaml."));
        }
        return Optional.empty();
    }

    private static Optional<Level> top(ChartText chart, List<Object> fromParent, boolean open) {
        Object own = chart.data("values.yaml");
        boolean unknown = !chart.has("Chart.yaml")
                || (own == null
                        && chart.texts("values\\.yaml")
                                .anyMatch(text -> text.lines().anyMatch(line -> line.matches("\\w.*"))));
        return Optional.of(new Level(
                        chart,
                        Stream.concat(Stream.ofNullable(own), fromParent.stream())
                                .toList(),
                        true,
                        open))
                .filter(any -> !unknown);
    }
}
