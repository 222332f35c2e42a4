package dev.plinth.lsp.project;

import static java.util.stream.Collectors.toSet;

import com.google.common.util.concurrent.ThreadFactoryBuilder;
import dev.plinth.core.config.StackFile;
import dev.plinth.core.input.RealPaths;
import dev.plinth.core.project.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;

/** Decides when each project is checked: quickly after every edit, and as a whole once typing pauses or a file changes on disk. */
public final class Checker implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofSeconds(1);

    private final Installation installation;
    private final Listener listener;
    private final ScheduledExecutorService worker = Executors.newSingleThreadScheduledExecutor(
            new ThreadFactoryBuilder().setDaemon(true).setNameFormat("checks").build());
    private final Map<Path, ProjectCheck> projects = new ConcurrentHashMap<>();
    private final Map<String, ProjectCheck> homes = new ConcurrentHashMap<>();
    private final Set<Path> folders = ConcurrentHashMap.newKeySet();
    private final AtomicLong changes = new AtomicLong();
    private volatile OpenFiles open = OpenFiles.NONE;

    /** Guarded by this. */
    private final Set<String> edited = new HashSet<>();

    private boolean needsWholeLoad;

    /** Is told of each result, on the thread that checks. */
    public interface Listener {
        /** {@code edited} has the addresses of the texts that led to it. */
        void checked(List<Checked> projects, OpenFiles files, Set<String> edited);

        void failed(Path target, Throwable cause);
    }

    public Checker(Installation installation, Listener listener) {
        this.installation = installation;
        this.listener = listener;
    }

    public OpenFiles files() {
        return open;
    }

    public void changeFolders(Collection<Path> added, Collection<Path> removed) {
        removed.forEach(folders::remove);
        folders.addAll(added);
        reload();
    }

    public synchronized void open(OpenFile file) {
        needsWholeLoad = true;
        edit(file);
    }

    public synchronized void edit(OpenFile file) {
        open = open.with(file);
        edited.add(file.uri());
        long change = changes.incrementAndGet();
        worker.execute(this::check);
        Future<?> unused = worker.schedule(() -> checkAfterPause(change), PAUSE.toMillis(), TimeUnit.MILLISECONDS);
    }

    public synchronized void close(String uri) {
        open = open.without(uri);
        reload();
    }

    @Override
    public void close() {
        changes.incrementAndGet();
        worker.shutdownNow();
    }

    /** For a change on disk. */
    public synchronized void reload() {
        needsWholeLoad = true;
        changes.incrementAndGet();
        worker.execute(this::check);
    }

    /** Runs the work once every edit so far is checked. Nothing if the file's project could not be. */
    public <T> CompletableFuture<Optional<T>> whenChecked(String uri, Function<ProjectCheck, Optional<T>> work) {
        return CompletableFuture.supplyAsync(
                () -> Optional.ofNullable(homes.get(uri)).flatMap(work), worker);
    }

    /** The same, but it waits for no check other than a project's first. */
    public <T> CompletableFuture<Optional<T>> withLatest(String uri, Function<ProjectCheck, Optional<T>> work) {
        ProjectCheck home = homes.get(uri);
        return home == null || home.latest().isEmpty()
                ? whenChecked(uri, work)
                : CompletableFuture.supplyAsync(() -> work.apply(home));
    }

    private void checkAfterPause(long change) {
        if (changes.get() == change) {
            check(open, Set.of(), true, change);
        }
    }

    private void check() {
        OpenFiles files;
        Set<String> uris;
        boolean whole;
        long change;
        synchronized (this) {
            files = open;
            uris = Set.copyOf(edited);
            whole = needsWholeLoad;
            change = changes.get();
            edited.clear();
            needsWholeLoad = false;
        }
        if (whole || !uris.isEmpty()) {
            check(files, uris, whole, change);
        }
    }

    /** A later change cuts it short. That has a check of its own queued, and a whole one after the pause. */
    private void check(OpenFiles files, Set<String> uris, boolean whole, long change) {
        if (whole) {
            findProjects(files);
        }
        Map<Path, String> texts = files.texts();
        boolean isCut = false;
        for (Map.Entry<Path, ProjectCheck> entry : projects.entrySet()) {
            ProjectCheck project = entry.getValue();
            BooleanSupplier overtaken = () -> project.latest().isPresent() && changes.get() != change;
            Set<Path> own = uris.stream()
                    .flatMap(uri -> files.find(uri).stream())
                    .filter(file -> project.equals(homes.get(file.uri())) || project.hasRead(file.real()))
                    .map(OpenFile::real)
                    .collect(toSet());
            try {
                if (whole) {
                    project.load(texts, overtaken);
                } else if (!own.isEmpty()) {
                    project.follow(own, texts, overtaken);
                }
            } catch (CancellationException e) {
                isCut = true;
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError e) {
                listener.failed(entry.getKey(), e);
            }
        }
        if (isCut) {
            putBack(uris);
        } else {
            listener.checked(
                    projects.values().stream()
                            .flatMap(project -> project.latest().stream())
                            .toList(),
                    files,
                    uris);
        }
    }

    private synchronized void putBack(Set<String> uris) {
        edited.addAll(uris);
    }

    private void findProjects(OpenFiles files) {
        homes.keySet().retainAll(files.byUri().keySet());
        for (OpenFile file : files.byUri().values()) {
            homes.put(
                    file.uri(),
                    projects.computeIfAbsent(
                            RealPaths.of(targetOf(file)), target -> new ProjectCheck(target, installation)));
        }
        projects.values().retainAll(homes.values());
    }

    /** A folder that projects link to has no plinth.yaml above it, so a project that reads the file comes next. */
    private Path targetOf(OpenFile file) {
        if (StackFile.isNamedSo(file.real().toString())) {
            return file.real();
        }
        List<Path> above = Stream.iterate(file.opened().getParent(), Objects::nonNull, Path::getParent)
                .toList();
        return above.stream()
                .filter(Checker::hasSettings)
                .findFirst()
                .or(() -> projects.entrySet().stream()
                        .filter(entry -> entry.getValue().hasRead(file.real()) && hasSettings(entry.getKey()))
                        .map(Map.Entry::getKey)
                        .findFirst())
                .or(() -> above.stream().filter(folders::contains).findFirst())
                .or(() -> above.stream().findFirst())
                .orElse(file.real());
    }

    private static boolean hasSettings(Path folder) {
        return Project.SETTINGS.stream().map(folder::resolve).anyMatch(Files::exists);
    }
}
