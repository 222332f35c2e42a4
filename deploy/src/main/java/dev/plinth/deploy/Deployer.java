package dev.plinth.deploy;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.deploy.backend.Backend;
import dev.plinth.runtime.engine.PulumiStackStore;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.operation.Targets;
import dev.plinth.runtime.provider.Providers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One run on a project's stacks: plan, then apply. Problems go to the run's diagnostics; close it to get the last of them. */
public final class Deployer implements AutoCloseable {
    private final Session session;
    private final Optional<StateChecks> stateChecks;
    private final Optional<Targets> targets;
    private final Optional<StackMoves> moves;

    /** With any engine, and so without the checks of Pulumi's backend. */
    public Deployer(Project project, Graph graph, Engine engine, RunContext run) {
        this(new Session(project, graph, engine, run), Optional.empty(), Optional.empty());
    }

    private Deployer(Session session, Optional<StateChecks> stateChecks, Optional<Targets> targets) {
        this.session = session;
        this.stateChecks = stateChecks;
        this.targets = targets;
        this.moves = targets.map(real -> new StackMoves(session, real));
    }

    /** With Pulumi. {@code acceptedTargets} names the stacks whose present target the user vouches for. Nothing after an error. */
    public static Optional<Deployer> open(
            Project project,
            Graph graph,
            Backend backend,
            Providers providers,
            List<String> acceptedTargets,
            RunContext run) {
        PulumiStackStore store = backend.stacks(graph.order().stream()
                .map(manifest -> StackId.of(project.name(), manifest))
                .toList());
        Targets targets = new Targets(store, providers);
        Session session = new Session(project, graph, new PulumiEngine(targets), run);
        StateChecks checks = new StateChecks(session, backend, store);
        run.progress().onNote("Project " + project.name() + ". " + backend.description());
        if (!checks.canList(run.progress())) {
            return Optional.empty();
        }
        Deployer deployer = new Deployer(session, Optional.of(checks), Optional.of(targets));
        deployer.moves.ifPresent(StackMoves::find);
        acceptedTargets.forEach(name -> targets.accept(StackSelector.stack(name, session)));
        session.reportNamesakes();
        return Optional.of(deployer);
    }

    /** The same selection from other manifests, in the stacks of another project. */
    Deployer as(String projectName, Graph graph) {
        Session other = session.as(projectName, graph);
        return new Deployer(
                other, stateChecks.map(checks -> new StateChecks(other, checks.backend(), checks.store())), targets);
    }

    /** What {@code up} would do, with the guard's errors as warnings. It cannot be applied, but it can be saved. */
    public DeploymentPlan preview(boolean refresh, boolean prune) {
        beforeReading();
        session.damaged().setAsideWithDependents();
        Guard guard = new Guard(session, Map.of(), Guard.Mode.WARN);
        List<DeploymentPlan.Update> updates = previews(guard, refresh);
        return new DeploymentPlan(
                updates,
                teardown(prune, guard)
                        .map(teardown -> teardown.outline(futureNeeds(updates)))
                        .orElse(List.of()),
                false);
    }

    /** The text of a file that {@link SavedPlan#read} takes. */
    public String save(DeploymentPlan preview, SavedPlan.Scope scope) {
        return SavedPlan.write(session, preview, scope);
    }

    /** With {@code prune}, the stacks whose manifests are gone are removed; that needs {@link #seesWholeProject}. */
    public DeploymentPlan planUp(List<String> allowReplace, boolean refresh, boolean prune) {
        Guard guard = guardAllowing(allowReplace);
        List<DeploymentPlan.Update> updates = guardedPreviews(guard, refresh);
        return planOf(
                updates,
                teardown(prune, guard)
                        .map(teardown -> teardown.plan(futureNeeds(updates)))
                        .orElse(List.of()));
    }

