package dev.plinth.testkit;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Compares output with a committed file. {@code make golden} rewrites the files instead. */
public final class Golden {
    private Golden() {}

    public static void assertMatches(Path file, String actual) {
        assertMatches(file, actual, Boolean.getBoolean("plinth.golden"));
    }

    static void assertMatches(Path file, String actual, boolean rewrite) {
        try {
            if (rewrite) {
                Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
                Files.writeString(file, actual);
            }
            assertThat(file).as("the golden file; `make golden` writes it").exists();
            assertThat(actual)
                    .as("%s; if the change is meant, run `make golden` and review the diff", file)
                    .isEqualTo(Files.readString(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
