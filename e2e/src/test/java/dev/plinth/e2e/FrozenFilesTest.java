package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.e2e.harness.Cli;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Workspace;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.provider.TargetId;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What earlier releases read and wrote still loads, and no change is planned for it. */
class FrozenFilesTest {
    private static final Path FROZEN = Run.ROOT.resolve("e2e/src/test/frozen");

    private final Path copy = Scratch.folder();
    private final Map<String, String> environment =
            Map.of("PLINTH_HOME", copy.resolve("home").toString());

    static Stream<Path> releases() {
        return Stream.of(FROZEN.toFile().listFiles(File::isDirectory))
                .map(folder -> Path.of(folder.getName()))
                .sorted();
    }

    static Stream<Path> plans() {
        return releases()
                .flatMap(release -> Scratch.list(FROZEN.resolve(release).resolve("plans")).stream())
                .filter(Files::isRegularFile)
                .map(FROZEN::relativize);
    }

    /** Runs write to state, so they get a copy. */
    private void thaw(Path release) {
        Path folder = FROZEN.resolve(release);
        Scratch.list(folder).stream()
                .filter(Files::isRegularFile)
                .forEach(file -> Scratch.write(copy.resolve(folder.relativize(file)), Scratch.read(file)));
    }

    /** A deployed release takes the limit on its history only with its next upgrade, as the engine tests below show. */
    private static String withoutCorrections(String resource) {
        return resource.replace("\"maxHistory\":10,", "");
    }

    private Run plinth(String folder, String arguments) {
        return Cli.run(copy.resolve(folder), environment, arguments.split(" ")).succeeded();
    }

    @ParameterizedTest
    @MethodSource("plans")
    void aProjectHasTheSamePlan(Path plan) {
        thaw(plan.getName(0));
        String[] projectAndEnv = plan.getFileName().toString().split("\\.", -1);
        String env = projectAndEnv[1].equals("default") ? "" : " --env " + projectAndEnv[1];
        Map<String, Object> frozen = Data.mapAt(Data.parse("plan.json", Scratch.read(FROZEN.resolve(plan))));

        Run today = plinth("projects/" + projectAndEnv[0], "plan --frozen --format json ." + env);

        List<String> planned = new ArrayList<>();
        for (Object stack : Data.listAt(today.json(), "stacks")) {
            String manifest = Data.textAt(stack, "kind") + "/" + Data.textAt(stack, "name");
            planned.add(manifest);
            assertThat(Data.listAt(stack, "resources").stream()
                            .map(Json::compact)
                            .map(resource -> plan.startsWith("0.1.0") ? withoutCorrections(resource) : resource))
                    .as("the resources of %s", manifest)
                    .containsExactlyInAnyOrderElementsOf(Data.listAt(frozen, manifest).stream()
                            .map(Json::compact)
                            .toList());
        }
        assertThat(planned).isNotEmpty().hasSameElementsAs(frozen.keySet());
    }

    @Test
    @Tag("engine")
    void aProjectsStacksNeedNoChange() {
        thaw(Path.of("0.1.0"));

        Run preview = plinth("projects/storage-cluster", "preview --sandbox --expect-no-changes --format json .");

        assertThat(Workspace.statuses(preview))
                .isEqualTo(Map.of("storage-net", "unchanged", "main", "unchanged", "rook", "unchanged"));
    }

    @Test
    @Tag("engine")
    void aSavedPlanAppliesToABlueprintsStacksAndTheirHistoryGoesOn() {
        thaw(Path.of("0.2.0"));
        Run preview = plinth("projects/team", "preview --sandbox --env prod --expect-no-changes --format json .");
        assertThat(Workspace.statuses(preview))
                .isEqualTo(Map.of("shop-ns", "unchanged", "shop-db", "unchanged", "network", "unchanged"));
        Scratch.write(copy.resolve("projects/team/team.yaml"), Scratch.read(copy.resolve("saved/team.yaml")));

        plinth("projects/team", "up --sandbox --frozen --env prod --plan ../../saved/team.prod.json .");

        assertThat(plinth("projects/team", "history --sandbox --env prod .").out())
                .containsSubsequence("update vpc", "pipeline", "create postgres-volume", "create namespace");
    }

    @Test
    void aPolicyStillDecidesItsExamples() {
        thaw(Path.of("0.2.0"));

        assertThat(plinth("projects/library", "policy test --strict .").out()).contains("pass");
    }

    @Test
    void theSettingsOfStateAreRead() {
        thaw(Path.of("0.2.0"));

        assertThat(Cli.run(
                                copy.resolve("projects/team"),
                                Map.of(
                                        "PLINTH_HOME",
                                        copy.resolve("home").toString(),
                                        "PULUMI_BACKEND_URL",
                                        "file:///other"),
                                "status",
                                "--env",
                                "prod",
                                ".")
                        .output())
                .contains("names another backend", "s3://team-state");
    }

    @Test
    void aStackRemembersItsTarget() {
        StackState state = StackState.parse(
                new StackId("shop.AwsSqsQueue.orders", "default"),
                Scratch.read(FROZEN.resolve("0.2.0/records/aws-queue.json")));

        assertThat(state.targets().recorded())
                .isEqualTo(Map.of("aws", new TargetId("123456789012", "", "the AWS account 123456789012")));
    }

    @ParameterizedTest
    @MethodSource("releases")
    @Tag("engine")
    void thePlatformsStackNeedsNoChange(Path release) throws IOException {
        thaw(release);
        Files.copy(Run.ROOT.resolve("platform/Pulumi.yaml"), copy.resolve("platform/Pulumi.yaml"));
        Files.createSymbolicLink(copy.resolve("platform/target"), Run.ROOT.resolve("platform/target"));

        assertThat(plinth("platform", "sandbox -- pulumi preview --stack frozen --expect-no-changes --diff")
                        .out())
                .containsPattern("\\d+ unchanged");
    }
}
