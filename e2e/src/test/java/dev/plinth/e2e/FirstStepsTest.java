package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Cli;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** {@code init}, {@code module-dir} and {@code completion}. tools/check-install tries them in a real installation. */
class FirstStepsTest {
    @Test
    void aNewProjectStartsWithANetworkThatNeedsNothingElse() {
        Workspace project = new Workspace().write("notes.txt", "");

        project.plinth("init .").succeeded();

        assertThat(project.folder().resolve("digital-ocean-vpc.yaml")).exists();
    }

    private static final String VPC = "modules/digitalocean/vpc";

    private final Path folder = Scratch.folder();
    private final Map<String, String> environment =
            Map.of("PLINTH_HOME", folder.resolve("my home").toString());

    private Run plinth(String... arguments) {
        return Cli.run(folder, environment, arguments);
    }

    @Test
    void initStartsAProjectThatIsValidUnderStrict() {
        plinth("init", "my: infra").succeeded();

        Path project = folder.resolve("my: infra");
        assertThat(project.resolve("plinth.yaml")).content().contains("name: \"my--infra\"");
        assertThat(project.resolve("plinth.schema.json"))
                .hasContent(plinth("schema").out());
        assertThat(Data.mapAt(
                        Data.parse("settings.json", Scratch.read(project.resolve(".vscode/settings.json"))),
                        "yaml.schemas"))
                .containsOnlyKeys("./plinth.schema.json");
        assertThat(Scratch.readAll(project)).contains("# yaml-language-server: $schema=./plinth.schema.json\n");
        assertThat(Data.listAt(
                        plinth("build", "--strict", "--format=json", "my: infra")
                                .succeeded()
                                .json(),
                        "manifests"))
                .hasSize(1);
    }

    @Test
    void initOverwritesNothingAndAddsNoExampleToRealManifests() {
        Path manifest = Scratch.write(folder.resolve("net.yaml"), Workspace.vpc("net", List.of()));
        Path settings = Scratch.write(folder.resolve("plinth.yml"), "name: mine");
        Path editor = Scratch.write(folder.resolve(".vscode/settings.json"), "{}");

        assertThat(plinth("init").succeeded().out()).contains("Kept plinth.yml", "Kept .vscode/settings.json");

        assertThat(settings).hasContent("name: mine");
        assertThat(editor).hasContent("{}");
        assertThat(Scratch.list(folder))
                .filteredOn(Files::isRegularFile)
                .containsExactlyInAnyOrder(manifest, settings, editor, folder.resolve("plinth.schema.json"));
        assertThat(plinth("init", "net.yaml").failed().err()).contains("is not a folder");
        assertThat(plinth("init", "inner").failed().err()).contains("is part of the project");
    }

    @Test
    void moduleDirInACheckoutIsTheModulesOwn() throws IOException {
        assertThat(plinth("module-dir", "vpc").succeeded().out())
                .isEqualTo(Run.ROOT.resolve(VPC).toRealPath() + "\n");
        assertThat(plinth("module-dir", "DigitalOceanVcp").failed().err()).contains("DigitalOceanVpc");
    }

    @Test
    void moduleDirOfAReleaseKeepsTheUsersFilesAndFollowsTheRelease() throws IOException {
        Path standIn = folder.resolve("my home/modules/platform");
        assertThat(platformDirOf(release("first")).succeeded().out()).isEqualTo(standIn + "\n");
        assertThat(standIn.resolve("Pulumi.yaml")).hasSameTextualContentAs(Run.ROOT.resolve("platform/Pulumi.yaml"));
        Scratch.write(standIn.resolve("Pulumi.yaml"), "edited");

        Path second = release("second");
        platformDirOf(second).succeeded();

        assertThat(standIn.resolve("Pulumi.yaml")).hasContent("edited");
        assertThat(standIn.resolve("target/module.jar")).hasContent("second");

        Files.delete(standIn.resolve("target"));
        Path own = Scratch.write(standIn.resolve("target/notes"), "mine");
        assertThat(platformDirOf(second).failed().err()).contains("move it away");
        assertThat(own).exists();
    }

    private Path release(String name) {
        Path root = folder.resolve(name);
        Scratch.write(root.resolve("FILES"), "");
        Scratch.write(root.resolve("platform/Pulumi.yaml"), Scratch.read(Run.ROOT.resolve("platform/Pulumi.yaml")));
        Scratch.write(root.resolve("platform/target/module.jar"), name);
        return root;
    }

    private Run platformDirOf(Path release) {
        String jar = Run.ROOT.resolve("cli/target/plinth.jar").toString();
        return Run.of(
                folder,
                environment,
                List.of("java", "-Dplinth.root=" + release, "-jar", jar, "module-dir", "platform"));
    }

    @Test
    void bashCompletesCommandsAndOptions() {
        String script = """
                eval "$("$0" completion)"
                try() { COMP_LINE="$*" COMP_WORDS=("$@") COMP_CWORD=$(($# - 1)); _complete_plinth; echo "${COMPREPLY[@]}"; }
                try plinth vali
                try plinth up --sand
                """;
        assertThat(Run.of(folder, environment, List.of("bash", "-c", script, Cli.LAUNCHER))
                        .succeeded()
                        .out()
                        .lines())
                .containsExactly("validate", "--sandbox");
    }
}
