package dev.plinth.runtime;

import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.expression.LazyData;
import dev.plinth.core.policy.KnownManifest;
import dev.plinth.core.policy.Policies;
import dev.plinth.core.policy.PolicyRule;
import dev.plinth.core.policy.Stage;
import dev.plinth.core.policy.Subject;
import dev.plinth.core.policy.Verdict;
import dev.plinth.core.project.Change;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.operation.Step;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChange;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.provider.Inside;
import dev.plinth.runtime.provider.ObjectChange;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.v1.PolicySpec;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Asks a project's rules about one manifest as a run has completed it, about its resources, and about their changes. */
@Internal
public final class PolicyCheck {
    /** Gives the objects that a resource would hold; see {@link Contents#objects}. */
    public interface Renderer {
        Renderer OFFLINE = resource -> {
            throw new IOException("a plan renders no chart");
        };

        List<RegisteredResource> objectsOf(RegisteredResource resource) throws IOException;
    }

    private static final List<Change.Action> ANY_CHANGE =
            List.of(Change.Action.CREATE, Change.Action.UPDATE, Change.Action.REPLACE, Change.Action.DELETE);
    private static final String LATER = "It is decided before this is deployed.";

    private final Policies policies;
    private final Providers providers;
    private final boolean sandbox;
    private final Subject.Holder holder;
    private final Optional<RuleInput> input;

    /** {@code loaded} is the manifest before its links were followed. */
    public PolicyCheck(
            Policies policies, Providers providers, boolean sandbox, KnownManifest loaded, ModuleInput input) {
        this(
                policies,
                providers,
                sandbox,
                Subject.Holder.of(input.manifest()),
                Optional.of(new RuleInput(loaded, input)));
    }

    /** For deletions alone, which need no more of a manifest than this. */
    public PolicyCheck(Policies policies, Providers providers, boolean sandbox, Subject.Holder holder) {
        this(policies, providers, sandbox, holder, Optional.empty());
    }

    private PolicyCheck(
            Policies policies, Providers providers, boolean sandbox, Subject.Holder holder, Optional<RuleInput> input) {
        this.policies = policies;
        this.providers = providers;
        this.sandbox = sandbox;
        this.holder = holder;
        this.input = input;
    }

    /** What a stack remembers of a manifest, as plain data. */
    public static Subject.Holder holderOf(String env, String kind, String name, @Nullable Object stored, Span place) {
        Map<String, String> exemptions = new TreeMap<>();
        Data.mapAt(stored, "metadata", "exemptions")
                .forEach((rule, reason) -> exemptions.put(rule, String.valueOf(reason)));
        return new Subject.Holder(env, kind, name, exemptions, place, Optional.empty());
    }

    /** Whether a rule of this sort has anything to say. The loader has shown the exemptions of a manifest that it has read. */
    public boolean has(Subject.Sort sort) {
        return policies.rules().stream()
                .anyMatch(rule -> rule.sort() == sort
                        && rule.concerns(holder)
                        && (holder.manifest().isEmpty() || !rule.isExempt(holder)));
    }

    /** Its findings take the place of the notes that left these rules for later. Says whether none is an error. */
    public boolean manifest(Stage stage, Diagnostics problems) {
        Diagnostics found = new Diagnostics();
        for (PolicyRule rule : policies.rulesFor(Subject.Sort.MANIFEST, holder)) {
            var unused =
                    policies.check(rule, Subject.ofManifest(input.orElseThrow().known()), stage, found);
            problems.withdrawNotes(
                    note -> note.code().equals(rule.code()) && note.message().startsWith(id() + ": "));
        }
        problems.addAll(found);
        return !found.hasErrors();
    }

    /** Call this before a resource is asked about for the last time. */
    public void withdrawNotes(RegisteredResource resource, Diagnostics problems) {
        problems.withdrawNotes(note -> note.message().startsWith(id() + ": " + resource + ": "));
    }

