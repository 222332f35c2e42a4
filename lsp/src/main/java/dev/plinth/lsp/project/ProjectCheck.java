package dev.plinth.lsp.project;

import static java.util.stream.Collectors.toMap;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.plinth.core.config.StackFile;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.RealPaths;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.load.LoadMemory;
import dev.plinth.core.load.LoadedProject;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.load.Surroundings;
import dev.plinth.core.project.Project;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Checks one project, or one Pulumi stack's file, as {@code validate} does. One thread may use it, and any may read its result. */
public final class ProjectCheck {
    private final Path target;
    private final Installation installation;
    private volatile @Nullable Checked latest;

    /** Absent while a whole load is due. */
    private @Nullable LoadMemory memory;

    private Map<Path, Path> readByRealPath = Map.of();

    ProjectCheck(Path target, Installation installation) {
        this.target = target;
        this.installation = installation;
    }

    public Optional<Checked> latest() {
        return Optional.ofNullable(latest);
    }

    /** The project with these texts, in every environment. It leaves {@link #latest} as it is. */
    public Checked trial(Map<Path, String> texts) {
        return new ProjectCheck(target, installation.inEveryEnvironment()).load(texts, () -> false);
    }

    boolean hasRead(Path real) {
        return readByRealPath.containsKey(real);
    }

    /** Reads only the edited files again where that is enough. */
    void follow(Set<Path> edited, Map<Path, String> texts, BooleanSupplier cancelled) {
        LoadMemory kept = memory;
        Checked before = latest;
        memory = null;
        if (kept != null && before != null && readByRealPath.keySet().containsAll(edited)) {
            Diagnostics problems = new Diagnostics();
            Optional<LoadedProject> loaded = installation
                    .loader(texts, problems)
                    .loadEdit(kept, edited.stream().map(readByRealPath::get).toList());
            if (loaded.isPresent()) {
                finish(before.project(), kept, loaded.get());
                return;
            }
        }
        load(texts, cancelled);
    }

    /** Once {@code cancelled} holds, it may end with a {@link CancellationException} and no effect. */
    @CanIgnoreReturnValue
    Checked load(Map<Path, String> texts, BooleanSupplier cancelled) {
        AtomicBoolean running = new AtomicBoolean(true);
        LoadMemory fresh = new LoadMemory(() -> running.get() && cancelled.getAsBoolean());
        Diagnostics problems = new Diagnostics();
        ProjectLoader loader = installation.loader(texts, problems).remembering(fresh);
        List<String> paths = List.of(target.toString());
        Project project = loader.project(paths, Optional.empty());
        LoadedProject loaded = StackFile.isNamedSo(target.toString())
                ? loader.inEnvironment(Optional.empty())
                        .inEveryEnvironment(false)
                        .load(StackFile.read(target, new SourceFiles(texts), problems))
                : loader.load(project, paths, InputStream.nullInputStream());
        running.set(false);
        readByRealPath = fresh.files().stream().collect(toMap(RealPaths::of, path -> path, (first, second) -> first));
        return finish(project, fresh, loaded);
    }

    @CanIgnoreReturnValue
    private Checked finish(Project project, LoadMemory kept, LoadedProject loaded) {
        installation.finalCheck().accept(loaded.graph(), loaded.problems());
        Optional<Surroundings> around = kept.surroundings().or(() -> latest().flatMap(Checked::surroundings));
        Checked checked = new Checked(
                project,
                around.map(known -> known.open().kinds()).orElseGet(installation::kinds),
                around,
                loaded.graph(),
                loaded.problems().sorted().stream()
                        .filter(problem -> !problem.code().equals(Code.NO_INPUT.toString()))
                        .toList());
        memory = kept;
        latest = checked;
        return checked;
    }
}
