package dev.plinth.core.load.versions;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.environment.Provenance;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.input.Sources;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Project;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.version.Lock;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.core.version.Publisher;
import dev.plinth.core.version.Tags;
import dev.plinth.core.web.Web;
import dev.plinth.core.web.WebException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/**
 * The one place where a manifest's version is decided: its own field, else the first version file that names its kind,
 * else the proto's default. One that floats is then taken from the lock, or looked up.
 */
public final class VersionChooser {
    /**
     * What a manifest gets.
     *
     * @param version with the position of what asked for it
     * @param unknown whether it still waits for a look-up; the version is then what was asked for, or empty
     * @param origins the lock and the version file, where they had a say
     */
    public record Choice(
            Node.Scalar version, boolean unknown, List<Provenance.Origin> origins, Map<String, String> digests) {}

    public static final String LOCK_LAYER = "lock";

    private record ProjectFiles(VersionFiles files, Lock lock) {}

    private final Optional<ProjectFiles> project;
    private final LockPolicy policy;
    private final Set<String> envsSeen = ConcurrentHashMap.newKeySet();
    private boolean locksExactVersions;
    private String unnamedStack = Manifest.DEFAULT_ENV;
    private String lockCommand = "plinth lock";

    private VersionChooser(Optional<ProjectFiles> project, LockPolicy policy) {
        this.project = project;
        this.policy = policy;
    }

    /** For reading manifests just as they stand: no file is read. */
    public static VersionChooser none() {
        return new VersionChooser(Optional.empty(), LockPolicy.TOLERATE);
    }

    /** Unless {@code knowsEveryKind}, as in a single module's program, the entries of other kinds are passed over. */
    public static VersionChooser of(
            Project project,
            Kinds kinds,
            boolean knowsEveryKind,
            LockPolicy policy,
            Map<String, String> variables,
            SourceFiles sourceFiles,
            Diagnostics problems) {
        return of(project, kinds, knowsEveryKind, lockOf(project, policy, variables, problems), sourceFiles, problems);
    }

    public static Lock lockOf(Project project, LockPolicy policy, Map<String, String> variables, Diagnostics problems) {
        return new Lock(Project.shown(project.root()), policy, new Web(variables), problems);
    }

    /** The same with a lock that has been read. */
    public static VersionChooser of(
            Project project,
            Kinds kinds,
            boolean knowsEveryKind,
            Lock lock,
            SourceFiles sourceFiles,
            Diagnostics problems) {
        VersionFiles files = new VersionFiles(
                Project.shown(project.root()),
                sourceFiles,
                project.settings(),
                document -> VersionFile.entries(document, kinds, knowsEveryKind, problems),
                lock,
                problems);
        return new VersionChooser(Optional.of(new ProjectFiles(files, lock)), lock.policy());
    }

    /** From now on exact versions get their digests locked too. */
    public synchronized void lockExactVersions() {
        locksExactVersions = true;
    }

    /** Under a plain {@code pulumi up}, a manifest that names no environment takes the version file of this stack. */
    public synchronized VersionChooser inStack(String stack) {
        unnamedStack = stack;
        return this;
    }

    /** For hints, where a bare {@code plinth lock} would not find the input. */
    public synchronized VersionChooser lockedBy(String command) {
        lockCommand = command;
        return this;
    }

    private String stackOf(String env) {
        return env.equals(Manifest.DEFAULT_ENV) ? unnamedStack : env;
    }

    public boolean isVersionFile(Path file) {
        return project.filter(sources -> sources.files().holds(file)).isPresent();
    }

    /** Call this for every manifest, so that a mistake in a file shows even where no kind has a version. */
    public void checkFiles(String env) {
        if (envsSeen.add(env)) {
            synchronized (this) {
                project.ifPresent(sources -> sources.files().checkLocal(stackOf(env)));
            }
        }
    }

