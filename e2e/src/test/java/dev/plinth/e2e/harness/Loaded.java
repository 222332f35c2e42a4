package dev.plinth.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.config.StackFile;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ModulePath;
import dev.plinth.runtime.Planner;
import dev.plinth.runtime.plan.Plan;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What the loader makes of some files, with every built kind and without a process. */
public record Loaded(Graph graph, Diagnostics problems) {
    public static final Path FOLDER = Run.ROOT.resolve("e2e/src/test/inputs");
    public static final Kinds KINDS = new ModulePath(Run.ROOT, "").kinds();

    /** A file or a folder, by its path from {@code src/test/inputs}. */
    public static Loaded at(String path) {
        return at(FOLDER.resolve(path));
    }

    public static Loaded at(Path path) {
        return at(path, UnaryOperator.identity());
    }

    public static Loaded in(String env, Path path) {
        return at(path, loader -> loader.inEnvironment(Optional.of(env)));
    }

    public static Loaded inEveryEnvironment(Path path) {
        return at(path, loader -> loader.inEveryEnvironment(true));
    }

    private static Loaded at(Path path, UnaryOperator<ProjectLoader> options) {
        Diagnostics problems = new Diagnostics();
        ProjectLoader loader = options.apply(new ProjectLoader(
                KINDS, Map.of("PLINTH_HOME", Scratch.folder().toString(), "PLINTH_OFFLINE", "1"), problems));
        List<String> paths = List.of(path.toString());
        return new Loaded(
                (StackFile.isNamedSo(path.toString())
                                ? loader.load(StackFile.read(path, problems))
                                : loader.load(
                                        loader.project(paths, Optional.empty()), paths, InputStream.nullInputStream()))
                        .graph(),
                problems);
    }

    /** Each is a kind, a name and a spec's content, separated by spaces. */
    public static Loaded ofManifests(String... manifests) {
        StringBuilder text = new StringBuilder();
        for (String manifest : manifests) {
            text.append("--- {apiVersion: plinth.dev/v1, kind: %s, metadata: {name: %s}, spec: {%s}}\n"
                    .formatted((Object[]) manifest.strip().split(" ", 3)));
        }
        return ofText(text.toString());
    }

    public static Loaded ofText(String text) {
        return at(Scratch.write(Scratch.folder().resolve("a.yaml"), text));
    }

    /** {@code expected} is a severity and a part of the message, or null for no problem. */
    public void assertReports(String expected) {
        if (expected == null) {
            assertThat(report()).isEmpty();
            return;
        }
        String[] parts = expected.split(": ", 2);
        assertThat(codes()).as(report()).singleElement().asString().startsWith(parts[0]);
        assertThat(report()).contains(parts[1]);
    }

    /** {@code expected} is the only one of {@link #codes}, or null for no problem. */
    public void assertFinds(String expected) {
        assertThat(codes()).as(report()).isEqualTo(Stream.ofNullable(expected).toList());
    }

    public String report() {
        return TextReport.plain(problems.sorted());
    }

    /** Such as {@code error two-owners}. */
    public List<String> codes() {
        return problems.sorted().stream()
                .map(problem -> problem.severity() + " " + problem.code())
                .toList();
    }

    /** Such as {@code web after shop}. */
    public List<String> links() {
        return graph.order().stream()
                .flatMap(manifest -> graph.targets(manifest).values().stream()
                        .map(other -> manifest.name() + " after " + other.name()))
                .toList();
    }

    /** Of its one manifest of that name, as {@code plinth build} prints it. */
    public Map<String, Object> spec(String name) {
        assertThat(problems.hasErrors()).as(report()).isFalse();
        return Data.mapAt(named(name).toData(), "spec");
    }

    public Manifest named(String name) {
        return graph.order().stream()
                .filter(manifest -> manifest.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    /** The text that its one problem points at. */
    public String marked() {
        assertThat(problems.sorted()).as(report()).hasSize(1);
        Span span = problems.sorted().get(0).span();
        return span.source().text().substring(span.start(), span.end());
    }

    /** Plans every manifest, and gives the plan of this one. */
    public Plan plan(String name) {
        assertThat(problems.hasErrors()).as(report()).isFalse();
        return Planner.plan(graph, problems).stream()
                .filter(plan -> plan.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError(report()));
    }

    public Manifest only() {
        return com.google.common.collect.Iterables.getOnlyElement(graph.order());
    }
}
