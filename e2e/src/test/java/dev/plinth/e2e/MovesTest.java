package dev.plinth.e2e;

import static dev.plinth.e2e.harness.Workspace.manifest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Renaming, forgetting and two owners, with the real engine and simulated providers. */
@Tag("engine")
class MovesTest {
    private static final String BUCKET = "awsRegion: eu-west-1, bucketName: example-uploads";
    private static final String CLUSTER =
            "clusterName: main, region: fra1, kubernetesVersion: 1.33.1-do.0, defaultNodePool: {size: s-2vcpu-4gb, nodeCount: 1}, vpc: {valueFrom: {name: net}}";

    private final Workspace shop = new Workspace().write("plinth.yaml", "name: shop");

    private Run plinth(String arguments) {
        return shop.plinth(arguments + " --sandbox");
    }

    private List<String> idsIn(String pulumiProject) {
        return shop.sandboxResources(pulumiProject).stream()
                .map(resource -> Data.textAt(resource, "id"))
                .filter(id -> id.startsWith("sandbox-"))
                .sorted()
                .toList();
    }

    @Test
    void aRenamedBucketIsMovedAndNeverPruned() {
        shop.write(
                "a.yaml", manifest("AwsS3Bucket", "example-uploads, adopt: example-uploads", "awsRegion: eu-west-1"));
        assertThat(plinth("lifecycle --yes .").failed().err()).contains("a.yaml:4", "is about something that exists");
        plinth("up --yes .").succeeded();
        List<String> ids = idsIn("shop.AwsS3Bucket.example-uploads");

        shop.write("a.yaml", manifest("AwsS3Bucket", "files", BUCKET));
        plinth("preview .").failed();
        assertThat(plinth("up --yes --prune .").failed().err())
                .contains(
                        "error[two-owners]", "the S3 bucket 'example-uploads'", "metadata.movedFrom: example-uploads");

        shop.write("a.yaml", manifest("AwsS3Bucket", "files, movedFrom: example-uploads", "awsRegion: eu-west-1"));
        assertThat(plinth("up --yes --prune .").failed().err())
                .contains("add to the spec: bucketName: example-uploads");

        shop.write("a.yaml", manifest("AwsS3Bucket", "files, movedFrom: example-uploads", BUCKET));
        plinth("preview --prune --out .plan.json .").succeeded();
        assertThat(plinth("up --plan .plan.json .").succeeded().out())
                .contains("> move ", "shop.AwsS3Bucket.example-uploads/default");
        assertThat(idsIn("shop.AwsS3Bucket.files")).isNotEmpty().isEqualTo(ids);
        assertThat(shop.sandboxState("shop.AwsS3Bucket.example-uploads")).doesNotExist();

        // As a release without these checks could leave it: two stacks with one bucket.
        Scratch.write(
                shop.sandboxState("shop.AwsS3Bucket.twin"),
                Scratch.read(shop.sandboxState("shop.AwsS3Bucket.files"))
                        .replace("AwsS3Bucket.files", "AwsS3Bucket.twin")
                        .replace("sandbox-", "sandbox-2"));
        assertThat(plinth("up --yes --prune .").failed().err())
                .contains("AwsS3Bucket/twin would delete the S3 bucket", "plinth forget --only AwsS3Bucket/twin");
        shop.edit("a.yaml", "movedFrom: example-uploads", "movedFrom: twin");
        assertThat(plinth("up --yes .").failed().err()).contains("error[move]", "which exists");

        assertThat(plinth("forget --only twin .").failed().err()).contains("pass --yes");
        Object result = Data.at(
                plinth("forget --yes --only AwsS3Bucket/twin --format json .")
                        .succeeded()
                        .json(),
                "results",
                0);
        assertThat(Json.compact(Data.at(result, "left"))).contains("\"id\":\"example-uploads\"");
        assertThat(Scratch.read(Path.of(Data.textAt(result, "copy")))).contains("shop.AwsS3Bucket.twin", "ciphertext");
        assertThat(shop.sandboxState("shop.AwsS3Bucket.twin")).doesNotExist();
    }

    @Test
    @Tag("long")
    void dependentsFollowAndACutOffMoveIsFinished() {
        shop.write(
                "a.yaml",
                manifest("DigitalOceanVpc", "net", "region: fra1, vpcName: net")
                        + manifest("DigitalOceanKubernetesCluster", "main", CLUSTER));
        plinth("up --yes .").succeeded();
        List<String> ids = idsIn("shop.DigitalOceanKubernetesCluster.main");
        assertThat(plinth("forget --yes --only net .").failed().err()).contains("is still needed by");

        shop.edit("a.yaml", "metadata: {name: net}", "metadata: {name: core, movedFrom: net}")
                .edit("a.yaml", "{name: net}", "{name: core}");
        // Pulumi has written the new file, and not yet removed the old one.
        Scratch.write(
                shop.sandboxState("shop.DigitalOceanVpc.core"),
                Scratch.read(shop.sandboxState("shop.DigitalOceanVpc.net"))
                        .replace("DigitalOceanVpc.net", "DigitalOceanVpc.core"));
        plinth("up --yes --only core .").succeeded();

        assertThat(shop.sandboxState("shop.DigitalOceanVpc.net")).doesNotExist();
        assertThat(plinth("destroy --yes --only core .").failed().err()).contains("is still needed by");
        plinth("up --yes --prune .").succeeded();
        assertThat(idsIn("shop.DigitalOceanKubernetesCluster.main")).isEqualTo(ids);

        shop.edit("plinth.yaml", "shop", "store")
                .edit("a.yaml", "movedFrom: net", "movedFrom: shop/core")
                .edit("a.yaml", "{name: main}", "{name: main, movedFrom: shop/main}");
        plinth("up --yes .").succeeded();
        assertThat(idsIn("store.DigitalOceanKubernetesCluster.main")).isEqualTo(ids);
        plinth("preview --expect-no-changes --strict .").succeeded();
        plinth("destroy --yes .").succeeded();
    }
}
