package dev.plinth.runtime;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.policy.Stage;
import dev.plinth.core.policy.Subject;
import dev.plinth.core.project.Graph;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.Recording;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.sdk.Registrations;
import dev.plinth.runtime.sdk.Sdk;
import dev.plinth.runtime.sdk.UnknownInputs;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Runs a real module against the recorder. It needs no engine, credentials or network. */
public final class Planner {
    private Planner() {}

    /** The plan, or nothing after an error. */
    public static Optional<Plan> plan(Manifest manifest, Diagnostics problems) {
        return planAlone(ModuleInput.offline(manifest, ""), Registrations.IGNORED, problems);
    }

    /** Plans each manifest in order. A reference is known where the plan of its target knows the value. */
    public static List<Plan> plan(Graph graph, Diagnostics problems) {
        return plan(graph, (manifest, input) -> Registrations.IGNORED, problems);
    }

    /** Likewise, and holds each manifest and resource to the project's policies, as far as a plan can decide them. */
    @Internal
    public static List<Plan> planChecked(Graph graph, Providers providers, Diagnostics problems) {
        return plan(
                graph,
                (manifest, input) -> {
                    PolicyCheck check =
                            new PolicyCheck(graph.policies(), providers, false, graph.known(manifest), input);
                    check.manifest(Stage.EARLY, problems);
                    return resource ->
                            check.resource(resource, PolicyCheck.Renderer.OFFLINE, Stage.EARLY, Stage.EARLY, problems);
                },
                problems);
    }

    /** The resources of some of the manifests, as rules see them in a plan. */
    @Internal
    public static List<Subject> subjectsOf(Graph graph, Collection<Manifest> wanted, Diagnostics problems) {
        Collection<Subject> subjects = new ConcurrentLinkedQueue<>();
        var unused = plan(
                graph,
                (manifest, input) -> resource -> {
                    if (wanted.contains(manifest)
                            && !PolicyCheck.isOwn(resource.type())
                            && !PolicyCheck.isStandIn(resource.type())) {
                        subjects.add(new RuleInput(graph.known(manifest), input).subjectOf(resource));
                    }
                },
                problems);
        return List.copyOf(subjects);
    }

    /** {@code watcher} is asked just before each manifest is planned. */
    private static List<Plan> plan(
            Graph graph, BiFunction<Manifest, ModuleInput, Registrations> watcher, Diagnostics problems) {
        Map<Manifest, Plan> plans = new HashMap<>();
        Map<Manifest, Manifest> completed = new HashMap<>();
        LinkResolver.RunValues planned = (link, target) -> Optional.of(Optional.ofNullable(plans.get(target))
                .flatMap(plan -> Resolved.read(
                        link,
                        Optional.of(target.kind()),
                        requireNonNull(completed.get(target)).toData(),
                        plan.outputs()))
                .orElse(Resolved.UNKNOWN));
        LinkResolver links = new LinkResolver(planned, LinkResolver.Stacks.NONE, problems);
        for (Manifest manifest : graph.order()) {
            Resolved.checkFields(graph, manifest, problems);
            int errors = problems.errorCount();
            References references =
                    links.resolve(manifest, graph.targets(manifest)).references();
            ModuleInput input = new ModuleInput(manifest, Secrets.unread(manifest), references, "").completed(problems);
            completed.put(manifest, input.manifest());
            if (problems.errorCount() == errors) {
                planAlone(input, watcher.apply(manifest, input), problems).ifPresent(plan -> plans.put(manifest, plan));
            }
        }
        return graph.order().stream().filter(plans::containsKey).map(plans::get).toList();
    }

    /** What the module would register; nothing if it cannot be planned. */
    static Optional<List<RegisteredResource>> resourcesOf(ModuleInput input) {
        Collection<RegisteredResource> registered = new ConcurrentLinkedQueue<>();
        return planAlone(input, registered::add, new Diagnostics())
                .filter(plan -> !plan.resources().isEmpty())
                .map(plan -> List.copyOf(registered));
    }

    private static Optional<Plan> planAlone(ModuleInput input, Registrations registrations, Diagnostics problems) {
        StandIns standIns = new StandIns(input);
        standIns.warn(problems);
        return standIns.failModule()
                ? Optional.of(new Plan(
                        input.manifest().kind().name(), input.manifest().name(), List.of(), Map.of()))
                : record(
                        new Recording(),
                        input,
                        standIns.inputs(),
                        registrations,
                        program -> program.runAlone(input),
                        problems);
    }

    /** Plans the caller's own program. Failures are reported at {@code input}'s manifest. */
    public static Optional<Plan> plan(ModuleInput input, Consumer<Program> body, Diagnostics problems) {
        return plan(input, new StandIns(input).inputs(), body, problems);
    }

    /** Plans with stand-ins for what the providers would tell, and leaves those of the spec as they are. */
    @Internal
    public static Optional<Plan> planWith(ModuleInput input, Recording.Answers answers, Diagnostics problems) {
        return record(
                new Recording(answers),
                input,
                UnknownInputs.NONE,
                Registrations.IGNORED,
                program -> program.runAlone(input),
                problems);
    }

    static Optional<Plan> plan(ModuleInput input, UnknownInputs unknown, Consumer<Program> body, Diagnostics problems) {
        return record(new Recording(), input, unknown, Registrations.IGNORED, body, problems);
    }

    private static Optional<Plan> record(
            Recording recording,
            ModuleInput input,
            UnknownInputs unknown,
            Registrations registrations,
            Consumer<Program> body,
            Diagnostics problems) {
        Sdk.Ending ending = Sdk.record(
                recording,
                Sdk.Terms.ofModule(Optional.empty()).with(unknown),
                registrations,
                pulumi -> body.accept(new Program(pulumi, Program.Mode.PLAN, Map.of())));
        ending.failure().ifPresent(cause -> problems.add(ModuleException.explain(cause, input)));
        return ending.failure().isPresent()
                ? Optional.empty()
                : Optional.of(recording.toPlan(input.manifest(), ending.outputs()));
    }
}
