package dev.plinth.scaffold.folder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class KindFolderTest {
    @TempDir
    Path root;

    @Test
    void aSecondInitCompletesTheFolderAndKeepsItsFiles() throws IOException {
        KindFolder.init(root, "com.acme");
        Files.writeString(root.resolve("pom.xml"), "mine");
        Files.delete(root.resolve("buf.yaml"));
        KindFolder.init(root, "com.acme");
        assertThat(root.resolve("pom.xml")).hasContent("mine");
        assertThat(root.resolve("buf.yaml")).exists();
        assertThat(KindFolder.open(root).owner()).isEqualTo("com.acme");
        assertThatThrownBy(() -> KindFolder.init(root, "other")).hasMessageContaining("holds the kinds of com.acme");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "Acme", "a b", "../x", "acme.", "plinth", "dev.plinth", "a\nb: c", "<x>"})
    void anOwnerThatIsNoNameWritesNothing(String owner) {
        assertThatThrownBy(() -> KindFolder.init(root, owner)).hasMessageContaining("cannot be an owner");
        assertThat(root).isEmptyDirectory();
    }

    @Test
    void anotherProjectsFolderIsLeftAlone() throws IOException {
        Files.writeString(root.resolve("pom.xml"), "theirs");
        assertThatThrownBy(() -> KindFolder.init(root, "acme")).hasMessageContaining("another project");
        assertThatThrownBy(() -> KindFolder.open(root)).hasMessageContaining("plinth kind init");
    }
}
