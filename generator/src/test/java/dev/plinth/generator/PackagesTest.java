package dev.plinth.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PackagesTest {
    private ScratchProject project;

    @BeforeEach
    void start(@TempDir Path root) throws IOException {
        project = ScratchProject.in(root);
    }

    private static String kind(String name, String fields) {
        return """
                // A kind.
                message %1$sSpec { option (plinth.v1.kind) = {};
                  %2$s
                }
                // Its outputs.
                message %1$sOutputs {}
                """.formatted(name, fields);
    }

    @ParameterizedTest
    @CsvSource({
        "com.acme, com.acme.demo.v1, kite, demo/kite, com.acme.demo.kite",
        "com.acme, com.acme.demo.v1, demo, demo/demo, com.acme.demo.demo",
        "com.acme, com.acme.demo.box_kite.v1, box_kite, demo/box-kite, com.acme.demo.boxkite",
        "uk.co.int, uk.co.int.demo.v1, kite, demo/kite, uk.co.int_.demo.kite",
        "acme, acme.demo.kite.v1, kite, demo/kite, acme.demo.kite"
    })
    void theOwnerEndsWhereTheSettingSays(
            String owner, String protoPackage, String stem, String folder, String javaPackage)
            throws IOException, ReflectiveOperationException {
        project.writeProto(protoPackage, stem, kind("Kite", ""));

        assertThat(project.generate(owner).getError()).isEmpty();

        assertThat(project.compile("modules/" + folder)).isEmpty();
        assertThat(project.load(javaPackage).provider()).isEqualTo("demo");
    }

    @Test
    void kindsWithPackagesOfTheirOwnMayRepeatAMessagesName() throws IOException {
        String probe = "// A probe.\nmessage Probe {}\n";
        project.writeProto("acme.toys.kite.v1", "kite", probe + kind("Kite", "Probe probe = 1; // A probe."));
        project.writeProto("acme.toys.top.v1", "top", probe + kind("Top", "Probe probe = 1; // A probe."));
        project.writeProto("acme.toys.kite.v1", "parts", probe.replace("Probe", "Part"));
        project.writeProto("acme.toys.top.v1", "parts", probe.replace("Probe", "Part"));

        assertThat(project.generate().getError()).isEmpty();

        assertThat(project.compile("modules")).isEmpty();
        assertThat(project.files("modules/toys/common"))
                .filteredOn(file -> file.endsWith("/Part.java"))
                .hasSize(2);
    }

    @Test
    void anotherOwnersProtosAreKnownAndNotGenerated() throws IOException {
        project.writeProto("org.other.games.v1", "dice", kind("Dice", ""));
        project.writeProto("org.other.games.darts.v1", "darts", kind("Darts", ""));
        project.writeProto(
                "com.acme.toys.v1",
                "kite",
                kind("Kite", "").replace("{};", "{needs: [{kind: \"Dice\"}, {kind: \"Darts\"}]};"));

        assertThat(project.generate("com.acme").getError()).isEmpty();

        assertThat(project.read("modules/pom.xml")).contains("toys/kite").doesNotContain("games");
    }

    @Test
    void anOwnProviderConfigComesBeforePlinths() throws IOException, ReflectiveOperationException {
        String config = "// Settings.\nmessage Config { option (plinth.v1.provider_config) = true; }";
        project.writeProto("plinth.toys.v1", "provider", config);
        project.writeProto("acme.toys.v1", "provider", config);
        project.writeProto("acme.toys.v1", "kite", kind("Kite", ""));

        assertThat(project.generate().getError()).isEmpty();

        assertThat(project.compile("modules")).isEmpty();
        assertThat(project.load("acme.toys.kite").providerConfig())
                .hasValueSatisfying(own ->
                        assertThat(own.getDescriptorForType().getFullName()).isEqualTo("acme.toys.v1.Config"));
    }

    @Test
    void aPackageOrAnOwnerOfAnotherFormIsRefused() throws IOException {
        project.writeProto("acme.toys.big.kite.v1", "kite", kind("Kite", ""));

        assertThat(project.generate().getError()).contains("kite.proto:1:20: error", "acme.PROVIDER.KIND.v1");
        assertThat(project.generate("Acme..x").getError()).contains("such as acme or com.acme");
    }
}