    /** The same, but it is applicable only if it is the saved one. */
    public DeploymentPlan planUp(List<String> allowReplace, boolean refresh, boolean prune, SavedPlan saved) {
        Guard guard = guardAllowing(allowReplace);
        List<DeploymentPlan.Update> updates = guardedPreviews(guard, refresh);
        Optional<Teardown> teardown = teardown(prune, guard);
        DeploymentPlan outline = planOf(
                updates,
                teardown.map(removals -> removals.outline(futureNeeds(updates))).orElse(List.of()));
        if (updates.size() == session.selected().size()) {
            saved.check(session, outline);
        }
        return planOf(
                updates,
                session.problems().hasErrors()
                        ? List.of()
                        : teardown.map(Teardown::planAtServices).orElse(List.of()));
    }

    public DeploymentPlan planDestroy() {
        beforeReading();
        session.damaged().setAsideWithNeeds();
        session.reportOrphans();
        return planOf(List.of(), new Teardown(session, Lists.reverse(session.deployed())).plan(Map.of()));
    }

    /** A failed stack skips those that wait for it, and every removal that follows the updates. */
    public List<StackResult> apply(DeploymentPlan plan, Author author) {
        if (!plan.applicable()) {
            throw new IllegalArgumentException("this plan cannot be applied");
        }
        List<StackResult> results = new ArrayList<>(rollOut(plan.updates(), author));
        // A damaged stack may need one whose manifest is gone. A destroy has set aside what it needs already.
        boolean prunes = plan.removalPreviews().stream()
                .anyMatch(removal -> session.manifest(removal.stack()).isEmpty());
        boolean mayRemove = results.stream().allMatch(StackResult::succeeded)
                && (!prunes || setAside().isEmpty());
        results.addAll(
                mayRemove
                        ? Teardown.apply(session, plan.removals(), false)
                        : plan.removalPreviews().stream()
                                .map(removal ->
                                        StackResult.of(removal.stack(), StackResult.Status.SKIPPED, "a stack failed"))
                                .toList());
        return results;
    }

    /** Stacks move before any is deployed, since a move writes to the stacks that need it. */
    private List<StackResult> rollOut(List<DeploymentPlan.Update> updates, Author author) {
        for (DeploymentPlan.Update update : updates) {
            StackId stack = update.preview().stack();
            moves.filter(found -> found.isPending(stack)).ifPresent(found -> {
                try {
                    new Freshness(session).require(update);
                    found.finish(stack);
                } catch (Refusal e) {
                    throw new Refusal(
                            e.getMessage() + ". "
                                    + session.engine()
                                            .adviceOn(stack, String.valueOf(e.getMessage()))
                                            .orElse("Run the command again."),
                            e);
                }
            });
        }
        return new Rollout(session, updates, author)
                .apply(Guard.Mode.REFUSE).stream()
                        .map(result -> withMove(result, StackResult.Status.DEPLOYED))
                        .toList();
    }

    private StackResult withMove(StackResult result, StackResult.Status status) {
        return moves.map(found -> found.shownIn(result, status)).orElse(result);
    }

    /** For the stacks with these names, whichever are selected. */
    public Forgetting planForget(List<String> names) {
        beforeReading();
        return new Forgetting(session, targets.orElseThrow(), names);
    }

    /** Call this after waiting for a person. It reports what has changed meanwhile, and says whether nothing has. */
    public boolean stillHolds(DeploymentPlan plan) {
        // A profile may have been edited too.
        targets.ifPresent(Targets::forgetAnswers);
        Freshness freshness = new Freshness(session);
        Map<StackId, Runnable> checks = new LinkedHashMap<>();
        plan.updates().stream()
                .filter(update -> !update.current())
                .forEach(update -> checks.put(update.preview().stack(), () -> freshness.require(update)));
        plan.removals()
                .forEach(removal -> checks.put(
                        removal.preview().stack(),
                        () -> freshness.requireState(removal.preview().stack(), removal.stateDigest())));
        session.walk()
                .checkEach(
                        List.copyOf(checks.keySet()),
                        stack -> requireNonNull(checks.get(stack)).run());
        return !session.problems().hasErrors();
    }

    /** The latest runs of the selected stacks and of those whose manifests are gone, the newest first. */
    public List<HistoryEntry> history(int most) {
        beforeReading();
        return new StackQueries(session).history(most);
    }

