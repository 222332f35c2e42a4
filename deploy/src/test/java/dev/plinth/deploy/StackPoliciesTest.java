package dev.plinth.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.policy.Stage;
import dev.plinth.core.policy.Subject;
import dev.plinth.core.project.Change;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.deploy.StackResult.Status;
import dev.plinth.runtime.PolicyCheck;
import dev.plinth.runtime.engine.Cancellation;
import dev.plinth.runtime.operation.Step;
import dev.plinth.runtime.provider.Inside;
import dev.plinth.runtime.provider.ObjectChange;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Against the simulated engine. */
class StackPoliciesTest implements Progress {
    private static final String RED = Box.manifest("a", List.of(), "colour: red, zone: x");
    private static final String OTHER = Box.manifest("z", List.of(), "colour: red");
    private static final String NO_DELETION = "changes: [delete], expression: 'false', exemptable: true";

    private final FakeEngine engine = new FakeEngine();
    private String projectName = "shop";
    private Diagnostics problems;

    @TempDir
    private Path folder;

    @Override
    public void onStack(String label, String message) {}

    @Override
    public void onNote(String message) {}

    private Deployer deployer(String manifests, String rule) throws IOException {
        return deployer(manifests, rule, true);
    }

    private Deployer deployer(String manifests, String rule, boolean checksAtLoad) throws IOException {
        problems = new Diagnostics();
        engine.changed.clear();
        String policy =
                "---\n{apiVersion: plinth.dev/v1, kind: Policy, metadata: {name: p}, spec: {rules: [{id: r, message: not so, %s}]}}\n";
        Files.writeString(folder.resolve("a.yaml"), manifests + (rule.isEmpty() ? "" : policy.formatted(rule)));
        ProjectLoader loader = new ProjectLoader(
                        Box.KINDS, Map.of("PLINTH_HOME", folder.resolve(".home").toString()), problems)
                .checkingPolicies(checksAtLoad);
        List<String> paths = List.of(folder.toString());
        Project project = loader.project(paths, Optional.of(projectName));
        Graph graph = loader.load(project, paths, InputStream.nullInputStream()).graph();
        assertThat(problems.sorted()).noneMatch(Diagnostic::isError);
        return new Deployer(
                project, graph, engine, new RunContext(Optional.empty(), 2, this, new Cancellation(), problems));
    }

    private List<Status> up(String manifests, String rule) throws IOException {
        Deployer deployer = deployer(manifests, rule);
        return deployer.apply(deployer.planUp(List.of(), false, true), Author.UNKNOWN).stream()
                .map(StackResult::status)
                .toList();
    }

    private List<String> findings() {
        return problems.sorted().stream()
                .filter(problem -> problem.code().equals("policy.p.r"))
                .map(problem -> problem.severity() + " " + problem.message())
                .toList();
    }

    @Test
    void aResourceFailsThePreviewWhichIsStillShown() throws IOException {
        String rule = "resources: ['store:*'], expression: inputs.colour != 'red'";
        assertThat(deployer(RED, rule).preview(false, false).previews().get(0).steps())
                .hasSize(1);
        assertThat(findings()).containsExactly("error Box/a: box (store:Box): not so");
        assertThat(deployer(RED, rule).planUp(List.of(), false, false).applicable())
                .isFalse();
    }

    @Test
    void anUnknownInputIsDecidedAsItIsRegistered() throws IOException {
        assertThat(up(RED, "resources: ['*'], expression: inputs.serial == 's-2'"))
                .containsExactly(Status.FAILED);
        assertThat(findings()).containsExactly("error Box/a: box (store:Box): not so");
        assertThat(engine.changed).isEmpty();
        assertThat(up(RED, "resources: ['*'], expression: inputs.serial == 's-1'"))
                .containsExactly(Status.DEPLOYED);
    }

    @Test
    void aSecretReferenceLeavesARuleUndecidedAlsoForACurrentStack() throws IOException {
        String both = RED + Box.manifest("b", List.of(), "inside: {valueFrom: {name: a}}");
        String rule = "kinds: [Box], expression: spec.inside != 'x'";
        assertThat(up(both, "")).containsOnly(Status.DEPLOYED);
        assertThat(up(both, rule)).containsExactly(Status.UNCHANGED, Status.FAILED);
        assertThat(findings())
                .singleElement()
                .asString()
                .startsWith("error Box/b: the rule 'not so' cannot be decided");
    }