    /**
     * Decides for one manifest.
     *
     * @param own what the manifest or its environment says
     * @param fallback the proto's default, at the place in the manifest where a version would stand
     * @param publisher nothing where the spec's source is not valid
     */
    public synchronized Choice choose(
            Kind kind,
            String env,
            Optional<Node.Scalar> own,
            Node.Scalar fallback,
            Supplier<Optional<Publisher>> publisher,
            Diagnostics problems) {
        project.ifPresent(sources -> sources.files().checkSource());
        VersionFiles.Answer answer = project.filter(any -> own.isEmpty())
                .map(sources -> sources.files().find(kind, stackOf(env)))
                .orElseGet(() -> new VersionFiles.Answer(Optional.empty(), ""));
        String path = "spec."
                + Publisher.fieldOf(kind.spec().getDescriptorForType())
                        .orElseThrow()
                        .name();
        if (!answer.unlocked().isEmpty()) {
            reportUnlocked(fallback.span(), path, "the version file " + answer.unlocked(), problems);
            return new Choice(fallback.with(""), true, List.of(), Map.of());
        }
        Node.Scalar asked = own.or(
                        () -> answer.file().map(file -> file.entries().get(kind)))
                .orElse(fallback);
        List<Provenance.Origin> origins = new ArrayList<>();
        answer.file()
                .ifPresent(file ->
                        origins.add(new Provenance.Origin(file.role(), Optional.of(asked.span()), asked.text())));

        boolean floats = Tags.floats(asked.text());
        Lock lock = project.map(ProjectFiles::lock).orElse(null);
        boolean needsLock = floats
                || locksExactVersions
                || answer.file().filter(VersionFile::locksEntries).isPresent()
                || (lock != null && lock.has(kind.name(), asked.text()));
        if (!needsLock) {
            return new Choice(asked, false, origins, lock == null ? Map.of() : lock.digests(kind.name(), asked.text()));
        }
        try {
            Lock.Found found = lock == null
                    ? null
                    : lock.release(kind.name(), asked.text(), publisher).orElse(null);
            if (found != null) {
                String version = floats ? found.entry().getVersion() : asked.text();
                if (floats) {
                    origins.add(0, new Provenance.Origin(LOCK_LAYER, Optional.of(found.span()), version));
                }
                return new Choice(
                        asked.with(version), false, origins, found.entry().getSha256Map());
            }
            reportUnlocked(
                    asked.span(), path, "the version " + Excerpt.quote(asked.text()) + " of " + kind.name(), problems);
        } catch (IOException e) {
            problems.error(
                    Code.VERSION,
                    asked.span(),
                    path,
                    "the look-up of " + Excerpt.quote(asked.text()) + " failed: " + e.getMessage(),
                    WebException.hint(e));
        }
        return new Choice(asked, floats, origins, Map.of());
    }

    /** Writes plinth.lock if anything was looked up, and says what. Call it only once all input has passed. */
    public synchronized List<String> save(Diagnostics problems) {
        Lock lock = project.map(ProjectFiles::lock).orElse(null);
        try {
            return lock == null ? List.of() : lock.save();
        } catch (IOException e) {
            problems.error(
                    Code.VERSION,
                    Span.ofFile(requireNonNull(lock).file().toString()),
                    "",
                    "the lock cannot be written: " + Sources.reason(e),
                    "Run `plinth lock` where the project can be written, or give exact versions.");
            return List.of();
        }
    }

    /** Where a look-up was allowed, or the lock is damaged, the cause has been reported already. */
    private void reportUnlocked(Span span, String path, String what, Diagnostics problems) {
        if (!policy.looksUp()
                && project.filter(sources -> sources.lock().isDamaged()).isEmpty()) {
            Diagnostic problem = Diagnostic.error(
                    Code.UNLOCKED,
                    span,
                    path,
                    what + " is not in " + Lock.FILE_NAME + " yet, and this run looks nothing up",
                    "Run `" + lockCommand + "`, and commit the file.");
            problems.add(policy == LockPolicy.FROZEN || policy == LockPolicy.PINNED ? problem : problem.asWarning());
        }
    }
}
