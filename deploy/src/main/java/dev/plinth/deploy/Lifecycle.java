package dev.plinth.deploy;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.AdoptedIds;
import dev.plinth.core.manifest.FormerName;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import dev.plinth.runtime.Planner;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.provider.Providers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Takes manifests of any kinds from nothing to nothing, and checks each step on the way. */
public final class Lifecycle {
    /** How one step went; {@code detail} says what was wrong, or what was left out. */
    public record Check(String step, Verdict verdict, String detail) {}

    /** The words are part of the JSON output. */
    public enum Verdict {
        PASSED,
        FAILED,
        SKIPPED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private final String projectName =
            "lifecycle-" + UUID.randomUUID().toString().substring(0, 8);
    private final Deployer before;
    private final Session first;
    private final Session second;
    private final List<Check> checks = new ArrayList<>();

    /** It works in stacks of its own. {@code updated} has the project's manifests after an edit. */
    public Lifecycle(Deployer project, Graph updated) {
        project.session().deployed().stream().findFirst().ifPresent(stack -> {
            throw new Refusal(
                    stack
                            + " is deployed, and the check would create the same resources again. Give it manifests with other names.");
        });
        this.before = project.as(projectName, project.session().graph());
        this.first = before.session();
        this.second = first.as(projectName, updated);
    }

    /** Each manifest with a new label, description or tag. */
    public static Graph harmlesslyEdited(Graph graph, Kinds kinds) {
        return new Graph(graph.asGiven().stream().map(HarmlessEdit::of).toList(), kinds, new Diagnostics())
                .with(List.of(), graph.policies());
    }

    /** Whether a check has made up this project. No policy keeps its stacks from being cleaned up, by the check or after it. */
    static boolean owns(String projectName) {
        return projectName.matches("lifecycle-[0-9a-f]{8}");
    }

    public String projectName() {
        return projectName;
    }

    /** Makes every provider that would leave this machine fail, with this hint. */
    public void stayOnThisMachine(String hint) {
        before.targets().ifPresent(targets -> targets.allowOnlyThisMachine(hint));
    }

    public DeploymentPlan planCreation() {
        refuseProtected(first);
        refuseProtected(second);
        refuseExisting(first);
        refuseExisting(second);
        return before.planUp(List.of(), false, false);
    }

    public boolean hasLeftStacks() {
        return !first.deployed().isEmpty();
    }

    /** Whatever fails, it tries to destroy what it has created. */
    public List<Check> run(DeploymentPlan creation) {
        step("create", () -> outcome(before.apply(creation, Author.UNKNOWN)));
        step("second preview", () -> settled(first));
        step("refresh", () -> {
            Finding refreshed = outcome(before.refresh(false));
            return refreshed.verdict() == Verdict.PASSED ? settled(first) : refreshed;
        });
        step("update", this::update);
        Finding destroyed = destroy();
        checks.add(new Check("destroy, and nothing left", destroyed.verdict(), destroyed.detail()));
        return checks;
    }

    private record Finding(Verdict verdict, String detail) {}

    private void step(String name, Supplier<Finding> work) {
        boolean blocked = checks.stream().anyMatch(check -> check.verdict() == Verdict.FAILED);
        Finding finding = blocked ? new Finding(Verdict.SKIPPED, "an earlier step failed") : work.get();
        checks.add(new Check(name, finding.verdict(), finding.detail()));
    }

