package dev.plinth.cli.deploy;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.project.Change;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.engine.Operation;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Destroys stacks, each after all that need it. Links are read from the stacks; today's manifests can only add to them. */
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
            List<StackId> needs = futureNeeds.containsKey(stack) ? futureNeeds.get(stack) : recordedNeedsOf(stack);
            needs.stream()
                    .filter(doomed::contains)
                    .forEach(needed -> refuse(
                            needed,
                            needed.label() + " is still needed by the stack " + stack,
                            "Destroy that one first or together with it, or deploy it without the link."));
            new ImpliedNeeds(session)
                    .of(stack, doomed).stream()
                            .filter(needed -> !needs.contains(needed))
                            .forEach(needed -> refuse(
                                    needed,
                                    needed.label() + " is still needed by the stack " + stack
                                            + ", whose manifest needs its kind or gives its name or id as text",
                                    "Destroy that one first or together with it."));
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
        doomed.forEach(stack -> Stream.concat(recordedNeedsOf(stack).stream(), session.preferencesOf(stack).stream())
                .forEach(needed -> dependents
                        .computeIfAbsent(needed, any -> new ArrayList<>())
                        .add(stack)));
        // Unlike links, these may go both ways, as between two buckets that replicate to each other.
        for (StackId stack : doomed) {
            for (StackId needed : new ImpliedNeeds(session).of(stack, doomed)) {
                if (!waitsFor(stack, needed, dependents)) {
                    dependents.computeIfAbsent(needed, any -> new ArrayList<>()).add(stack);
                }
            }
        }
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

    private static boolean waitsFor(StackId stack, StackId other, Map<StackId, List<StackId>> dependents) {
        Set<StackId> reached = new HashSet<>(Set.of(stack));
        Deque<StackId> pending = new ArrayDeque<>(reached);
        while (!pending.isEmpty()) {
            dependents.getOrDefault(pending.pop(), List.of()).stream()
                    .filter(reached::add)
                    .forEach(pending::push);
        }
        return reached.contains(other);
    }

    private List<StackId> recordedNeedsOf(StackId stack) {
        return session.peek(stack).record().map(StackRecord::needs).orElse(List.of());
    }

    private void refuse(StackId stack, String message, String hint) {
        session.problems().error(Code.DESTRUCTIVE_CHANGE, session.spanOf(stack), "", message, hint);
    }
}
