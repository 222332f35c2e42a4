package dev.plinth.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.LoadedProject;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.load.manifests.Completion;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.source.Span;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A project of widgets whose files are only in memory. */
final class UnsavedProject {
    private final Path folder;
    private final Map<Path, String> files = new HashMap<>();
    private Kinds kinds = Widget.KINDS;

    UnsavedProject(Path folder) {
        this.folder = folder;
        write("plinth.yaml", "name: shop\nvars: {domain: example.org}\n");
    }

    /** On one line, with the content of its metadata after the name, and that of its spec. */
    static String document(String kind, String metadata, String spec) {
        return "--- {apiVersion: plinth.dev/v1, kind: %s, metadata: {name: %s}, spec: {%s}}\n"
                .formatted(kind, metadata, spec);
    }

    static String widget(String metadata, String spec) {
        return document("Widget", metadata, "version: v, " + spec);
    }

    static String blueprint(String kind, String spec) {
        return document("Blueprint", Names.kebab(kind), "kind: " + kind + ", " + spec);
    }

    /** Writes out each {@code <<TEXT>>} as an expression. */
    UnsavedProject write(String file, String text) {
        files.put(folder.resolve(file), text.replaceAll("<<(.*?)>>", "{\\$expr: \"$1\"}"));
        return this;
    }

    UnsavedProject remove(String file) {
        files.remove(folder.resolve(file));
        return this;
    }

    UnsavedProject knowing(Kinds known) {
        kinds = known;
        return this;
    }

    ProjectLoader loader() {
        return loader(Map.of());
    }

    ProjectLoader loader(Map<String, String> variables) {
        Map<String, String> all = new HashMap<>(variables);
        all.put("PLINTH_HOME", folder.resolve(".home").toString());
        return new ProjectLoader(kinds, all, new Diagnostics()).withSources(files);
    }

    Result load() {
        return load("", loader());
    }

    Result loadIn(String env) {
        return load("", loader().inEnvironment(Optional.of(env)));
    }

    Result load(String path, ProjectLoader loader) {
        List<String> paths = List.of(folder.resolve(path).toString());
        return new Result(loader.load(loader.project(paths, Optional.empty()), paths, InputStream.nullInputStream()));
    }

    record Result(LoadedProject loaded) {
        Graph graph() {
            return loaded.graph();
        }

        String report() {
            return TextReport.plain(loaded.problems().sorted());
        }

        /** Each like {@code error reference in app.yaml at web}, where the last is the text that it points at. */
        List<String> problems() {
            return loaded.problems().sorted().stream()
                    .map(problem -> problem.severity() + " " + problem.code() + " in "
                            + describe(problem.span().shown()))
                    .toList();
        }

        Diagnostic only() {
            assertThat(loaded.problems().sorted()).as(report()).hasSize(1);
            return loaded.problems().sorted().get(0);
        }

        List<String> names() {
            assertThat(report()).isEmpty();
            return graph().order().stream().map(Manifest::name).toList();
        }

        Manifest named(String name) {
            assertThat(loaded.problems().hasErrors()).as(report()).isFalse();
            return graph().order().stream()
                    .filter(manifest -> manifest.name().equals(name))
                    .findFirst()
                    .orElseThrow();
        }

        /** As {@code plinth build} prints it. */
        Object valueAt(String name, String path) {
            return FieldPath.parse(path).valueIn(named(name).toData());
        }

        List<String> needsOf(String name) {
            return graph().needsOf(named(name)).stream()
                    .map(Manifest::name)
                    .distinct()
                    .toList();
        }

        /** The value once each output that it waits for is its manifest's name, or 80 for a port. */
        Object completedAt(String name, String path) {
            Diagnostics problems = new Diagnostics();
            Manifest complete = Completion.of(
                            named(name),
                            link -> Optional.of(new Completion.Known(
                                    link.target().getFieldPath().endsWith("port")
                                            ? 80L
                                            : link.target().getName(),
                                    false)),
                            problems)
                    .manifest();
            assertThat(TextReport.plain(problems.sorted())).isEmpty();
            return FieldPath.parse(path).valueIn(complete.toData());
        }
    }

    static String describe(Span span) {
        return Path.of(span.source().name()).getFileName() + " at "
                + span.source().text().substring(span.start(), span.end());
    }
}
