package dev.plinth.core;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.source.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The build gives these tests a heap of 256 MB. */
class LimitsTest {
    @TempDir
    Path folder;

    private Widget.Read read(String name, String text) throws IOException {
        assertThat(Runtime.getRuntime().maxMemory()).isLessThanOrEqualTo(256L << 20);
        return Widget.readPaths(InputStream.nullInputStream(), Files.writeString(folder.resolve(name), text));
    }

    @Test
    void aFileMayBeAsLargeAsTheLimitAndNoLarger() throws IOException {
        String head = Widget.HEAD + "  version: |\n";
        String lines = ("    " + "x".repeat(75) + "\n").repeat((Limits.FILE_BYTES - head.length()) / 80);
        assertThat(read("a.yaml", head + lines).problems()).isEmpty();
        assertThat(read("a.yaml", head + lines + "#".repeat(100)).report())
                .contains("error[limit]: the file is larger than 16 MB");
    }

    @Test
    void oneHugeScalarIsRead() throws IOException {
        assertThat(read("a.yaml", Widget.HEAD + "  version: " + "x".repeat(Limits.FILE_BYTES - 1000))
                        .problems())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"a.yaml", "a.json"})
    void deepNestingAndTooManyValuesAreRefused(String name) throws IOException {
        assertThat(read(name, "[".repeat(100_000)).report()).contains("nested more than 64 deep");
        assertThat(read(name, "[" + "1,".repeat(4_000_000) + "1]").report()).contains("more than 500000 values");
    }

    @Test
    void nestingJustBelowTheLimitIsRead() throws IOException {
        assertThat(read("a.yaml", Widget.HEAD + "  version: v\n  values: " + "{a: ".repeat(62) + "1" + "}".repeat(62))
                        .problems())
                .isEmpty();
    }

    @Test
    void anAliasBombIsRefused() throws IOException {
        String bomb = IntStream.range(1, 30)
                .mapToObj(i -> "x-%d: &a%1$d [*a%d, *a%2$d, *a%2$d]\n".formatted(i, i - 1))
                .collect(joining());
        assertThat(read("a.yaml", "x-0: &a0 ha\n" + bomb).report()).contains("error[limit]: aliases expand");
    }

    @Test
    void aFloodOfProblemsIsCutShortAndStillFails() throws IOException {
        String strays = IntStream.range(0, 20_000)
                .mapToObj(i -> "  stray" + i + ": 1\n")
                .collect(joining());
        Widget.Read read = read("a.yaml", Widget.HEAD + strays);
        assertThat(read.problems()).hasSize(Limits.PROBLEMS_PER_FILE + 1);
        assertThat(read.manifests()).isEmpty();
    }
}