    /** With the objects that it holds. {@code ofRendering} is the stage for a failure to render those. */
    public void resource(
            RegisteredResource resource, Renderer renderer, Stage stage, Stage ofRendering, Diagnostics problems) {
        if (!has(Subject.Sort.RESOURCE) || isOwn(resource.type())) {
            return;
        }
        Diagnostics found = new Diagnostics();
        if (isStandIn(resource.type())) {
            unseenResources(resource, "they are not downloaded", Stage.EARLY, found);
            problems.addAll(found);
            return;
        }
        ask(resource, stage, found);
        if (looksInto(Subject.Sort.RESOURCE, resource.type())) {
            try {
                if (PropertyChanges.holdsUnknown(resource.inputs())
                        || PropertyChanges.holdsUnknown(resource.provider())) {
                    unseenResources(resource, "a value is not known yet", stage, found);
                } else {
                    renderer.objectsOf(resource).forEach(object -> ask(object, stage, found));
                }
            } catch (IOException e) {
                unseenResources(
                        resource,
                        input.orElseThrow().input().scrub(String.valueOf(e.getMessage())),
                        ofRendering,
                        found);
            }
        }
        problems.addAll(found);
    }

    /** With the changes of their objects. What stays at its service is not deleted. */
    public void steps(List<Step> steps, List<StoredResource> stored, Stage stage, Diagnostics problems) {
        Diagnostics found = new Diagnostics();
        for (Step step : has(Subject.Sort.CHANGE) ? steps : List.<Step>of()) {
            Optional<StoredResource> before = stored.stream().filter(step::isOf).findFirst();
            boolean kept =
                    step.kept() || before.filter(StoredResource::outlivesStack).isPresent();
            if (step.isProvider() || isStandIn(step.type()) || (kept && step.action() == Change.Action.DELETE)) {
                continue;
            }
            ask(step.action(), step.type(), step.name(), step.properties(), stage, found);
            for (ObjectChange object : step.objects()) {
                ask(object.action(), object.pulumiType(), object.label(), object.properties(), stage, found);
            }
            if (!step.inside().isFullySeen()) {
                unseenChanges(
                        step.type(),
                        step.name(),
                        step.action() == Change.Action.CREATE ? List.of(Change.Action.CREATE) : ANY_CHANGE,
                        step.inside().sight() == Inside.Sight.NOT_YET ? stage : Stage.LAST,
                        found);
            }
            if (step.isDestructive() && !kept && looksInto(Subject.Sort.CHANGE, step.type())) {
                // Its objects go with it.
                before.flatMap(providers.contentsOf(step.type()).orElseThrow()::namesIn)
                        .ifPresentOrElse(
                                objects -> objects.forEach(object ->
                                        ask(step.action(), object.type(), object.name(), List.of(), stage, found)),
                                () -> unseenChanges(
                                        step.type(), step.name(), List.of(step.action()), Stage.LAST, found));
            }
        }
        problems.addAll(found);
    }

    /** For a program that Pulumi has started, which does not learn what the engine makes of other inputs. */
    void changeOfUnknownSort(RegisteredResource resource, Diagnostics problems) {
        for (PolicyRule rule : policies.rulesFor(Subject.Sort.CHANGE, holder)) {
            Stream<Subject> own = Stream.of(Change.Action.UPDATE, Change.Action.REPLACE)
                    .map(action -> Subject.ofChange(
                            holder, action.toString(), resource.type(), resource.name(), Plan.UNKNOWN));
            Stream<Subject> inside = looksInto(Subject.Sort.CHANGE, resource.type())
                    ? possibleChanges(rule, resource.type(), ANY_CHANGE)
                    : Stream.of();
            requireOfAll(
                    rule,
                    Stream.concat(own, inside),
                    resource + " may change, and a plain `pulumi up` cannot tell how",
                    "Deploy it with `plinth up`, which can tell an update from a replacement.",
                    Stage.LAST,
                    problems);
        }
    }

    /** Whether it holds objects that a rule of this sort could be about. */
    boolean looksInto(Subject.Sort sort, String type) {
        return policies.rulesFor(sort, holder).stream()
                        .anyMatch(rule -> !typesInside(rule, type).isEmpty())
                && providers.contentsOf(type).isPresent();
    }

    /** Providers, and the components of Pulumi and of Plinth. */
    static boolean isOwn(String type) {
        return type.startsWith("pulumi:") || type.startsWith("plinth:");
    }

    /** A plan and the sandbox have one in place of what a module would download. */
    static boolean isStandIn(String type) {
        return type.contains(":plinth.dev/");
    }

    private void ask(RegisteredResource resource, Stage stage, Diagnostics problems) {
        RuleInput owner = input.orElseThrow();
        Diagnostics found = new Diagnostics();
        Subject subject = owner.subjectOf(resource);
        // The sandbox reads no secret, and deploys nothing real.
        boolean unread = sandbox && owner.lacksSecrets();
        boolean failed = policies.check(subject, unread ? Stage.EARLY : stage, found) == Verdict.ERROR;
        // An error may quote a secret that a module has passed on without its mark.
        found.sorted().forEach(problem -> problems.add(failed ? owner.scrub(problem) : problem));
    }

