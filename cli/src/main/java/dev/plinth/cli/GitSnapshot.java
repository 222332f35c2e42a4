package dev.plinth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.load.library.EarlierCopy;
import dev.plinth.core.project.Project;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.version.LockPolicy;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** A commit's files in a folder of their own. The user's index and work tree are not touched. */
final class GitSnapshot {
    private final String revision;
    private final Path index;
    private final Path files;
    private final Path top;
    private final String commit;
    private final List<String> paths = new ArrayList<>();

    /** All of the commit is laid out, since a manifest may name files outside the given paths. */
    GitSnapshot(String revision, List<String> given, Path folder) throws IOException {
        this.revision = revision;
        this.index = folder.resolve("index");
        this.top = Path.of(git(existing(real(given.get(0))), "rev-parse", "--show-toplevel"))
                .toRealPath();
        // Named as the checkout is, because a project may take its name from its folder.
        this.files = folder.resolve("tree").resolve(String.valueOf(top.getFileName()));
        this.commit = git(top, "rev-parse", "--verify", "--end-of-options", revision + "^{commit}");
        git(top, "read-tree", commit);
        git(top, "checkout-index", "--all", "--prefix=" + files + "/");
        for (String path : given) {
            if (path.equals("-") || !real(path).startsWith(top)) {
                throw new Refusal(path + " is not in the git repository " + top);
            }
            Path old = files.resolve(top.relativize(real(path)));
            if (Files.exists(old)) {
                paths.add(old.toString());
            }
        }
    }

    /** Where those of the given paths are that existed in the commit. */
    List<String> paths() {
        return paths;
    }

    /** Whether the checkout has every commit of the revision. */
    boolean isInCheckout() throws IOException {
        return git(top, "rev-list", "--count", "HEAD.." + commit).equals("0");
    }

    EarlierCopy copy() {
        return new EarlierCopy(files, top, revision);
    }

    /** The errors that keep the commit's libraries from being at hand. With {@code fetches}, those that its lock pins are fetched. */
    List<Diagnostic> requireLibraries(Host host, boolean fetches) {
        Diagnostics found = new Diagnostics();
        if (!paths.isEmpty()) {
            var unused = host.loader(found)
                    .inCopy(Optional.of(copy()))
                    .withLockPolicy(fetches ? LockPolicy.PINNED : LockPolicy.FROZEN, false)
                    .sharedFolders(Project.of(paths, Optional.empty(), new Diagnostics()));
        }
        return describe(found.sorted().stream().filter(Diagnostic::isError).toList());
    }

    /** The same problems, in files as the user knows them. */
    List<Diagnostic> describe(List<Diagnostic> problems) {
        Map<Source, Source> renamed = new HashMap<>();
        return problems.stream()
                .map(problem -> {
                    Span span = problem.span().shown();
                    Source source = renamed.computeIfAbsent(
                            span.source(), original -> original.renamed(describe(original.name())));
                    return problem.at(span.in(source));
                })
                .toList();
    }

    /** A file of the snapshot as git names it, such as {@code main:infra/vpc.yaml}. */
    private String describe(String file) {
        return file.startsWith(files + "/") ? revision + ":" + files.relativize(Path.of(file)) : file;
    }

    /** The path may be gone from the work tree. */
    private static Path real(String path) throws IOException {
        Path absolute = Path.of(path).toAbsolutePath().normalize();
        Path folder = existing(absolute);
        return folder.toRealPath().resolve(folder.relativize(absolute));
    }

    private static Path existing(Path path) {
        return Stream.iterate(path, Objects::nonNull, Path::getParent)
                .filter(Files::isDirectory)
                .findFirst()
                .orElse(path);
    }

    private String git(Path directory, String... arguments) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(
                        Stream.concat(Stream.of("git"), Stream.of(arguments)).toList())
                .directory(directory.toFile());
        builder.environment().put("GIT_INDEX_FILE", index.toString());
        Process git = builder.redirectErrorStream(true).start();
        String output = new String(git.getInputStream().readAllBytes(), UTF_8).strip();
        if (git.onExit().join().exitValue() != 0) {
            throw new Refusal("git cannot read " + Excerpt.quote(revision) + ": " + output);
        }
        return output.lines().reduce((first, last) -> last).orElse("");
    }
}