    private Finding update() {
        List<DeploymentPlan.Update> updates =
                new Previews(second, new Guard(second, Map.of(), Guard.Mode.REFUSE_WITHOUT_OVERRIDE)).run(false);
        List<StackResult> previews =
                updates.stream().map(DeploymentPlan.Update::preview).toList();
        if (second.problems().hasErrors() || !previews.stream().allMatch(StackResult::succeeded)) {
            return new Finding(Verdict.FAILED, "the update could not be previewed, or was refused");
        }
        List<StackResult> untouched =
                previews.stream().filter(preview -> preview.steps().isEmpty()).toList();
        String note = untouched.isEmpty()
                ? ""
                : "the edit changes nothing in " + labels(untouched) + "; give one with --update";
        if (untouched.size() == previews.size()) {
            return new Finding(Verdict.SKIPPED, note);
        }
        Finding applied =
                outcome(new Rollout(second, updates, Author.UNKNOWN).apply(Guard.Mode.REFUSE_WITHOUT_OVERRIDE));
        Finding after = applied.verdict() == Verdict.PASSED ? settled(second) : applied;
        return after.verdict() == Verdict.PASSED ? new Finding(Verdict.PASSED, note) : after;
    }

    private Finding destroy() {
        List<StackId> stacks = first.deployed();
        Providers providers = first.engine().providers();
        List<String> kept = stacks.stream()
                .flatMap(stack -> first.peek(stack).stored().stream())
                .flatMap(resource -> resource.outlivesStack()
                        ? Stream.of(resource.name())
                        : providers.of(resource).flatMap(hooks -> hooks.keptAfterDeletion(resource)).stream())
                .toList();
        Finding destroyed =
                outcome(Teardown.apply(first, new Teardown(first, Lists.reverse(stacks)).planAtServices(), true));
        return destroyed.verdict() == Verdict.PASSED && !kept.isEmpty()
                ? new Finding(Verdict.PASSED, "kept on purpose: " + String.join(", ", kept))
                : destroyed;
    }

    private static Finding settled(Session session) {
        List<StackResult> previews = new Previews(session, new Guard(session, Map.of(), Guard.Mode.WARN))
                .run(false).stream().map(DeploymentPlan.Update::preview).toList();
        if (previews.isEmpty() || !previews.stream().allMatch(StackResult::succeeded)) {
            return new Finding(Verdict.FAILED, "the preview failed");
        }
        String changes = previews.stream()
                .flatMap(preview -> preview.steps().stream()
                        .map(step -> step.action() + " " + step.name() + " " + step.inputs() + " in "
                                + preview.stack().label()))
                .collect(joining(", "));
        return changes.isEmpty()
                ? new Finding(Verdict.PASSED, "")
                : new Finding(Verdict.FAILED, "the next up would " + changes);
    }

    private static Finding outcome(List<StackResult> results) {
        List<StackResult> failed =
                results.stream().filter(result -> !result.succeeded()).toList();
        return new Finding(failed.isEmpty() ? Verdict.PASSED : Verdict.FAILED, labels(failed));
    }

    private static String labels(List<StackResult> results) {
        return results.stream().map(result -> result.stack().label()).collect(joining(", "));
    }

    /** What is protected could not be destroyed again. */
    private static void refuseProtected(Session session) {
        for (StackId stack : session.selected()) {
            Manifest manifest = session.manifest(stack).orElseThrow();
            Planner.plan(manifest, session.problems()).stream()
                    .flatMap(plan -> plan.resources().stream())
                    .filter(Plan.Resource::protect)
                    .findFirst()
                    .ifPresent(resource -> session.problems()
                            .error(
                                    Code.REFUSED,
                                    manifest.spanOf(Manifest.NAME),
                                    "",
                                    resource.name() + " of " + manifest.id()
                                            + " is protected, so the check could not remove it",
                                    "Turn metadata.protect off, and leave out what the kind always protects."));
        }
    }

    /** The check would end by destroying what it has taken over. */
    private static void refuseExisting(Session session) {
        for (Manifest manifest : session.graph().order()) {
            Stream.of(AdoptedIds.PATH, FormerName.PATH)
                    .filter(path -> path.valueIn(manifest.toData()) != null)
                    .forEach(path -> session.problems()
                            .error(
                                    Code.REFUSED,
                                    manifest.spanOf(path),
                                    path.toString(),
                                    manifest.id()
                                            + " is about something that exists, and the check destroys all that it deploys",
                                    "Give it a copy of the manifest without this line, and with other names."));
        }
    }
}
