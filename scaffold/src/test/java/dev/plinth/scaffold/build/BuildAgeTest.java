package dev.plinth.scaffold.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BuildAgeTest {
    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(textBlock = """
            proto/acme/mail/v1/box.proto,                   1
            modules/mail/box/src/main/java/Resources.java,  1
            modules/mail/common/schema/box.json,            1
            modules/mail/box/src/test/plans/minimal.json,   0
            modules/mail/box/examples/minimal.json,         0
            modules/mail/box/target/plinth/java/Main.java,  0
            """)
    void onlyASourceThatIsNewerThanTheBuildDrawsAWarning(String file, int warnings) throws IOException {
        write("target/kinds.jar", 1_000_000);
        write(file, 2_000_000);
        assertThat(check()).isEqualTo(warnings);

        BuildAge.markBuilt(root);
        assertThat(check()).isZero();
    }

    private void write(String file, long millis) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.setLastModifiedTime(Files.createFile(root.resolve(file)), FileTime.fromMillis(millis));
    }

    private int check() {
        Diagnostics problems = new Diagnostics();
        BuildAge.check(root, problems);
        return problems.sorted().size();
    }
}
