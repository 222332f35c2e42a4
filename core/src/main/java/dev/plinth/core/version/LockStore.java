package dev.plinth.core.version;

import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.Sources;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Values;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.v1.LockFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The file plinth.lock. This is stored data. */
record LockStore(Path file) {
    private static final int FIRST_FORMAT = 1;
    /** It adds libraries. A lock with none keeps the first, which every release reads. */
    private static final int FORMAT = 2;

    private static final String HEADER =
            "# Written by `plinth lock`. Commit it; `plinth lock --update` looks everything up anew.\n";

    /** What it holds, and the nodes that give positions. */
    record Content(LockFile entries, Node document) {}

    /** Nothing if it is damaged. One that does not exist is empty. */
    Optional<Content> read(Diagnostics problems) {
        if (!Files.exists(file)) {
            return Optional.of(new Content(
                    LockFile.getDefaultInstance(), new Node.Mapping(Span.ofFile(file.toString()), List.of())));
        }
        int errors = problems.errorCount();
        return Sources.read(file, problems)
                .map(source ->
                        Documents.parseOne(source, problems).orElseGet(() -> new Node.Mapping(source.at(0), List.of())))
                .filter(document -> problems.errorCount() == errors)
                .map(document -> new Content(bind(document, problems), document))
                .filter(content -> problems.errorCount() == errors);
    }

    private static LockFile bind(Node document, Diagnostics problems) {
        if (Data.at(Data.of(document), "format") instanceof Long format && format > FORMAT) {
            problems.error(
                    Code.VERSION,
                    FieldPath.parse("format").locate(document).span(),
                    "format",
                    "a later release of Plinth wrote this lock",
                    "Upgrade to work with it.");
            return LockFile.getDefaultInstance();
        }
        Diagnostics found = new Diagnostics();
        Binder binder = new Binder(document, new Keys(List.of(), Map.of()), found);
        LockFile entries = binder.bind(LockFile.getDefaultInstance(), document, FieldPath.ROOT);
        binder.checkRules();
        // Nobody writes this file, so a hint about its fields would not help.
        found.sorted()
                .forEach(problem -> problems.add(new Diagnostic(
                        problem.severity(),
                        problem.code(),
                        problem.span(),
                        problem.path(),
                        problem.message(),
                        "The lock is damaged. Restore it from git, or delete it and lock again.")));
        return entries;
    }

    /** A reader sees the old file or the new one, whole. */
    void write(
            Collection<LockFile.VersionFile> files,
            Collection<LockFile.Entry> releases,
            Collection<LockFile.Library> libraries)
            throws IOException {
        LockFile entries = LockFile.newBuilder()
                .setFormat(libraries.isEmpty() ? FIRST_FORMAT : FORMAT)
                .addAllFiles(files)
                .addAllReleases(releases)
                .addAllLibraries(libraries)
                .build();
        Path draft = file.resolveSibling(
                "." + Lock.FILE_NAME + "." + ProcessHandle.current().pid());
        try {
            Files.writeString(draft, HEADER + Yaml.write(Values.toData(entries)));
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
