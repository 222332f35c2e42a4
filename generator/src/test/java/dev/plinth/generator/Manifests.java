package dev.plinth.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.change.ChangeAnalysis;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.project.Graph;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A project that has been through the real loader, with kinds that a test has generated. */
record Manifests(Graph graph, Diagnostics problems) {
    static String of(String kind, String name, String spec) {
        return "---\napiVersion: plinth.dev/v1\nkind: %s\nmetadata: {name: %s}\nspec: {%s}\n"
                .formatted(kind, name, spec);
    }

    /** {@code environment} is the text of the default one. */
    static Manifests load(Path scratch, List<Kind> kinds, String manifests, String environment) throws IOException {
        Path folder = Files.createTempDirectory(scratch, "project");
        Files.writeString(folder.resolve("plinth.yaml"), "name: shop\nvars: {gigabytes: 3}\n");
        Files.writeString(folder.resolve("a.yaml"), manifests);
        Files.writeString(Files.createDirectory(folder.resolve("environments")).resolve("default.yaml"), environment);
        Diagnostics problems = new Diagnostics();
        ProjectLoader loader = new ProjectLoader(
                new Kinds(kinds), Map.of("PLINTH_HOME", scratch.toString(), "PLINTH_OFFLINE", "1"), problems);
        List<String> paths = List.of(folder.toString());
        return new Manifests(
                loader.load(loader.project(paths, Optional.empty()), paths, InputStream.nullInputStream())
                        .graph(),
                problems);
    }

    String report() {
        return TextReport.plain(problems.sorted());
    }

    /** Fails the test if there was any problem. */
    Manifest named(String name) {
        assertThat(report()).isEmpty();
        return graph.asGiven().stream()
                .filter(manifest -> manifest.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** As a stack's record holds it. */
    @Nullable
    Object stored(String name) {
        return Data.parse("manifest.json", Json.compact(named(name).toDataWithTarget()));
    }

    /** What the guard finds in a stack of an earlier release, which has stored no owner. */
    List<String> changesFrom(@Nullable Object stored, String name) {
        return describe(new ChangeAnalysis(graph, Set.of()).compareStored("", stored, named(name), stored(name)));
    }

    /** What {@code diff} finds. */
    List<String> changesFrom(Manifests before, String name) {
        return describe(new ChangeAnalysis(graph, Set.of()).compare(before.named(name), named(name)));
    }

    private static List<String> describe(List<Change> changes) {
        return changes.stream()
                .map(change -> change.path() + (change.hazard().isPresent() ? " guarded" : ""))
                .toList();
    }
}
