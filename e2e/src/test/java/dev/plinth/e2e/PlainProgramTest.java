package dev.plinth.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Stack;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A program that the SDK's own runner starts calls two kinds' modules. */
@Tag("engine")
class PlainProgramTest {
    private static final List<Path> MODULES = Stream.of("multi/database", "kubernetes/helm-release")
            .map(module -> Run.ROOT.resolve("modules/" + module + "/target/module.jar"))
            .toList();

    @Test
    void deploysADatabaseAndAReleaseThatReadsIt() throws IOException {
        try (Stack stack = Stack.inSandbox(project().toString()).with("TOKEN", Stack.MARKER)) {
            assertThat(stack.with("POSTGRES", "new").pulumi("preview").failed().output())
                    .contains("the call 'db' of Database is refused: version must be up to three numbers");

            stack.with("POSTGRES", "16").pulumi("up", "--yes", "--diff").succeeded();
            Map<String, Object> outputs = stack.outputs();
            assertThat(outputs).containsEntry("password", "[secret]").containsEntry("release", "web");
            Object values = Data.at(stack.resources().get("web-release"), "inputs", "values");
            assertThat(Data.at(values, "database", "host")).isNotNull().isEqualTo(outputs.get("host"));
            assertThat(Data.mapAt(values, "database", "password")).containsKey("ciphertext");
        }
    }

    private static Path project() throws IOException {
        Path folder = Scratch.folder();
        Scratch.write(
                folder.resolve("Pulumi.yaml"), "name: shop\nruntime: {name: java, options: {binary: shop.jar}}\n");
        Path source = Files.copy(Path.of("src/test/inputs/plain-program/Shop.java.txt"), folder.resolve("Shop.java"));
        String classPath = MODULES.stream().map(Path::toString).collect(joining(File.pathSeparator));
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-cp", classPath, source.toString()))
                .isZero();

        Manifest manifest = new Manifest();
        Attributes attributes = manifest.getMainAttributes();
        attributes.put(Attributes.Name.MANIFEST_VERSION, "1.0");
        attributes.put(Attributes.Name.MAIN_CLASS, "Shop");
        attributes.put(
                Attributes.Name.CLASS_PATH,
                MODULES.stream().map(jar -> jar.toUri().toString()).collect(joining(" ", "./ ", "")));
        new JarOutputStream(Files.newOutputStream(folder.resolve("shop.jar")), manifest).close();
        return folder;
    }
}
