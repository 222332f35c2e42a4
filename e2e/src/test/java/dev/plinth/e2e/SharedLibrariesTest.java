package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.TeamLibrary;
import dev.plinth.e2e.harness.Workspace;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Libraries in git repositories, as the commands use them. Core's GitLibrariesTest has the lock, the cache and bad input. */
class SharedLibrariesTest {
    private final Workspace library = TeamLibrary.repository();

    @Test
    void aLockedLibraryWorksWithoutItsRepository() {
        Workspace project = TeamLibrary.projectOf(library, "v1");
        String commit = library.shell("git rev-parse HEAD").out().strip();
        assertThat(project.plinth("validate teams").failed().out())
                .contains("plinth.yaml:3:", "this library is not in plinth.lock")
                .doesNotContain("unknown kind");

        assertThat(Data.textAt(project.plinth("lock --format json").succeeded().json(), "libraries", 0, "commit"))
                .isEqualTo(commit);
        library.shell("mv .git gone").succeeded();

        assertThat(project.plinth("build teams").succeeded().out()).contains("red-ns", "blue-tmp");
        Path cached = project.home().resolve("cache/git/" + commit + "/lib/house.yaml");
        assertThat(project.edit("teams/red.yaml", "ann", "nobody")
                        .plinth("validate teams")
                        .failed()
                        .out())
                .contains("somebody owns a team", cached + ":6:");
        assertThat(cached).isRegularFile();
    }

    @Test
    void aFreshMachineFetchesBothSidesOfAMovedPin() {
        Workspace project = TeamLibrary.projectOf(library, "main");
        project.plinth("lock").succeeded();
        project.commit();
        library.edit("lib/team.yaml", "bronze", "gold").commit();
        project.plinth("lock --update").succeeded();
        String lock = Scratch.read(project.folder().resolve("plinth.lock"));

        project.environment().put("PLINTH_HOME", Scratch.folder().toString());
        assertThat(project.plinth("plan teams").failed().err()).contains("plinth.yaml:3:", "has not been fetched");
        project.plinth("lock --frozen").succeeded();
        assertThat(project.plinth("diff --git HEAD teams").failed().err())
                .contains("HEAD:plinth.yaml:3:", "`plinth lock --frozen --git HEAD` fetches it");
        assertThat(project.plinth("plan --changed-since HEAD teams").failed().err())
                .contains("HEAD:plinth.yaml:3:")
                .doesNotContain("it is new");
        project.plinth("lock --frozen --git HEAD").succeeded();

        assertThat(project.folder().resolve("plinth.lock")).hasContent(lock);
        assertThat(project.plinth("diff --git HEAD teams").succeeded().out()).contains("red-ns", "blue-ns", "gold");
        assertThat(project.plinth("plan --changed-since HEAD teams").succeeded().err())
                .contains("red-ns", "blue-ns")
                .doesNotContain("red-tmp", "it is new");
    }

    /** As a module's entry loads it, knowing only its own kind. */
    @Test
    void aModulesProgramLocksALibraryAndKeepsToItsPolicies() {
        library.write(
                        "lib/house.yaml",
                        TeamLibrary.POLICY
                                .replace("[Team]", "[KubernetesNamespace]")
                                .replace("spec.owner", "name"))
                .commit();
        Workspace project = TeamLibrary.projectOf(library, "main")
                .write("ns.yaml", Workspace.manifest("KubernetesNamespace", "nobody", "name: a"));
        Map<String, String> variables = new HashMap<>(project.environment());
        variables.putAll(Map.of(
                "PATH",
                System.getenv("PATH"),
                "PLINTH_OFFLINE",
                "1",
                "PULUMI_STACK",
                "dev",
                "STACK_INPUT_FILE",
                project.folder().resolve("ns.yaml").toString()));
        Diagnostics problems = new Diagnostics();
        Kind namespace = Loaded.KINDS.find("KubernetesNamespace").orElseThrow();

        new ProjectLoader(new Kinds(List.of(namespace)), variables, problems)
                .withLockPolicy(LockPolicy.RESOLVE, false)
                .loadStackInput();

        assertThat(TextReport.plain(problems.sorted())).contains("locked at", "somebody owns a team");
        assertThat(problems.errorCount()).isOne();
    }
}
