package dev.plinth.cli.deploy;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.project.Change;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.engine.Operation;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Destroys stacks, each after all that need it. What needs what is read from the stacks, whatever today's manifests link to. */
public final class Teardown {
    private final Session session;
    private final List<StackId> doomed;

    public Teardown(Session session, List<StackId> stacks) {
        this.session = session;
        this.doomed = new ArrayList<>(stacks);
        Collections.reverse(doomed);
    }

    /**
     * Reports each stack that is protected, or that one which stays would still need.
     *
     * @param futureNeeds for the stacks that will have been deployed anew by then
     */
    public void check(Map<StackId, List<StackId>> futureNeeds) {
        if (doomed.isEmpty()) {
            return;
        }
        Set<StackId> staying = new LinkedHashSet<>(session.inventory().stacks());
        staying.addAll(futureNeeds.keySet());
        doomed.forEach(staying::remove);
        var unused = session.walk(List.copyOf(staying), stack -> List.of(), stack -> {
            List<StackId> needs = futureNeeds.containsKey(stack) ? futureNeeds.get(stack) : needsOf(stack);
            needs.stream()
                    .filter(doomed::contains)
                    .forEach(needed -> refuse(
                            needed,
                            needed.label() + " is still needed by the stack " + stack,
                            "Destroy that one first or together with it, or deploy it without the link."));
            return StackResult.of(stack, StackResult.Status.UNCHANGED, "");
        });
        doomed.stream()
                .filter(stack -> session.peek(stack).isProtected()
                        || session.manifest(stack)
                                .filter(manifest -> manifest.metadata().getProtect())
                                .isPresent())
                .forEach(
                        stack -> refuse(
                                stack,
                                stack.label() + " is protected",
                                "Deploy it with metadata.protect off first. What its kind always protects needs `pulumi state unprotect`."));
    }

    public List<StackResult> preview() {
        return doomed.stream()
                .map(stack -> new StackResult(
                        stack,
                        StackResult.Status.WOULD_CHANGE,
                        session.peek(stack).resources().stream()
                                .map(resource -> new Operation.Step(
                                        Change.Action.DELETE,
                                        Data.textAt(resource, "type"),
                                        StackState.nameOf(resource),
                                        List.of()))
                                .toList(),
                        ""))
                .toList();
    }

    public List<StackResult> apply() {
        Map<StackId, List<StackId>> dependents = new HashMap<>();
        doomed.forEach(stack -> Stream.concat(needsOf(stack).stream(), session.preferencesOf(stack).stream())
                .forEach(needed -> dependents
                        .computeIfAbsent(needed, any -> new ArrayList<>())
                        .add(stack)));
        return session.walk(doomed, stack -> dependents.getOrDefault(stack, List.of()), stack -> {
            var unused = AccessRenewal.run(session, stack);
            session.say(stack, "destroying");
            return session.conclude(stack, session.operation(stack).destroy(), StackResult.Status.DESTROYED);
        });
    }

    public List<StackResult> skip(String reason) {
        return doomed.stream()
                .map(stack -> StackResult.of(stack, StackResult.Status.SKIPPED, reason))
                .toList();
    }

    private List<StackId> needsOf(StackId stack) {
        return Stream.concat(
                        session.peek(stack).record().map(StackRecord::needs).orElse(List.of()).stream(),
                        new ImpliedNeeds(session).of(stack, doomed).stream())
                .distinct()
                .toList();
    }

    private void refuse(StackId stack, String message, String hint) {
        session.problems().error(Code.DESTRUCTIVE_CHANGE, session.spanOf(stack), "", message, hint);
    }
}
