package dev.plinth.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.LoadedProject;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.manifest.AdoptedIds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.policy.KnownManifest;
import dev.plinth.core.policy.Policies;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.sdk.EngineSettings;
import dev.plinth.runtime.sdk.Sdk;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** What a generated {@code Main} does: it checks the input completely, and only then starts Pulumi. */
public final class Entrypoint {
    private final EngineSettings engine;
    private final Diagnostics problems = new Diagnostics();
    private final List<String> notes = new ArrayList<>();

    private Entrypoint(Map<String, String> environment) {
        this.engine = new EngineSettings(environment);
    }

    /** Never returns. Any failure is a non-zero exit, upon which the engine deletes nothing. */
    public static void run(KindModule kind) {
        Sdk.prepareProcess();
        System.exit(new Entrypoint(System.getenv()).run(kind, new PrintStream(System.err, true, UTF_8)));
    }

    private int run(KindModule kind, PrintStream err) {
        if (!engine.isPresent()) {
            err.println(
                    "This is a Pulumi program. Run `pulumi up` in the module's folder, or `plinth plan` to see what it would create.");
            return 2;
        }
        notes.addAll(engine.notes());
        Map<String, String> settings = new HashMap<>(engine.environment());
        settings.putAll(engine.config());
        ProjectLoader loader = new ProjectLoader(new Kinds(List.of(kind)), settings, problems)
                .withLockPolicy(LockPolicy.RESOLVE, false);
        LoadedProject loaded = loader.loadStackInput();
        notes.addAll(loaded.saveLock());
        Optional<Deployment> deployment = problems.hasErrors()
                ? Optional.empty()
                : Optional.of(prepare(loaded.graph().asGiven().get(0), loader.stackInputProject()));
        Optional<ProgramPolicies> policies = deployment
                .filter(any -> !problems.hasErrors())
                .map(wanted -> checkPolicies(wanted, loaded.graph(), loader.stackInputProject()));
        if (policies.isEmpty() || problems.hasErrors()) {
            err.print(TextReport.plain(problems.sorted()));
            err.println(TextReport.tally(problems.sorted()) + " in the input. The stack was not changed.");
            return 1;
        }
        Deployment.Result result =
                deployment.orElseThrow().heldTo(policies.get()).run(engine, notes, problems.sorted());
        err.print(TextReport.plain(
                policies.get().finish(result.problem(), problem -> TextReport.plain(List.of(problem)))));
        return result.succeeded() ? 0 : 1;
    }

    private Deployment prepare(Manifest manifest, Optional<Project> project) {
        if (manifest.layers().size() > 1) {
            notes.add("The environment " + manifest.env() + " applies.");
        }
        refuseAdoption(manifest);
        return new StackInputResolver(engine, project, notes::add).prepare(manifest, Set.of(), "", problems);
    }

    /** Reports what can be told before anything is registered, and gives the checks for the rest. */
    private ProgramPolicies checkPolicies(Deployment deployment, Graph graph, Optional<Project> project) {
        KnownManifest loaded = graph.known(graph.asGiven().get(0));
        Policies rules = project.map(own -> new OtherManifests(engine, own).addTo(graph.policies(), loaded))
                .orElse(graph.policies());
        Providers providers = Providers.onClassPath();
        Supplier<StackState> state = Suppliers.memoize(
                () -> new StackInputResolver(engine, project, notes::add).ownState(Sdk.storedState(engine)));
        ProgramPolicies policies = new ProgramPolicies(
                engine,
                List.of(new ProgramPolicies.Part(
                        "",
                        new PolicyCheck(rules, providers, engine.isSandbox(), loaded, deployment.input()),
                        () -> !Objects.equals(
                                state.get().record().map(StackRecord::manifest).orElse(null),
                                deployment.record().manifest()))),
                ProgramPolicies.renderer(engine, providers, resource -> deployment.manifest()),
                state);
        policies.checkFirst(() -> Planner.resourcesOf(deployment.input()), problems);
        return policies;
    }

    /** Adoption writes the state, which a running program cannot. Going on would create what is said to exist. */
    private void refuseAdoption(Manifest manifest) {
        AdoptedIds ids = AdoptedIds.of(manifest);
        if (ids.isEmpty() || engine.isSandbox()) {
            return;
        }
        Set<String> held = Sdk.storedState(engine).get().stored().stream()
                .filter(resource -> !resource.type().matches("(pulumi|plinth):.*"))
                .map(StoredResource::name)
                .collect(toSet());
        if (held.isEmpty() || !held.containsAll(ids.byName().keySet())) {
            problems.error(
                    Code.ADOPTION,
                    manifest.spanOf(AdoptedIds.PATH),
                    AdoptedIds.PATH.toString(),
                    "a plain `pulumi up` cannot adopt, and this stack lacks what is named here",
                    "Deploy this manifest with `plinth up`.");
        }
    }
}
