package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.TeamLibrary;
import dev.plinth.e2e.harness.Workspace;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** What {@code diff} and {@code --changed-since} make of blueprints and policies. */
class BlueprintDiffTest {
    private final Workspace project = TeamLibrary.projectWithBoth();

    @Test
    void anEditedBlueprintShowsForEveryInstance() {
        project.commit();
        project.edit("blueprints/team.yaml", "bronze", "gold");

        assertThat(project.plinth("diff --git HEAD teams").succeeded().out())
                .contains("red-ns", "blue-ns", "gold")
                .doesNotContain("red-tmp");
        assertThat(project.plinth("plan --changed-since HEAD teams").succeeded().err())
                .contains("red-ns", "blue-ns")
                .doesNotContain("red-tmp", "it is new");
    }

    @Test
    void onlyTheNewSideIsHeldToPolicies() {
        project.edit("teams/red.yaml", "ann", "nobody").commit();
        project.edit("teams/red.yaml", "nobody", "ann");
        assertThat(project.plinth("diff --git HEAD").succeeded().output()).doesNotContain("somebody owns");

        Run run = project.edit("teams/blue.yaml", "bob", "nobody")
                .plinth("diff --git HEAD")
                .failed();

        assertThat(run.err()).contains("teams/blue.yaml:", "somebody owns a team", "1 error");
        assertThat(run.out()).contains("red-ns", "blue-ns");
    }

    @Test
    void aDiffSaysWhichRulesItCannotAsk() {
        project.write("policies/kept.yaml", EnforcedPoliciesTest.policy("kept, changes: [delete], expression: 'false'"))
                .commit();
        String words = "a diff does not ask the 1 rule about resources and their changes";
        assertThat(project.plinth("diff --git HEAD").succeeded().output()).doesNotContain(words);

        project.edit("blueprints/team.yaml", "bronze", "gold");

        assertThat(project.plinth("diff --strict --git HEAD --format markdown")
                        .succeeded()
                        .out())
                .contains(words);
    }

    @Test
    void aPolicyOfOneEnvironmentFailsADiffOfNone() {
        project.write("environments/prod.yaml", "vars: {a: b}\n")
                .write("environments/dev.yaml", "vars: {a: c}\n")
                .edit("policies/house.yaml", "  rules:", "  environments: [prod]\n  rules:")
                .commit();
        project.write("new/green.yaml", Workspace.manifest("Team", "green", "owner: nobody"));

        for (String path : new String[] {".", "new"}) {
            assertThat(project.plinth("diff --git HEAD " + path).failed().err())
                    .contains("new/green.yaml:", "in prod, ", "somebody owns a team", "1 error")
                    .doesNotContain("in dev", "not all of the environment");
        }
    }

    @Test
    void aChildThatDisappearsIsRefusedAtItsInstance() {
        project.write("environments/prod.yaml", "vars: {a: b}\n").commit();
        project.edit("teams/red.yaml", "owner: ann", "owner: ann, scratch: false");
        String refusal = "Team/red no longer has the child KubernetesNamespace/red-tmp";

        assertThat(project.plinth("diff --git HEAD").failed().err()).contains("teams/red.yaml:4:", refusal, "1 error");
        assertThat(project.plinth("diff --git HEAD --all-envs").failed().err())
                .contains("teams/red.yaml:4:", "in prod, " + refusal, "1 error");
    }

    @Test
    void aChildWithAnErrorHasNotDisappeared() {
        project.commit();
        project.edit("teams/red.yaml", "ann", "'not a label'");

        assertThat(project.plinth("diff --git HEAD").failed().err())
                .contains("teams/red.yaml:")
                .doesNotContain("no longer has");
    }

    @Test
    void aFolderOutsideTheRepositoryIsTodaysOnBothSides() {
        Workspace outside =
                TeamLibrary.project("libraries: [../shared]").write("../shared/team.yaml", TeamLibrary.BLUEPRINT);
        outside.commit();
        outside.edit("teams/red.yaml", "ann", "amy");

        assertThat(outside.plinth("diff --git HEAD").succeeded().out())
                .contains("red-ns", "amy")
                .doesNotContain("blue");
        assertThat(outside.plinth("plan --changed-since HEAD .").succeeded().err())
                .contains("red-ns")
                .doesNotContain("blue", "it is new");
    }

    @Test
    void anOldFileOutsideTheProjectUsesItsBlueprintsAndVariables() {
        project.write("plinth.yaml", "name: shop\nvars: {tier: gold}\n")
                .edit("blueprints/team.yaml", "bronze", "{$expr: '${vars.tier}'}");
        Path old = Scratch.write(Scratch.folder().resolve("red.yaml"), Workspace.manifest("Team", "red", "owner: amy"));

        assertThat(project.plinth("diff " + old + " teams/red.yaml").succeeded().out())
                .contains("red-ns", "amy", "ann")
                .doesNotContain("gold");
    }
}
