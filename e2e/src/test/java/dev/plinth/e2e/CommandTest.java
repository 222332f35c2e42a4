package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.core.kind.Kinds;
import dev.plinth.core.reference.KindFile;
import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Cli;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandTest {
    private static final String MISTAKES = "examples/mistakes.yaml";
    private static final String CLUSTER = "modules/digitalocean/kubernetes-cluster/examples/production.yaml";
    private static final String ROOK = "modules/kubernetes/rook-ceph-operator/examples/minimal.yaml";

    @Test
    void tellsItsVersionAndUsage() {
        assertThat(Cli.run("--version").succeeded().out()).matches("plinth \\d+\\.\\d+\\.\\d+.*\\n");
        assertThat(Cli.run("--help").succeeded().out()).contains("validate", "plan", "Exit status");
        for (String[] wrong : new String[][] {{}, {"validate"}, {"valdate", "x"}, {"plan", "--format", "xml", "x"}}) {
            Run run = Cli.run(wrong);
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.out()).isEmpty();
        }
    }

    @Test
    void jsonHasTheContractsShapeEvenOnFailure() {
        Run run = Cli.run("plan", "--format", "json", MISTAKES, ROOK);
        assertThat(run.status()).isEqualTo(1);
        assertThat(Data.mapAt(run.json()))
                .containsOnlyKeys("diagnostics", "stacks")
                .containsEntry("stacks", List.of());
        assertThat(Data.mapAt(run.json(), "diagnostics", 0))
                .containsOnlyKeys("severity", "code", "file", "line", "column", "path", "message", "hint")
                .contains(
                        entry("severity", "error"),
                        entry("file", MISTAKES),
                        entry("line", 8L),
                        entry("column", 11L),
                        entry("path", "spec.region"));
    }

    @Test
    void planMasksSecretsAndMarksUnknowns() {
        Object stack =
                Data.at(Cli.run("plan", "--format=json", CLUSTER).succeeded().json(), "stacks", 0);
        assertThat(Data.mapAt(stack, "outputs"))
                .contains(entry("kubeconfig", "[secret]"), entry("cluster_id", "[unknown]"));
        assertThat(Data.mapAt(stack, "resources", 1, "options"))
                .isEqualTo(Map.of(
                        "provider",
                        "digitalocean",
                        "dependsOn",
                        List.of(),
                        "protect",
                        true,
                        "ignoreChanges",
                        List.of("version")));
        assertThat(Cli.run("plan", ROOK).succeeded().out())
                .contains("├─ + operator  kubernetes:helm.sh/v3:Release  (after namespace)");
    }

    @Test
    void whatBuildPrintsBuildsToItselfThroughAPipe() {
        String built = Cli.run("build", CLUSTER, ROOK).succeeded().out();
        assertThat(built).contains("kubernetesVersion: \"1.33\"", "operatorVersion: v1.19.10");
        Run again = Run.of(
                Run.ROOT,
                Map.of(),
                List.of("sh", "-c", "bin/plinth build \"$@\" | bin/plinth build -", "sh", CLUSTER, ROOK));
        assertThat(again.succeeded().out()).isEqualTo(built);
    }

    @Test
    void strictFailsOnAWarning() {
        Path file = Scratch.write(
                Scratch.folder().resolve("a.yaml"),
                Scratch.read(Run.ROOT.resolve(ROOK)).replace("name: rook", "name: rook\n  slug: r"));
        assertThat(Cli.run("validate", file.toString()).succeeded().out())
                .contains("warning[no-effect]", "1 manifest is valid");
        assertThat(Cli.run("validate", "--strict", file.toString()).status()).isEqualTo(1);
    }

    @Test
    void printsForCi() {
        assertThat(Cli.run("validate", "--format", "github", MISTAKES).failed().out())
                .startsWith("::error file=examples/mistakes.yaml,line=8,col=11,title=unknown-value::spec.region: ")
                .contains("%0A");
        Object result = Data.at(
                Cli.run("validate", "--format", "sarif", MISTAKES).failed().json(), "runs", 0, "results", 0);
        assertThat(Data.at(result, "ruleId")).isEqualTo("unknown-value");
        assertThat(Data.at(result, "locations", 0, "physicalLocation", "region", "startLine"))
                .isEqualTo(8L);
    }

    @Test
    void coloursOnlyATerminalThatWantsIt() {
        List<String> onTerminal = List.of(
                "java",
                "-Dplinth.root=.",
                "-Dplinth.terminals=012",
                "-jar",
                "cli/target/plinth.jar",
                "validate",
                MISTAKES);
        assertThat(Run.of(Run.ROOT, Map.of(), onTerminal).out()).contains("\u001B[");
        assertThat(Run.of(Run.ROOT, Map.of("NO_COLOR", "1"), onTerminal).out())
                .contains("error[")
                .doesNotContain("\u001B");
        assertThat(Cli.run("validate", MISTAKES).out()).contains("error[").doesNotContain("\u001B");
    }

    @Test
    void readsPathsWithSpacesAndAccentsUnderTheCLocaleAndThroughALink() {
        String script =
                "d=$(printf 'caf\\303\\251 au lait'); mkdir \"$d\"; cp \"$1\" \"$d/$d.yaml\"; ln -s \"$2\" link; ./link validate \"$d\"; s=$?; rm -r \"$d\"; exit $s";
        Run run = Run.of(
                Scratch.folder(),
                Map.of("LC_ALL", "C"),
                List.of("sh", "-c", script, "sh", Run.ROOT.resolve(MISTAKES).toString(), Cli.LAUNCHER));
        assertThat(run.out()).contains("café au lait/café au lait.yaml:8:11: error");
    }

    @Test
    void explainsFields() {
        assertThat(Cli.run("explain", "kubernetes-rook-ceph-operator.csi.provisioner_replicas")
                        .succeeded()
                        .out())
                .contains("FIELD:  spec.csi.provisionerReplicas <integer>", "- default: 2", "- at least 1");
        assertThat(Cli.run("explain", "KubernetesRookCephOperator.spec.cis")
                        .failed()
                        .err())
                .contains("Did you mean 'csi'?");
        assertThat(Cli.run("example", "RookCephOperator").failed().err())
                .contains("Did you mean 'KubernetesRookCephOperator'?");
    }

    @Test
    void aModulePathThatHoldsNothingIsAnError() {
        assertThat(Cli.run(Run.ROOT, Map.of("PLINTH_MODULE_PATH", "nowhere"), "kinds")
                        .failed()
                        .err())
                .contains("nowhere, which holds no built module");
    }

    @Test
    void everyKindsPrintedExampleIsValid() {
        Path folder = Scratch.folder();
        Kinds kinds = Loaded.KINDS;
        kinds.all()
                .forEach(kind -> Scratch.write(
                        folder.resolve(kind.name() + ".yaml"),
                        KindFile.EXAMPLE
                                .read(kind)
                                .replace(
                                        "\nmetadata:\n",
                                        "\nmetadata:\n  env: e" + kinds.all().indexOf(kind) + "\n")));

        assertThat(Cli.run("validate", folder.toString()).succeeded().out())
                .contains(kinds.all().size() + " manifests are valid");
    }

    /** With an option the parser is set up, and without the archive every class is loaded from its jar. */
    @ParameterizedTest
    @CsvSource({"validate, examples/mistakes.yaml", "plan, examples/storage-cluster"})
    void theQuickStartPrintsWhatThePlainOneDoes(String command, String path) {
        assertThat(Cli.run(command, path))
                .isEqualTo(Cli.run(
                        Run.ROOT, Map.of("PLINTH_JAVA_OPTS", "-Xshare:off"), command, "--format", "text", path));
    }
}
