package dev.plinth.e2e.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.LspClient;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.junit.jupiter.api.Test;

class DiagnosticsTest {
    private final Workspace project = SmallProject.create();

    @Test
    void unsavedEditsGiveWhatValidateGivesOnceTheyAreSaved() {
        List<List<String>> edits = List.of(
                List.of("cluster.yaml", "nodeCount: 3", "nodeCount: 2"),
                List.of("network.yaml", "name: net", "name: lan"),
                List.of("plinth.yaml", "network:", "netwrok:"),
                List.of("environments/dev.yaml", "region: fra1", "regoin: fra1"),
                List.of("blueprints/team.yaml", "owner: {", "boss: {"),
                List.of("app.yaml", "owner: payments", "owner: Pay Ments"),
                List.of("policies/sizes.yaml", ">= 3", ">= 4"),
                List.of("app.yaml", "size: small", "size: [small"));
        try (LspClient editor = new LspClient(project)) {
            for (List<String> edit : edits) {
                String file = edit.get(0);
                String saved = editor.text(file);
                List<String> expected = SmallProject.validate(project.copy().edit(file, edit.get(1), edit.get(2)));
                assertThat(expected).as("after %s", edit).isNotEmpty();
                editor.type(file, saved);
                editor.edit(file, edit.get(1), edit.get(2));
                editor.awaitProblems(expected);
                editor.type(file, saved);
                editor.awaitProblems(List.of());
            }
            assertThat(editor.messages()).isEmpty();
        }
    }

    @Test
    void aProblemHasItsHintItsRangeAndTheBlueprintsLine() {
        try (LspClient editor = new LspClient(project)) {
            editor.edit("cluster.yaml", "{name: main,", "{id: \"😀\", nmae: main,");
            Diagnostic slip = editor.diagnostics("cluster.yaml").stream()
                    .filter(problem -> problem.getCode().get().equals("unknown-field"))
                    .findFirst()
                    .orElseThrow();
            assertThat(slip.getMessage().getLeft()).endsWith("\nDid you mean 'name'?");
            assertThat(slip.getRange()).isEqualTo(new Range(new Position(2, 21), new Position(2, 25)));

            editor.edit("app.yaml", "payments", "Pay Ments");
            assertThat(editor.diagnostics("app.yaml").get(0).getRelatedInformation())
                    .extracting(related -> editor.place(
                            related.getLocation().getUri(),
                            related.getLocation().getRange()))
                    .singleElement()
                    .asString()
                    .startsWith("blueprints/team.yaml:15:");
        }
    }

    @Test
    void followsTheDiskAndForgetsWhatWasNotSaved() {
        try (LspClient editor = new LspClient(project)) {
            editor.open("app.yaml");
            editor.type("new.yaml", SmallProject.NETWORK);
            assertThat(editor.problems()).anyMatch(problem -> problem.contains("duplicate"));
            editor.close("new.yaml");
            editor.awaitProblems(List.of());

            project.edit("cluster.yaml", "nodeCount: 3", "nodeCount: 1");
            editor.server()
                    .getWorkspaceService()
                    .didChangeWatchedFiles(new DidChangeWatchedFilesParams(
                            List.of(new FileEvent(editor.uri("cluster.yaml"), FileChangeType.Changed))));
            editor.awaitProblems(List.of("cluster.yaml:11:16 policy.sizes.nodes"));
        }
    }

    @Test
    void checksOneEnvironmentIfAsked() {
        try (LspClient editor =
                new LspClient(project.edit("cluster.yaml", "nodeCount: 3", "nodeCount: 1"), "--env", "dev")) {
            editor.open("cluster.yaml");
            assertThat(editor.problems()).isEmpty();
        }
        try (LspClient editor = new LspClient(project, "--env", "prdo")) {
            editor.open("cluster.yaml");
            Scratch.waitUntil(() -> !editor.messages().isEmpty(), () -> "no message");
            assertThat(editor.messages()).singleElement().asString().contains("prdo", "prod");
        }
    }

    @Test
    void keepsToTheEditorsPathsThroughLinks() throws IOException {
        Path shared = Files.createDirectory(project.folder().resolveSibling("shared"));
        Files.move(project.folder().resolve("network.yaml"), shared.resolve("network.yaml"));
        Files.createSymbolicLink(project.folder().resolve("linked"), shared);
        Path link = Files.createSymbolicLink(project.folder().resolveSibling("the café"), project.folder());
        try (LspClient editor = new LspClient(project, link)) {
            editor.open("app.yaml");
            editor.edit("linked/network.yaml", "ipRangeCidr", "ipRangeCdir");
            editor.awaitProblems(List.of("linked/network.yaml:6:3 unknown-field"));
            assertThat(editor.definitions(editor.at("app.yaml", "clusterName: ma¦in")))
                    .containsExactly("cluster.yaml:3:18");
        }
    }

    @Test
    void eachProjectOfAFolderIsCheckedByItself() {
        project.write("inner/plinth.yaml", "name: inner\n")
                .write("inner/network.yaml", Workspace.vpc("inner", List.of()));
        try (LspClient editor = new LspClient(project)) {
            editor.open("network.yaml");
            editor.open("inner/network.yaml");
            assertThat(editor.diagnostics("inner/network.yaml")).isEmpty();
        }
    }

    @Test
    void checksAPulumiStacksFile() {
        Workspace platform = new Workspace().write("Pulumi.yaml", "name: platform\nruntime: java\n");
        try (LspClient editor = new LspClient(platform)) {
            editor.type("Pulumi.dev.yaml", "config:\n  cert_manager:\n    enabled: true\n    namespce: certs\n");
            assertThat(editor.problems()).contains("Pulumi.dev.yaml:4:5 unknown-field");
        }
    }
}
