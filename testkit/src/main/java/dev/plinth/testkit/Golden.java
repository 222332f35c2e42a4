package dev.plinth.testkit;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Compares output with a committed file. {@code make golden} rewrites the files instead. */
public final class Golden {
    private static final String REWRITE = "`" + System.getProperty("plinth.rewrite", "make golden") + "`";

    private Golden() {}

    public static void assertMatches(Path file, String actual) {
        assertMatches(file, actual, Boolean.getBoolean("plinth.golden"));
    }

    static void assertMatches(Path file, String actual, boolean rewrite) {
        try {
            boolean first = !Files.exists(file) && "missing".equals(System.getProperty("plinth.golden"));
            if (rewrite || first) {
                Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
                Files.writeString(file, actual);
            }
            if (first) {
                System.out.println("Recorded " + file + "; read it once, and commit it.");
            }
            assertThat(file).as("the golden file; %s writes it", REWRITE).exists();
            assertThat(actual)
                    .as("%s; if the change is meant, run %s and review the diff", file, REWRITE)
                    .isEqualTo(Files.readString(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