    /** Updates each stack's state from its providers, with current credentials. */
    public List<StackResult> refresh(boolean clearPending) {
        beforeReading();
        session.damaged().setAsideWithDependents();
        return session.walk().inOrder(session.deployed(), stack -> {
            var unused = AccessRenewal.run(session, stack);
            return session.results()
                    .conclude(
                            stack,
                            session.engine().refresh(stack, clearPending, session.progressOf(stack)),
                            StackResult.Status.REFRESHED);
        });
    }

    /** Of the selected stacks, and of those whose manifests are gone. */
    public List<StackStatus> status() {
        beforeReading();
        return new StackQueries(session).status();
    }

    /** Of each deployed stack that can be read. Secrets stay wrapped; {@code withSecrets} decrypts and renews them. */
    public Map<StackId, Map<String, @Nullable Object>> outputs(boolean withSecrets) {
        beforeReading();
        return new StackQueries(session).outputs(withSecrets);
    }

    /** The stacks that were left out because their state, or one that they wait for, cannot be read. */
    public List<StackResult> setAside() {
        return session.damaged().results();
    }

    /** Whether a stack with no manifest has really lost it. */
    public boolean seesWholeProject() {
        return session.seesWholeProject();
    }

    /** With the environment, where the manifests have several. */
    public String label(StackId stack) {
        return session.label(stack);
    }

    @Override
    public void close() {
        session.damaged().report();
    }

    Session session() {
        return session;
    }

    Optional<Targets> targets() {
        return targets;
    }

    private Guard guardAllowing(List<String> allowReplace) {
        return new Guard(session, Permission.parse(allowReplace, session), Guard.Mode.REFUSE);
    }

    private List<DeploymentPlan.Update> guardedPreviews(Guard guard, boolean refresh) {
        session.damaged().setAsideWithDependents();
        stateChecks.ifPresent(StateChecks::beforeCreating);
        return previews(guard, refresh);
    }

    private List<DeploymentPlan.Update> previews(Guard guard, boolean refresh) {
        stateChecks.ifPresent(StateChecks::reportOtherEncryption);
        if (refresh) { // A refresh reads through the stored providers before any program checks them.
            session.walk().checkEach(session.deployed(), stack -> {
                StackState state = session.open(stack);
                state.targets().providers().forEach(provider -> session.engine().checkTarget(state, provider));
            });
        }
        moves.ifPresent(StackMoves::check);
        List<DeploymentPlan.Update> updates = new Previews(session, guard).run(refresh);
        new Holders(session)
                .ofUpdates(updates.stream()
                        .map(DeploymentPlan.Update::preview)
                        .filter(StackResult::succeeded)
                        .map(StackResult::stack)
                        .toList())
                .forEach(session.problems()::add);
        moves.ifPresent(StackMoves::suggest);
        List<DeploymentPlan.Update> shown = updates.stream()
                .map(update -> update.showing(withMove(update.preview(), StackResult.Status.WOULD_CHANGE)))
                .toList();
        shown.forEach(update -> new StackPolicies(session).checkMove(update.preview()));
        return shown;
    }

    /** Without {@code prune}, the stacks whose manifests are gone are only reported. */
    private Optional<Teardown> teardown(boolean prune, Guard guard) {
        if (!prune) {
            session.reportOrphans();
            return Optional.empty();
        }
        var unused = guard.report(new ChildStacks(session).refusalsOfPruning(guard::permissionOf));
        return Optional.of(new Teardown(session, Lists.reverse(session.damaged().readable(session.orphans()))));
    }

    private static Map<StackId, List<StackId>> futureNeeds(List<DeploymentPlan.Update> updates) {
        return updates.stream()
                .filter(update -> update.preview().succeeded())
                .collect(Collectors.toMap(update -> update.preview().stack(), DeploymentPlan.Update::needs));
    }

    private void beforeReading() {
        stateChecks.ifPresent(StateChecks::beforeReading);
    }

    private DeploymentPlan planOf(List<DeploymentPlan.Update> updates, List<DeploymentPlan.Removal> removals) {
        return new DeploymentPlan(
                updates,
                removals,
                !session.problems().hasErrors()
                        && updates.stream().allMatch(update -> update.preview().succeeded()));
    }
}
