package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.e2e.harness.HelmRepository;
import dev.plinth.e2e.harness.Workspace;
import java.io.IOException;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Versions and the lock, through the command. */
class VersionsTest {
    private final Workspace project = new Workspace();

    private static String rook(String repository, String version) {
        return """
                apiVersion: plinth.dev/v1
                kind: KubernetesRookCephOperator
                metadata: {name: rook}
                spec: {namespace: rook-ceph, chartRepository: '%s'%s}
                """.formatted(repository, version.isEmpty() ? "" : ", version: " + version);
    }

    @Test
    void locksOnceAndThenWorksWithoutTheRepository() throws IOException {
        try (HelmRepository charts =
                new HelmRepository().add("echo", "rook-ceph", "v1.18.2").add("echo", "rook-ceph", "v1.19.0-beta.1")) {
            project.write("rook.yaml", rook(charts.url(), "")).write("default_versions.json", "{\"ceph\": \"latest\"}");

            assertThat(project.plinth("validate .").succeeded().output())
                    .contains("default_versions.json:1:10: warning[unlocked]");
            assertThat(project.plinth("plan .").failed().output()).contains("plinth lock");
            project.plinth("versions --frozen").failed();
            assertThat(project.plinth("lock").succeeded().output()).contains("latest at v1.18.2");
        }

        Object shown =
                project.plinth("versions --frozen --format json").succeeded().json();
        assertThat(Data.mapAt(shown, "versions", 0))
                .containsEntry("version", "v1.18.2")
                .containsEntry("from", "latest in version file at default_versions.json:1, locked");
        assertThat(Data.listAt(shown, "providers").toString()).contains("name=kubernetes, sdk=4.0.0, plugin=4.25.0");
        assertThat(project.plinth("plan --strict .").succeeded().output()).contains("version: v1.18.2");
        assertThat(project.plinth("build --explain .").succeeded().output())
                .contains("from lock at plinth.lock:", "over latest from version file");
        assertThat(project.plinth("lock --update").failed().output()).contains("cannot be downloaded");
    }

    @Test
    void diffSeesAnUpgradeInAVersionFile() {
        project.write("rook.yaml", rook("https://charts.invalid", ""))
                .write("default_versions.json", "{\"ceph\": \"1.17.9\"}");
        project.commit();

        project.edit("default_versions.json", "1.17.9", "1.18.1")
                .plinth("diff --git HEAD")
                .succeeded();
        assertThat(project.edit("default_versions.json", "1.18.1", "1.19.1")
                        .plinth("diff --git HEAD")
                        .failed()
                        .output())
                .contains("default_versions.json:1:10", "skips a minor version", "Deploy 1.18 first");
    }

    @Test
    @Tag("long")
    void upStopsADowngradeUnlessItIsAllowed() {
        project.write("rook.yaml", rook("https://charts.invalid", "1.19.1"))
                .plinth("up --sandbox --yes .")
                .succeeded();
        project.edit("rook.yaml", "1.19.1", "1.19.0");

        assertThat(project.plinth("up --sandbox --yes .").failed().output()).contains("rook.yaml:4:", "is a downgrade");
        project.plinth("up --sandbox --yes --allow-replace rook .").succeeded();
    }
}
