package dev.plinth.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pins what the generator writes for a spec with every type of field, and shows that it compiles. */
class GoldenTest {
    private static final String MODULE = "modules/native/everything";

    @TempDir
    Path root;

    @Test
    void writesTheGoldenFilesAndTheyCompile() throws IOException {
        ScratchProject project = ScratchProject.in(root);
        project.write(
                "proto/acme/native/v1/everything.proto", Files.readString(Path.of("src/test/specs/everything.proto")));
        assertThat(project.generate().getError()).isEmpty();

        List<String> ours = project.files(MODULE).stream()
                .filter(file -> !file.matches(".*/target/.*/Everything\\w*\\.java"))
                .toList();
        for (String file : ours) {
            Path golden = Path.of("src/test/golden", Path.of(file).getFileName() + ".txt");
            if (Boolean.getBoolean("plinth.golden")) {
                Files.writeString(
                        Files.createDirectories(golden.getParent()).resolve(golden.getFileName()), project.read(file));
            }
            assertThat(project.read(file))
                    .as("%s; if the change is meant, run `make golden`", golden)
                    .isEqualTo(Files.readString(golden));
        }
        assertThat(Path.of("src/test/golden").toFile().list()).hasSameSizeAs(ours);
        assertThat(project.compile(MODULE)).isEmpty();
        assertThat(project.generate().getFileList()).as("a second run").isEmpty();
    }
}
