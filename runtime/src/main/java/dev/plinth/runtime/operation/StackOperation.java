package dev.plinth.runtime.operation;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.runtime.engine.ProjectFolder;
import dev.plinth.runtime.engine.PulumiStackStore;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.provider.StoredResource;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs the engine on one stack, from a folder that lasts only as long as the run. */
public final class StackOperation {
    private static final List<String> REFRESH = List.of("refresh", "--yes", "--skip-preview");

    private final PulumiStackStore store;
    private final Targets targets;
    private final StackId stack;
    private final Reporter progress;

    public StackOperation(Targets targets, StackId stack, Reporter progress) {
        this.targets = targets;
        this.store = targets.store();
        this.stack = stack;
        this.progress = progress;
    }

    /** Changes no state. A stack that does not exist yet is previewed in a backend that is thrown away. */
    public Outcome preview(HostedProgram program, boolean refresh) {
        return preview(program, List.of("--refresh=" + refresh));
    }

    public Outcome preview(HostedProgram program, List<String> options) {
        return store.inFolderOf(
                stack,
                folder -> new ProgramRun(targets, state(), program, Optional.empty())
                        .on(
                                store.contains(stack)
                                        ? engine(folder)
                                        : EngineRun.inScratchBackend(store.pulumi(), folder, stack, progress),
                                concat(List.of("preview"), options)));
    }

    public Outcome up(HostedProgram program, List<String> options) {
        return up(program, options, Optional.empty());
    }

    private Outcome up(HostedProgram program, List<String> options, Optional<Outcome> approved) {
        StackState before = state();
        ProjectFolder.Work<Outcome> deploy = folder -> {
            createIfMissing(folder);
            return new ProgramRun(targets, before, program, approved)
                    .on(engine(folder), concat(List.of("up", "--yes", "--skip-preview"), options));
        };
        return new Survivors(store, before, progress)
                .keepThrough(
                        () -> changing(deploy),
                        (outcome, owner) ->
                                outcome.steps().stream().anyMatch(step -> step.isDestructive() && step.isOf(owner)));
    }

    /** Deploys what a preview has shown, and no more. See {@link ReplacedOwners} for what comes first. The message goes into the stack's history. */
    public Outcome apply(HostedProgram program, Outcome preview, String message) {
        if (!preview.adopted().isEmpty()) {
            take(preview.additions());
        }
        if (preview.steps().stream().anyMatch(Step::isDestructive)) {
            targets.upgrade(stack);
        }
        List<StoredResource> inTheWay = new ReplacedOwners(state(), preview.steps()).withDependents();
        if (!inTheWay.isEmpty()) {
            Outcome cleared = destroy(concat(targeting(inTheWay), List.of("--message=" + message)));
            if (!cleared.succeeded()) {
                return cleared;
            }
        }
        Outcome outcome = up(program, List.of("--message=" + message), Optional.of(preview));
        return inTheWay.isEmpty() && preview.adopted().isEmpty() ? outcome : outcome.withSteps(preview.steps());
    }

    /** In one write, so that the stack has all that is adopted or none of it. */
    private void take(List<StoredResource> entries) {
        boolean hasKey = !state().secretsProvider().isEmpty();
        var unused = changing(folder -> {
            createIfMissing(folder);
            if (!hasKey) {
                engine(folder).startState();
            }
            return folder;
        });
        StateEdit edit = new StateEdit(store, stack);
        edit.add(entries);
        edit.save();
    }

    private void createIfMissing(Path folder) {
        if (!store.contains(stack)) {
            engine(folder).createStack(store.secretsProvider());
            store.created(stack);
        }
    }

    /** Removes the stack, and leaves its resources alone. It is emptied first, since a backup that holds resources looks like a lost state. */
    public void abandon() {
        if (store.peek(stack).orElseThrow().stored().stream()
                .anyMatch(resource -> resource.isReal() || resource.isProvider())) {
            StateEdit edit = new StateEdit(store, stack);
            edit.forgetAll();
            edit.save();
        }
        store.remove(stack);
    }

    /** Records that the stack needs another, beside those that it needs already. */
    public void addNeed(StackId needed) {
        StateEdit edit = new StateEdit(store, stack);
        if (!edit.hasPendingOperations()) {
            edit.addNeed(needed);
            edit.save();
        }
    }

    public Outcome refresh(List<String> options) {
        targets.require(stack);
        return changing(folder -> engine(folder).run(concat(REFRESH, options)));
    }

    /** Removes the stack too. */
    public Outcome destroy() {
        Outcome outcome = destroy(List.of("--remove"));
        if (outcome.succeeded()) {
            store.removed(stack);
        }
        return outcome;
    }

    /** Destroys the stack, and then asks the providers for each resource. Whatever they still find stays in the stack. */
    public Outcome destroyAndVerify() {
        targets.require(stack);
        StateEdit before = new StateEdit(store, stack);
        before.forget(
                state().stored().stream().filter(StoredResource::outlivesStack).toList());
        Outcome destroyed = destroy(List.of());
        if (!destroyed.succeeded()) {
            return destroyed;
        }
        before.save();
        Outcome asked = changing(folder -> engine(folder).run(REFRESH));
        if (!asked.succeeded()) {
            return asked;
        }
        List<String> left =
                state().deployed().stream().map(StoredResource::name).toList();
        if (!left.isEmpty()) {
            return Outcome.failed("after the destroy, the service still has " + String.join(", ", left));
        }
        Outcome removed = destroy();
        return removed.succeeded() ? destroyed : removed;
    }

    /** Those of the resources that their provider still finds, as they are now. Changes no state. */
    public List<StoredResource> inspect(List<StoredResource> resources) {
        return store.inFolderOf(stack, folder -> {
            EventLog log = engine(folder).newLog();
            Outcome outcome = engine(folder)
                    .run(concat(List.of("refresh", "--preview-only"), targeting(resources)), log, PlainInputs.NONE);
            if (!outcome.succeeded()) {
                throw new Refusal(outcome.error());
            }
            return resources.stream()
                    .flatMap(resource -> log.finished().getOrDefault(resource.urn(), Optional.of(resource)).stream())
                    .toList();
        });
    }

    /** Takes resources out of the stack's state, and deletes nothing. */
    public void forget(List<StoredResource> resources) {
        StateEdit edit = new StateEdit(store, stack);
        edit.forget(resources);
        edit.save();
    }

    /** The options that limit a run to these resources. */
    public static List<String> targeting(List<StoredResource> resources) {
        return resources.stream()
                .map(resource -> "--target=" + resource.urn())
                .distinct()
                .toList();
    }

    private Outcome destroy(List<String> options) {
        targets.require(stack);
        List<String> arguments = concat(List.of("destroy", "--yes", "--skip-preview"), options);
        return new Survivors(store, state(), progress)
                .keepThrough(() -> changing(folder -> engine(folder).run(arguments)), (outcome, owner) -> true);
    }

    private StackState state() {
        return store.open(stack).orElseGet(() -> new StackState(stack, Map.of()));
    }

    private EngineRun engine(Path folder) {
        return new EngineRun(store.pulumi(), folder, store.fullName(stack), progress);
    }

    private <T> T changing(ProjectFolder.Work<T> work) {
        try {
            return store.inFolderOf(stack, work);
        } finally {
            store.changed(stack);
        }
    }

    private static List<String> concat(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
