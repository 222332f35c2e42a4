package dev.plinth.e2e.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.e2e.harness.LspClient;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class RenameTest {
    private final Workspace project = SmallProject.create();

    @Test
    void aRenameIsOnlyAMove() {
        project.commit();
        try (LspClient editor = new LspClient(project)) {
            editor.rename(editor.at("cluster.yaml", "{name: n¦et}"), "core-net");
            assertThat(editor.text("network.yaml")).contains("  name: core-net # shared\n  movedFrom: net\n");
            assertThat(editor.text("cluster.yaml")).contains("[DigitalOceanVpc/core-net]", "{name: core-net}");
            assertThat(editor.text("app.yaml")).contains("[core-net]", "'${DigitalOceanVpc[\"core-net\"].vpc_id}'");
            assertThat(editor.text("environments/prod.yaml")).contains("[core-net]");

            editor.rename(editor.at("cluster.yaml", "name: ma¦in"), "primary");
            assertThat(editor.text("cluster.yaml")).contains("{name: primary, movedFrom: main, dependsOn");
            assertThat(editor.text("blueprints/team.yaml")).contains("clusterName: primary");

            editor.rename(editor.at("app.yaml", "Team.bl¦ue"), "green");
            assertThat(editor.text("app.yaml"))
                    .contains("{name: green, movedFrom: blue}", "green-space", "Team.green.home");
            editor.saveAll();
        }
        assertThat(SmallProject.validate(project)).isEmpty();
        assertThat(project.plinth("diff --git HEAD --all-envs .").succeeded().out())
                .contains("move")
                .doesNotContain("spec.", "replace", "delete", "create");
    }

    @Test
    void keepsTheNameAtTheProvider() {
        String head = "apiVersion: plinth.dev/v1\nkind: AwsS3Bucket\nmetadata: {name: ";
        Workspace buckets = new Workspace()
                .write("plinth.yaml", "name: shop\n")
                .write("environments/dev.yaml", "modules: {s3_bucket: {default: {awsRegion: eu-west-1}}}\n")
                .write("block.yaml", head + "block}\nspec:\n  versioningEnabled: true\n")
                .write("empty.yaml", head + "empty}\nspec: {}\n")
                .write("bare.yaml", head + "bare}\nspec:\n")
                .write("none.yaml", head + "none}\n")
                .write(
                        "json.json",
                        "{\"apiVersion\": \"plinth.dev/v1\", \"kind\": \"AwsS3Bucket\", \"metadata\": {\"name\": \"json\"}, \"spec\": {}}");
        try (LspClient editor = new LspClient(buckets)) {
            for (String name : List.of("block", "empty", "bare", "none")) {
                editor.rename(editor.at(name + ".yaml", "name: ¦" + name), name + "-files");
                assertThat(editor.text(name + ".yaml")).contains("bucketName: " + name, "movedFrom: " + name);
            }
            editor.rename(editor.at("json.json", "\"js¦on\""), "files");
            assertThat(editor.text("json.json"))
                    .contains("{\"name\": \"files\", \"movedFrom\": \"json\"}", "{\"bucketName\": \"json\"}");
        }
    }

    @Test
    void refusesWhatWouldNotBeOnlyAMove() {
        project.write(
                "other.yaml", Workspace.manifest("DigitalOceanVpc", "other", "vpcName: {$expr: \"other-${env}\"}"));
        try (LspClient editor = new LspClient(project)) {
            refused(editor, "network.yaml", "name: n¦et", "other", "Nothing was renamed");
            refused(editor, "network.yaml", "name: n¦et", "a\nb: c", "letters, digits and hyphens");
            refused(editor, "network.yaml", "ipRange¦Cidr", "x", "Only a manifest");
            refused(editor, "app.yaml", "blue-sp¦ace", "x", "Rename the instance");

            editor.edit("blueprints/team.yaml", "team-${inputs.owner}", "team-${name}");
            refused(editor, "app.yaml", "name: bl¦ue", "green", "Nothing was renamed");

            editor.edit("other.yaml", "name: other", "name: other, movedFrom: older");
            refused(editor, "other.yaml", "name: ot¦her", "newer", "has movedFrom already");

            editor.edit("cluster.yaml", "region: fra1", "region: [");
            refused(editor, "network.yaml", "name: n¦et", "core", "fix its errors first");
        }
    }

    @Test
    void leavesALibraryAlone() throws IOException {
        Files.move(project.folder().resolve("blueprints"), project.folder().resolveSibling("shared"));
        project.edit("plinth.yaml", "vars:", "libraries: [../shared]\nvars:");
        try (LspClient editor = new LspClient(project)) {
            refused(editor, "cluster.yaml", "name: ma¦in", "primary", "was renamed");
        }
    }

    private static void refused(LspClient editor, String file, String marked, String name, String reason) {
        LspClient.Place place = editor.at(file, marked);
        assertThatThrownBy(() -> editor.rename(place, name)).hasMessageContaining(reason);
    }

    @Test
    void leavesAFileAloneThatOtherProjectsMayLinkTo() throws IOException {
        Path shared = Scratch.write(
                Scratch.folder().resolve("pool.yaml"),
                Workspace.manifest(
                        "KubernetesNamespace", "shared", "name: shared, targetCluster: {clusterName: main}"));
        Files.createSymbolicLink(project.folder().resolve("shared.yaml"), shared);
        try (LspClient editor = new LspClient(project)) {
            refused(editor, "cluster.yaml", "name: ma¦in", "primary", "lies outside this project");
        }
    }

    @Test
    void keepsAByteOrderMarkAndTheLineEnds() {
        String head = "\uFEFFmetadata: {name: %s}\r\napiVersion: plinth.dev/v1\r\nkind: AwsS3Bucket\r\nspec:\r\n";
        Workspace bucket = new Workspace().write("plinth.yaml", "name: shop\n");
        try (LspClient editor = new LspClient(bucket)) {
            editor.rename(editor.type("a.yaml", head.formatted("upl¦oads") + "  awsRegion: eu-west-1\r\n"), "files");

            assertThat(editor.text("a.yaml"))
                    .isEqualTo(head.formatted("files, movedFrom: uploads")
                            + "  bucketName: uploads\r\n  awsRegion: eu-west-1\r\n");
        }
    }
}
