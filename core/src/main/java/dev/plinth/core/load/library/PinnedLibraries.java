package dev.plinth.core.load.library;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.git.Checkout;
import dev.plinth.core.git.CommitCache;
import dev.plinth.core.git.GitException;
import dev.plinth.core.git.Repository;
import dev.plinth.core.input.Sources;
import dev.plinth.core.project.Project;
import dev.plinth.core.source.Span;
import dev.plinth.core.version.Lock;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.v1.LockFile;
import dev.plinth.v1.ProjectSettings;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds the files of a project's git libraries: by the lock and in the cache, and from the repository where the policy allows that. */
final class PinnedLibraries {
    private final Project project;
    private final Lock lock;
    private final Optional<EarlierCopy> copy;
    private final Map<String, String> variables;
    private final Diagnostics problems;
    private final Map<List<String>, Optional<Checkout>> found = new HashMap<>();
    private final List<LockFile.Library> pins = new ArrayList<>();
    private final List<Diagnostic> news = new ArrayList<>();

    PinnedLibraries(
            Project project,
            Lock lock,
            Optional<EarlierCopy> copy,
            Map<String, String> variables,
            Diagnostics problems) {
        this.project = project;
        this.lock = lock;
        this.copy = copy;
        this.variables = variables;
        this.problems = problems;
    }

    List<LockFile.Library> pins() {
        return pins;
    }

    /** Nothing after an error, which is reported at {@code path} of plinth.yaml. Folders of one repository and ref share a pin. */
    Optional<Checkout> checkout(ProjectSettings.Library library, String path) {
        if (lock.isDamaged()) {
            return Optional.empty();
        }
        return found.computeIfAbsent(List.of(library.getGit(), library.getRef()), any -> {
            try {
                return find(library, path);
            } catch (GitException e) {
                return refuse(
                        Code.UNREADABLE,
                        e.isAboutRef() ? path + ".ref" : path,
                        String.valueOf(e.getMessage()),
                        e.hint());
            } catch (IOException | InvalidPathException e) {
                return refuse(
                        Code.UNREADABLE,
                        path,
                        "this library cannot be fetched: " + Sources.reason(e),
                        "It goes to " + CommitCache.of(variables).folder() + ".");
            }
        });
    }

    /** Call this once every library has been found. */
    void save() {
        try {
            if (lock.policy().looksUp() && !lock.isDamaged()) {
                lock.pinLibraries(pins);
                news.forEach(problems::add);
            }
        } catch (IOException e) {
            problems.error(
                    Code.UNREADABLE,
                    Span.ofFile(lock.file().toString()),
                    "",
                    "cannot write the lock: " + Sources.reason(e),
                    "Check the folder's permissions.");
        }
    }

    private Optional<Checkout> find(ProjectSettings.Library library, String path) throws IOException {
        Optional<LockFile.Library> pinned = lock.library(library.getGit(), library.getRef());
        if (pinned.isEmpty() && !lock.policy().looksUp()) {
            return refuse(
                    Code.UNLOCKED,
                    path,
                    "this library is not in " + Lock.FILE_NAME,
                    copy.isPresent()
                            ? "Compare with a revision whose lock has it."
                            : "Run `plinth lock`, with neither --frozen nor " + LockPolicy.VARIABLE
                                    + ", and commit the lock.");
        }
        Path base = copy.map(earlier -> earlier.today(project.root())).orElse(project.root());
        Repository repository = new Repository(library.getGit(), base, variables);
        String commit = pinned.isEmpty() || lock.policy() == LockPolicy.UPDATE
                ? repository.resolve(library.getRef())
                : pinned.get().getCommit();
        if (pinned.isPresent() && pinned.get().getCommit().equals(commit)) {
            pins.add(pinned.get());
            return asPinned(pinned.get(), repository, path);
        }
        // No digest vouches for a copy in the cache yet.
        Checkout checkout = repository.fetch(commit);
        pins.add(LockFile.Library.newBuilder()
                .setGit(library.getGit())
                .setRef(library.getRef())
                .setCommit(commit)
                .setSha256(checkout.sha256())
                .build());
        news.add(new Diagnostic(
                Severity.NOTE,
                Code.VERSION.toString(),
                project.settings().spanOf(path),
                path,
                "locked at " + commit
                        + pinned.map(before -> "; it was " + before.getCommit()).orElse(""),
                "Commit " + lock.file() + "."));
        return Optional.of(checkout);
    }

    private Optional<Checkout> asPinned(LockFile.Library pin, Repository repository, String path) throws IOException {
        Optional<Checkout> cached = CommitCache.of(variables).find(pin.getCommit());
        if (cached.isPresent() && cached.get().sha256().equals(pin.getSha256())) {
            return cached;
        }
        if (!lock.policy().fetches()) {
            return refuse(
                    Code.UNREADABLE,
                    path,
                    cached.map(edited -> "the copy of this library in " + edited.folder() + " is not what "
                                    + Lock.FILE_NAME + " pins")
                            .orElse("the commit " + pin.getCommit() + " of this library has not been fetched"),
                    "This command uses no network. `plinth lock --frozen"
                            + copy.map(earlier -> " --git " + earlier.revision())
                                    .orElse("")
                            + "` fetches it, and changes no pin.");
        }
        Checkout fetched = repository.fetch(pin.getCommit());
        return fetched.sha256().equals(pin.getSha256())
                ? Optional.of(fetched)
                : refuse(
                        Code.VERSION,
                        path,
                        "the files of the commit " + pin.getCommit() + " do not have the sha256 that " + Lock.FILE_NAME
                                + " holds",
                        "Restore the lock from git, or delete the entry and lock again.");
    }

    private Optional<Checkout> refuse(Code code, String path, String message, String hint) {
        problems.error(code, project.settings().spanOf(path), path, message, hint);
        return Optional.empty();
    }
}
