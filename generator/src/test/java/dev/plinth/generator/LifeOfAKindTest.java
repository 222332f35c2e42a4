package dev.plinth.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.runtime.Planner;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LifeOfAKindTest {
    private static final String PROTO = "proto/acme/toys/v1/spinning_top.proto";
    private static final String MODULE = "modules/toys/spinning-top";
    private static final String RESOURCES = MODULE + "/src/main/java/acme/toys/spinningtop/module/Resources.java";

    private final PrintStream quiet = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    private ScratchProject project;

    @BeforeEach
    void startAKind(@TempDir Path root) throws IOException {
        project = ScratchProject.in(root);
        assertThat(newKind("ToysSpinningTop", "toys")).isZero();
        assertThat(project.generate().getError()).isEmpty();
    }

    private int newKind(String kind, String provider) throws IOException {
        return Starter.run(List.of("new-kind", kind, provider, "acme"), project.root(), quiet, quiet);
    }

    @Test
    void aSkeletonJoinsTheBuildValidatesAndSaysThatItIsNotWritten() throws IOException, ReflectiveOperationException {
        assertThat(project.read("modules/pom.xml")).contains("<module>toys/spinning-top</module>");
        assertThat(project.compile(MODULE)).isEmpty();
        Diagnostics problems = new Diagnostics();
        Manifest example = new ProjectLoader(
                        new Kinds(List.of(project.load("acme.toys.spinningtop"))),
                        Map.of("STACK_INPUT", project.read(MODULE + "/examples/minimal.yaml")),
                        problems)
                .loadStackInput()
                .graph()
                .asGiven()
                .get(0);
        assertThat(Planner.plan(example, problems)).isEmpty();
        assertThat(TextReport.plain(problems.sorted()))
                .contains("the logic of ToysSpinningTop is not written yet", RESOURCES);
    }

    @Test
    void handwrittenFilesAreNeverOverwritten() throws IOException {
        List<String> handwritten = project.files(MODULE).stream()
                .filter(file -> !file.contains("/target/"))
                .toList();
        for (String file : handwritten) {
            project.write(file, "mine\n" + project.read(file));
        }
        project.write(PROTO, project.read(PROTO).replace("How large", "How heavy"));
        project.generate();
        for (String file : handwritten) {
            assertThat(project.read(file)).startsWith("mine\n");
        }
        assertThat(project.read(MODULE + "/README.md")).contains("How heavy").doesNotContain("How large");
        assertThat(newKind("ToysSpinningTop", "toys")).isEqualTo(1);
        assertThat(project.read(PROTO)).contains("How heavy");
    }

    @Test
    void aCataloguePageListsItBetweenTheMarkers() throws IOException {
        project.write("docs/kinds.md", "mine\n<!-- generated:kinds -->\nold\n<!-- /generated:kinds -->\n");
        project.generate();
        assertThat(project.read("docs/kinds.md"))
                .startsWith("mine\n")
                .contains("| [ToysSpinningTop](../" + MODULE + ") | `spinning_top` | ")
                .doesNotContain("\nold\n");
    }

    @Test
    void aNewOutputBreaksCompilation() throws IOException {
        project.write(
                RESOURCES,
                project.read(RESOURCES)
                        .replaceFirst("(?s)throw new.*?\\);", "return Outputs.builder().endpoint(\"here\");"));
        assertThat(project.compile(MODULE)).isEmpty();
        project.write(
                PROTO,
                project.read(PROTO).replace("string endpoint = 1;", "string endpoint = 1;\n// New.\nint32 port = 2;"));
        project.generate();
        assertThat(project.compile(MODULE)).contains("NeedsPort cannot be converted to Outputs");
    }

    @Test
    void aDeletedKindLeavesOnlyItsHandwrittenFiles() throws IOException {
        newKind("Kite", "toys");
        project.write(MODULE + "/target/module.jar", "built");
        Files.delete(project.root().resolve(PROTO));
        project.generate();
        assertThat(project.files(MODULE)).contains(RESOURCES).noneMatch(file -> file.contains("/target/"));
        assertThat(project.read("modules/pom.xml")).contains("toys/kite").doesNotContain("spinning-top");
    }

    @Test
    void aRenamedMessageLeavesNoOldClass() throws IOException {
        project.write(PROTO, project.read(PROTO).replace("ToysSpinningTop", "ToysGyroscope"));
        project.generate();
        assertThat(project.files(MODULE + "/target")).isNotEmpty().noneMatch(file -> file.contains("ToysSpinningTop"));
    }

    @ParameterizedTest
    @CsvSource({"lower, toys", "Top, ../toys", "Top/../X, toys", "'', ''"})
    void aNameThatIsNotANameIsRefused(String kind, String provider) throws IOException {
        assertThat(newKind(kind, provider)).isEqualTo(2);
        assertThat(project.files("proto")).containsExactly(PROTO);
    }

    @Test
    void aProvidersProtoThatComesLateIsOnTheClassPath() throws IOException {
        writeProviderProto();
        assertThat(project.generate().getError()).isEmpty();
        assertThat(project.read(MODULE + "/pom.xml")).containsOnlyOnce("<artifactId>acme-toys-common</artifactId>");
    }

    @Test
    void aPomWithoutMarkersIsToldWhatItLacks() throws IOException {
        project.write(MODULE + "/pom.xml", project.read(MODULE + "/pom.xml").replaceAll("<!--.*-->", ""));
        assertThat(project.generate().getError()).isEmpty();
        writeProviderProto();
        assertThat(project.generate().getError())
                .contains(MODULE + "/pom.xml:1:", "<artifactId>acme-toys-common</artifactId>");
    }

    @Test
    void aKindDependsOnThoseWhoseProtosItImports() throws IOException {
        newKind("Kite", "toys");
        String plain = project.read(PROTO);
        project.write(
                PROTO,
                plain.replace(
                        "import \"buf",
                        "import \"acme/toys/v1/kite.proto\";\nimport \"plinth/multi/v1/database.proto\";\nimport \"buf"));
        assertThat(project.generate().getError()).isEmpty();
        assertThat(project.read(MODULE + "/pom.xml")).contains(">acme-toys-kite<", ">plinth-multi-database<");
        project.write(PROTO, plain);
        project.generate();
        assertThat(project.read(MODULE + "/pom.xml")).doesNotContain("<dependency>");
    }

    private void writeProviderProto() throws IOException {
        project.write("proto/acme/toys/v1/provider.proto", """
                syntax = "proto3";
                package acme.toys.v1;
                import "plinth/v1/options.proto";
                // How to reach the toy shop.
                message ProviderConfig { option (plinth.v1.provider_config) = true; }
                """);
    }
}
