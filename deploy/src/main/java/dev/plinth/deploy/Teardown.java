package dev.plinth.deploy;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.graph.Dag;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.schema.Names;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.UnreadableStack;
import dev.plinth.runtime.operation.Step;
import dev.plinth.runtime.provider.StoredResource;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Destroys stacks, each after all that need it. Links are read from the stacks; today's manifests can only add to them. */
final class Teardown {
    private final Session session;
    private final List<StackId> doomed;

    /** {@code doomed} has dependents first, as far as the manifests tell. */
    Teardown(Session session, List<StackId> doomed) {
        this.session = session;
        this.doomed = doomed;
    }

    /** Plans nothing after an error. {@code futureNeeds} is for the stacks that will have been deployed anew by then. */
    List<DeploymentPlan.Removal> plan(Map<StackId, List<StackId>> futureNeeds) {
        check(futureNeeds);
        return session.problems().hasErrors() ? List.of() : planAtServices();
    }

    /** Reports each stack that one which stays would still need. {@code verb} is what the user is doing, for the hint. */
    void checkNeeds(Map<StackId, List<StackId>> futureNeeds, String verb) {
        Set<StackId> staying = new LinkedHashSet<>(session.stacks().stacks());
        staying.addAll(futureNeeds.keySet());
        doomed.forEach(staying::remove);
        session.walk().checkEach(List.copyOf(staying), stack -> {
            List<StackId> needs = futureNeeds.containsKey(stack) ? futureNeeds.get(stack) : needsOfStaying(stack);
            needs.stream()
                    .filter(doomed::contains)
                    .forEach(needed -> refuse(
                            needed,
                            needed.label() + " is still needed by the stack " + stack,
                            verb + " that one first or together with it, or deploy it without the link."));
            impliedNeedsOfStaying(stack).stream()
                    .filter(needed -> !needs.contains(needed))
                    .forEach(needed -> refuse(
                            needed,
                            needed.label() + " is still needed by the stack " + stack
                                    + ", whose manifest needs its kind or gives its name or id as text",
                            verb + " that one first or together with it."));
        });
    }

    /** Reports each stack that is protected, is still needed, or holds what another does. */
    private void check(Map<StackId, List<StackId>> futureNeeds) {
        if (doomed.isEmpty()) {
            return;
        }
        checkNeeds(futureNeeds, "Destroy");
        session.walk().checkEach(doomed, stack -> new StackPolicies(session).checkRemoval(preview(stack)));
        new Holders(session).ofRemovals(doomed).forEach(session.problems()::add);
        doomed.forEach(stack -> session.manifest(stack).ifPresent(manifest -> checkOwner(stack, manifest.kind())));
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

    private void checkOwner(StackId stack, Kind kind) {
        session.peek(stack)
                .record()
                .filter(record -> !record.mayBeOwnedBy(kind))
                .ifPresent(record -> refuse(
                        stack,
                        stack.label() + " was deployed as " + record.owner() + "." + record.kind()
                                + ", but this manifest is " + Names.withArticle(kind.qualifiedName()),
                        "Give that kind's manifest, and check PLINTH_MODULE_PATH."));
    }

    /** Reports each stack whose providers lead to another target by now, or whose resources the service protects. */
    List<DeploymentPlan.Removal> planAtServices() {
        Map<StackId, Set<String>> stranded = new ConcurrentHashMap<>();
        var unused = session.walk().inOrder(doomed, stack -> {
            List<StoredResource> unreachable = AccessRenewal.run(session, stack);
            stranded.put(
                    stack, unreachable.stream().map(StoredResource::reference).collect(Collectors.toSet()));
            if (unreachable.isEmpty()) {
                session.engine().requireTarget(stack);
            }
            boolean admitted = new LiveValues(session, session.open(stack)).admitsDestroy();
            return StackResult.of(stack, admitted ? StackResult.Status.UNCHANGED : StackResult.Status.FAILED, "");
        });
        return doomed.stream()
                .map(stack -> new DeploymentPlan.Removal(
                        preview(stack),
                        stranded.getOrDefault(stack, Set.of()),
                        new Freshness(session).stateDigest(stack)))
                .toList();
    }

    /** Like {@link #plan}, but it asks no service and changes no state. */
    List<DeploymentPlan.Removal> outline(Map<StackId, List<StackId>> futureNeeds) {
        check(futureNeeds);
        return doomed.stream()
                .map(stack -> new DeploymentPlan.Removal(preview(stack), Set.of(), ""))
                .toList();
    }

    static List<StackResult> apply(Session session, List<DeploymentPlan.Removal> removals, boolean verify) {
        Map<StackId, DeploymentPlan.Removal> byStack = new LinkedHashMap<>();
        removals.forEach(removal -> byStack.put(removal.preview().stack(), removal));
        return session.walk().inOrder(new Teardown(session, List.copyOf(byStack.keySet())).order(), stack -> {
            DeploymentPlan.Removal removal = requireNonNull(byStack.get(stack));
            new Freshness(session).requireState(stack, removal.stateDigest());
            session.say(stack, "destroying");
            List<StoredResource> unreachable = session.peek(stack).stored().stream()
                    .filter(resource -> removal.stranded().contains(resource.reference()))
                    .toList();
            if (!unreachable.isEmpty()) {
                session.engine().forget(stack, unreachable);
            }
            return session.results()
                    .conclude(
                            stack,
                            session.engine().destroy(stack, verify, session.progressOf(stack)),
                            StackResult.Status.DESTROYED);
        });
    }

    private StackResult preview(StackId stack) {
        List<Step> steps =
                session.peek(stack).deployed().stream().map(Step::removing).toList();
        return new StackResult(stack, StackResult.Status.WOULD_CHANGE, steps, "");
    }

    /** Each stack waits for those that need it. */
    private Dag<StackId> order() {
        Dag<StackId> needs = new Dag<>(
                doomed,
                stack -> Stream.concat(recordedNeedsOf(stack).stream(), session.preferencesOf(stack).stream())
                        .toList());
        // Unlike links, these may go both ways, as between two buckets that replicate to each other.
        doomed.forEach(stack ->
                new ImpliedNeeds(session).of(stack, doomed).forEach(needed -> needs.addUnlessCyclic(stack, needed)));
        return needs.reversed();
    }

    /** A stack that cannot be read may be anyone's, so it blocks only what its manifest shows it to need. */
    private List<StackId> needsOfStaying(StackId stack) {
        try {
            return recordedNeedsOf(stack);
        } catch (Refusal unreadable) {
            if (session.manifest(stack).isEmpty()) {
                session.problems()
                        .warning(
                                Code.STATE,
                                session.spanOf(stack),
                                "",
                                "whether the stack " + stack + " needs one of these cannot be told",
                                String.valueOf(unreadable.getMessage()));
            }
            return List.copyOf(session.needsOf(stack));
        }
    }

    private List<StackId> impliedNeedsOfStaying(StackId stack) {
        try {
            return new ImpliedNeeds(session).of(stack, doomed);
        } catch (UnreadableStack damaged) {
            return List.of();
        }
    }

    private List<StackId> recordedNeedsOf(StackId stack) {
        return session.recordedNeedsOf(stack).stream()
                .map(session.stacks()::renamed)
                .toList();
    }

    private void refuse(StackId stack, String message, String hint) {
        session.problems().error(Code.DESTRUCTIVE_CHANGE, session.spanOf(stack), "", message, hint);
    }
}
