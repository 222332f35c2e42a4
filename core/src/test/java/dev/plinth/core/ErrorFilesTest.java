package dev.plinth.core;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.load.environments.EnvironmentReader;
import dev.plinth.core.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each file in src/test/errors stands beside the exact text that it draws. Every secret in them says LEAK. */
class ErrorFilesTest {
    static Stream<Path> inputs() {
        Path folder = Path.of("src/test/errors");
        return Stream.of(folder.toFile().list())
                .filter(name -> !name.endsWith(".errors"))
                .sorted()
                .map(folder::resolve);
    }

    @ParameterizedTest
    @MethodSource("inputs")
    void drawsExactlyItsErrors(Path input) throws IOException {
        Widget.Read read = read(input.getFileName().toString(), Files.readString(input));
        Path expected = Path.of(input + ".errors");
        if (Boolean.getBoolean("plinth.golden")) {
            Files.writeString(expected, read.report());
        }
        assertThat(read.report())
                .isEqualTo(Files.readString(expected))
                .isNotEmpty()
                .doesNotContain("LEAK");
        assertThat(read.problems())
                .allSatisfy(problem -> assertThat(problem.hint()).isNotEmpty());
    }

    private static Widget.Read read(String name, String text) {
        if (!name.endsWith(".env.yaml")) {
            return Widget.read(name, text);
        }
        Diagnostics problems = new Diagnostics();
        assertThat(new EnvironmentReader(Widget.KINDS, true, problems).read("prod", Source.of(name, text)))
                .isEmpty();
        return new Widget.Read(List.of(), problems.sorted());
    }

    @Test
    void theManualListsEveryCode() throws IOException {
        assertThat(Files.readString(Path.of("../docs/reference/diagnostics.md")))
                .contains(Stream.of(Code.values()).map(code -> "`" + code + "`").toList());
    }
}
