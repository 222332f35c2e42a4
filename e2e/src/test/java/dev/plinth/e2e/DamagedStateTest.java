package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.Cli;
import dev.plinth.e2e.harness.Moto;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.SimulatedCloud;
import dev.plinth.e2e.harness.Workspace;
import dev.plinth.runtime.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** What is left after a fault in a stack's state or in its destroy. The providers are simulated. */
@Tag("engine")
class DamagedStateTest {
    private final Workspace project = new Workspace();

    private Run plinth(String command) {
        return project.plinth(command + " --sandbox --format json .");
    }

    @Test
    void oneDamagedStackBlocksOnlyThoseThatNeedIt() throws IOException {
        project.write(
                "a.yaml",
                Workspace.vpc("base", List.of())
                        + Workspace.vpc("cut", List.of("base"))
                        + Workspace.vpc("user", List.of("cut"))
                        + Workspace.vpc("apart", List.of()));
        plinth("up --yes").succeeded();
        Path file = project.sandboxState("shop.DigitalOceanVpc.cut");
        String whole = Scratch.read(file);
        Scratch.write(file, whole.substring(0, 100));
        project.edit("a.yaml", "nyc3", "nyc3, description: changed");

        Run up = plinth("up --yes").failed();
        assertThat(Workspace.statuses(up))
                .isEqualTo(Map.of("base", "deployed", "cut", "failed", "user", "skipped", "apart", "deployed"));
        assertThat(Data.textAt(up.json(), "diagnostics", 0, "message")).contains(file.toString(), "default.json.bak");
        assertThat(Workspace.statuses(plinth("status").failed()))
                .containsEntry("cut", "unreadable")
                .containsEntry("apart", "deployed");
        plinth("preview --only apart").succeeded();
        Files.delete(file);
        assertThat(Workspace.statuses(plinth("status --only cut").failed()))
                .as("a missing file")
                .containsEntry("cut", "unreadable");
        Scratch.write(file, "{}");
        assertThat(Workspace.statuses(plinth("destroy --yes").failed()))
                .isEqualTo(Map.of("base", "skipped", "cut", "failed", "user", "destroyed", "apart", "destroyed"));

        Scratch.write(file, whole);
        plinth("destroy --yes").succeeded();
        assertThat(Workspace.statuses(plinth("status").succeeded()).values()).containsOnly("not deployed");
    }

    @Test
    @Tag("long")
    void aFailedDestroyKeepsABucketWholeAndNoRefreshHidesIt() {
        project.write("b.yaml", Scratch.read(Run.ROOT.resolve("modules/aws/s3-bucket/examples/website.yaml")));
        plinth("up --yes").succeeded();

        project.environment().put(Sandbox.FAIL, "BucketV2::");
        plinth("destroy --yes").failed();
        project.environment().remove(Sandbox.FAIL);

        plinth("preview --expect-no-changes").succeeded();
        project.shell("""
                cd "$(mktemp -d -p "$HOME")" && echo '{name: shop.AwsS3Bucket.assets, runtime: java}' > Pulumi.yaml
                '%s' sandbox -- sh -c 'for run in $(seq 20); do pulumi refresh --yes --skip-preview --stack default; done'
                """.formatted(Cli.LAUNCHER)).succeeded();
        assertThat(Workspace.statuses(plinth("status"))).containsEntry("assets", "failed");
    }

    /** moto stands in for S3. */
    @Test
    @Tag("long")
    void onABucketTooOneDamagedStackBlocksNoOther() throws IOException {
        project.write("a.yaml", Workspace.vpc("cut", List.of()) + Workspace.vpc("apart", List.of()));
        try (Moto moto = new Moto();
                SimulatedCloud cloud = new SimulatedCloud(project)) {
            moto.call("us-east-1", "s3", "create_bucket", Map.of("Bucket", "state"));
            project.environment().putAll(moto.environment());
            project.environment().put("PULUMI_CONFIG_PASSPHRASE", "shared");
            project.write(
                    "plinth.yaml",
                    "state: {backend: 's3://state?s3ForcePathStyle=true&endpoint="
                            + moto.environment().get("AWS_ENDPOINT_URL") + "'}");
            project.plinth("up --yes .").succeeded();
            String file = ".pulumi/stacks/shop.DigitalOceanVpc.cut/default.json";
            moto.putObject("state", file);
            project.edit("a.yaml", "nyc3", "nyc3, description: changed");

            Run up = project.plinth("up --yes --format json .").failed();

            assertThat(Workspace.statuses(up)).isEqualTo(Map.of("cut", "failed", "apart", "deployed"));
            assertThat(up.out()).contains("s3://state/" + file);
            assertThat(cloud.created()).containsExactlyInAnyOrder("cut", "apart", "apart");
        }
    }
}
