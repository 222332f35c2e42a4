package dev.plinth.scaffold.build;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.source.Span;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Set;
import java.util.stream.Stream;

/** Tells when a folder of kinds has changed since it was built, so that a new rule is not taken to be in force. */
public final class BuildAge {

    private static final Set<String> NOT_BUILT_FROM = Set.of("target", "test", "examples");

    private BuildAge() {}

    /** Says nothing of any other place. */
    public static void check(Path root, Diagnostics problems) {
        long built = root.resolve(SingleProject.JAR).toFile().lastModified();
        if (built == 0) {
            return;
        }
        Stream.of("proto", "modules")
                .flatMap(folder -> sources(root.resolve(folder).toFile()))
                .filter(source -> source.lastModified() > built)
                .findFirst()
                .ifPresent(source -> problems.warning(
                        Code.STALE_BUILD,
                        Span.ofFile(source.toString()),
                        "",
                        "this has changed since its kinds were built, so their earlier build is used",
                        "Run `plinth kind build` on " + root + "."));
    }

    /** Maven leaves a jar alone whose content would be the same. */
    static void markBuilt(Path root) throws IOException {
        Files.setLastModifiedTime(root.resolve(SingleProject.JAR), FileTime.from(Instant.now()));
    }

    private static Stream<File> sources(File place) {
        File[] inside = place.listFiles();
        return inside == null
                ? Stream.of(place).filter(file -> file.getName().matches("[^.].*[.](proto|java|json)"))
                : Stream.of(inside)
                        .filter(file -> !NOT_BUILT_FROM.contains(file.getName()))
                        .sorted()
                        .flatMap(BuildAge::sources);
    }
}