    @Test
    void aRuleReadsASecretInputAndItsErrorDoesNotShowIt() throws IOException {
        String both = RED + Box.manifest("b", List.of(), "inside: {valueFrom: {name: a}}");
        String rule = "resources: ['*'], when: has(inputs.inside), expression: ";
        assertThat(up(both, rule + "inputs.inside.value == 'hunter2-x'")).containsOnly(Status.DEPLOYED);
        assertThat(deployer(both, rule + "'inputs[inputs.inside.value] == 1'")
                        .planUp(List.of(), false, false)
                        .applicable())
                .isFalse();
        assertThat(TextReport.plain(problems.sorted()))
                .contains("the rule fails")
                .doesNotContain("hunter2");
    }

    @Test
    void aPermissionLiftsNoRuleAndARuleAboutDeletionsPassesAReplacement() throws IOException {
        up(RED, "");
        String moved = RED.replace("zone: x", "zone: y");
        assertThat(deployer(moved, NO_DELETION)
                        .planUp(List.of("a"), false, false)
                        .applicable())
                .isTrue();
        assertThat(deployer(moved, "changes: [replace], expression: \"change.properties.all(p, p.path != 'zone')\"")
                        .planUp(List.of("a"), false, false)
                        .applicable())
                .isFalse();
        assertThat(findings()).containsExactly("error Box/a: replace box (store:Box): not so");
    }

    @Test
    void aStackWhoseManifestIsGoneHasTheExemptionsOfItsRecord() throws IOException {
        up(RED + OTHER, NO_DELETION);
        assertThat(deployer(OTHER, NO_DELETION)
                        .planUp(List.of("a"), false, true)
                        .applicable())
                .isFalse();
        assertThat(findings()).containsExactly("error Box/a: delete box (store:Box): not so");

        up(RED.replace("name: a,", "name: a, exemptions: {p.r: retired},") + OTHER, NO_DELETION);
        assertThat(up(OTHER, NO_DELETION)).contains(Status.DESTROYED);
        assertThat(findings()).containsExactly("note Box/a is exempt from 'not so': retired");
    }

    @Test
    void aDestroyIsRefusedUnlessItShowsAnExemption() throws IOException {
        up(RED, "");
        assertThat(deployer(RED, NO_DELETION, false).planDestroy().applicable()).isFalse();
        assertThat(deployer(RED.replace("name: a,", "name: a, exemptions: {p.r: retired},"), NO_DELETION, false)
                        .planDestroy()
                        .applicable())
                .isTrue();
        assertThat(findings()).containsExactly("note Box/a is exempt from 'not so': retired");
    }

    @Test
    void whatALifecycleCheckLeftCanBeDestroyed() throws IOException {
        projectName = "lifecycle-0123abcd";
        up(RED, "");
        assertThat(deployer(RED, NO_DELETION, false).planDestroy().removals()).hasSize(1);
        assertThat(findings()).isEmpty();
    }

    private List<String> ofSteps(String rule, Step... steps) throws IOException {
        Session session = deployer(RED, rule).session();
        new PolicyCheck(
                        session.graph().policies(),
                        engine.providers(),
                        false,
                        Subject.Holder.of(session.graph().order().get(0)))
                .steps(List.of(steps), List.of(), Stage.LAST, problems);
        return findings();
    }

    @Test
    void whatIsKeptAndProvidersAreNotDeleted() throws IOException {
        assertThat(ofSteps(
                        NO_DELETION,
                        new Step(Change.Action.DELETE, "store:Box", "box", List.of(), List.of(), Inside.NOTHING, true),
                        new Step(Change.Action.DELETE, "pulumi:providers:store", "store", List.of())))
                .isEmpty();
    }

    @Test
    void objectsAreChangesAndUnseenOnesDoNotPass() throws IOException {
        String rule = "changes: [delete], resources: ['kubernetes:core/v1:Service'], expression: 'false'";
        Step release = new Step(Change.Action.UPDATE, "kubernetes:helm.sh/v3:Release", "release", List.of());
        ObjectChange gone =
                new ObjectChange(Change.Action.DELETE, "v1", "Service", "shop", "web", List.of(), true, false);
        assertThat(ofSteps(rule, release.with(List.of(), new Inside(Inside.Sight.COMPARED, List.of(gone)))))
                .containsExactly("error Box/a: delete Service/web (kubernetes:core/v1:Service): not so");

        Step unseen = release.with(List.of(), Inside.of(Inside.Sight.UNSEEN));
        assertThat(ofSteps(rule, unseen))
                .singleElement()
                .asString()
                .startsWith("error")
                .contains("cannot be seen");
        assertThat(ofSteps(rule.replace("kubernetes:core/v1:Service", "aws:*"), unseen))
                .isEmpty();
        assertThat(ofSteps(rule + ", when: env == 'prod'", unseen)).isEmpty();
    }
}