    private void ask(
            Change.Action action,
            String type,
            String name,
            List<PropertyChange> properties,
            Stage stage,
            Diagnostics problems) {
        Object data = properties.stream().map(PropertyChange::toData).toList();
        var unused = policies.check(Subject.ofChange(holder, action.toString(), type, name, data), stage, problems);
    }

    private void unseenResources(RegisteredResource resource, String cause, Stage stage, Diagnostics problems) {
        Map<String, Object> owner =
                Subject.ofManifest(input.orElseThrow().known()).values();
        Map<String, Object> values = Maps.asMap(
                Sets.union(owner.keySet(), Set.of("resource", "inputs")),
                name -> Optional.ofNullable(owner.get(name)).orElseThrow(LazyData.NotKnown::new));
        for (PolicyRule rule : policies.rulesFor(Subject.Sort.RESOURCE, holder)) {
            requireOfAll(
                    rule,
                    typesInside(rule, resource.type()).stream()
                            .map(type -> new Subject(Subject.Sort.RESOURCE, holder, type, "", "", values, true)),
                    "the objects of " + resource.name() + " cannot be seen: " + cause,
                    "Nothing that the rule may be about is deployed unseen.",
                    sandbox ? Stage.EARLY : stage,
                    problems);
        }
    }

    private void unseenChanges(
            String type, String name, List<Change.Action> actions, Stage stage, Diagnostics problems) {
        for (PolicyRule rule : policies.rulesFor(Subject.Sort.CHANGE, holder)) {
            requireOfAll(
                    rule,
                    possibleChanges(rule, type, actions),
                    "what becomes of the objects of " + name + " cannot be seen",
                    "Nothing that the rule may be about is changed unseen.",
                    sandbox ? Stage.EARLY : stage,
                    problems);
        }
    }

    private Stream<Subject> possibleChanges(PolicyRule rule, String outerType, List<Change.Action> actions) {
        return actions.stream().map(Change.Action::toString).flatMap(action -> {
            Map<String, Object> values = Subject.ofChange(holder, action, Plan.UNKNOWN, Plan.UNKNOWN, Plan.UNKNOWN)
                    .values();
            return typesInside(rule, outerType).stream()
                    .map(type -> new Subject(Subject.Sort.CHANGE, holder, type, action, "", values, false));
        });
    }

    /** None of these subjects is certain, so the rule either holds for all of them or is undecided. */
    private void requireOfAll(
            PolicyRule rule, Stream<Subject> possible, String doubt, String hint, Stage stage, Diagnostics problems) {
        if (possible.map(subject -> policies.check(rule, subject, Stage.EARLY, new Diagnostics()))
                .allMatch(verdict -> verdict == Verdict.PASS || verdict == Verdict.SKIP)) {
            return;
        }
        boolean warns = rule.declared().getSeverity() == PolicySpec.Severity.warning;
        problems.add(new Diagnostic(
                stage == Stage.EARLY ? Severity.NOTE : warns ? Severity.WARNING : Severity.ERROR,
                rule.code(),
                holder.place(),
                "",
                id() + ": the rule " + Excerpt.quote(rule.declared().getMessage())
                        + (stage == Stage.EARLY ? " is not decided yet, since " : " does not pass, since ") + doubt,
                stage == Stage.EARLY ? LATER : hint));
    }

    /** Those of the rule's patterns that could match an object inside a resource of this type. Each matches itself. */
    private static List<String> typesInside(PolicyRule rule, String outerType) {
        String start = outerType.replaceFirst(":.*", ":");
        String ownGroup = outerType.replaceFirst("/.*", "/");
        List<String> patterns = rule.declared().getResourcesList();
        return (patterns.isEmpty() ? List.of("*") : patterns)
                .stream()
                        .filter(pattern -> !pattern.startsWith(ownGroup) || isStandIn(outerType))
                        .filter(pattern -> pattern.startsWith(start)
                                || (pattern.contains("*") && start.startsWith(pattern.replaceFirst("\\*.*", ""))))
                        .toList();
    }

    private String id() {
        return holder.kind() + "/" + holder.name();
    }
}
