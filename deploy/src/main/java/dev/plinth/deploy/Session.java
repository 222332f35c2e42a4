package dev.plinth.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import dev.plinth.core.change.VanishedChild;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.Snapshot;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.load.manifests.Declarations;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import dev.plinth.core.project.Project;
import dev.plinth.core.project.Settings;
import dev.plinth.core.schema.Values;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.DeployedOutputs;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.engine.StackStore;
import dev.plinth.runtime.operation.Outcome;
import dev.plinth.runtime.operation.Reporter;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.sdk.EngineSettings;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** One run's view of a project: its manifests, their stacks, and the engine that reaches them. */
final class Session {
    private final Project project;
    private final Graph graph;
    private final Map<StackId, Manifest> manifests = new LinkedHashMap<>();
    private final List<StackId> selected;
    private final boolean selectsAll;
    private final Set<String> environments = new HashSet<>();
    private final DamagedStacks damaged = new DamagedStacks(this);
    private final HashFunction digest =
            Hashing.hmacSha256(UUID.randomUUID().toString().getBytes(UTF_8));
    private final Engine engine;
    private final Set<Object> remarked = ConcurrentHashMap.newKeySet();
    private final Map<StackId, Snapshot> files = new ConcurrentHashMap<>();
    private final Map<StackId, Outcome> previews = new ConcurrentHashMap<>();
    private final StackStore store;
    private final DeployedOutputs outputs;
    private final RunContext run;
    private final Diagnostics problems;

    Session(Project project, Graph graph, Engine engine, RunContext run) {
        List<Manifest> selection =
                run.only().map(names -> StackSelector.of(names, graph)).orElseGet(graph::order);
        this.project = project;
        this.graph = graph;
        this.engine = engine;
        this.store = engine.store();
        this.outputs = new DeployedOutputs(
                        store,
                        (stack, resource) -> engine.refreshOnly(stack, List.of(resource)),
                        run.cancellation(),
                        Optional.of(project.name()),
                        run.progress()::onNote)
                .knowing(Declarations.beside(project, SourceFiles.DISK).withChildrenOf(graph.kinds()))
                .knowingKindsOf(graph);
        this.run = run;
        this.problems = run.problems();
        this.selected = new ArrayList<>(selection.stream().map(this::stackOf).toList());
        this.selectsAll = selection.size() == graph.order().size();
        for (Manifest manifest : graph.order()) {
            StackId stack = stackOf(manifest);
            manifests.put(stack, manifest);
            environments.add(stack.stack());
            if (stack.pulumiProject().length() > StackId.LONGEST_PROJECT) {
                problems.error(
                        Code.LIMIT,
                        spanOf(stack),
                        "metadata.name",
                        "the Pulumi project " + stack.pulumiProject() + " would have more than "
                                + StackId.LONGEST_PROJECT + " characters",
                        "Shorten this name or the project's.");
            }
        }
    }

    /** The same selection from other manifests, in the stacks of another project. */
    Session as(String projectName, Graph other) {
        return new Session(
                new Project(projectName, project.root(), project.whole(), project.settings()), other, engine, run);
    }

    DamagedStacks damaged() {
        return damaged;
    }

    RunContext run() {
        return run;
    }

    StackWalk walk() {
        return new StackWalk(this);
    }

    StackResults results() {
        return new StackResults(this);
    }

    Engine engine() {
        return engine;
    }

    boolean isSandbox() {
        return new EngineSettings(engine.environment()).isSandbox();
    }

    StackStore stacks() {
        return store;
    }

    DeployedOutputs outputs() {
        return outputs;
    }

    /** In the order of deployment. */
    List<StackId> selected() {
        return List.copyOf(selected);
    }

    /** Those of the selected stacks that exist. */
    List<StackId> deployed() {
        return selected.stream().filter(store::contains).toList();
    }

    Optional<Manifest> manifest(StackId stack) {
        return Optional.ofNullable(manifests.get(stack));
    }

    StackState peek(StackId stack) {
        return store.peek(stack).orElseGet(() -> new StackState(stack, Map.of()));
    }

    /** With its secrets. */
    StackState open(StackId stack) {
        return store.open(stack).orElseGet(() -> new StackState(stack, Map.of()));
    }

    /** As plain data; null if the stack has no record. */
    @Nullable
    Object recordedManifestOf(StackId stack) {
        return open(stack).record().map(StackRecord::manifest).orElse(null);
    }

    List<StackId> recordedNeedsOf(StackId stack) {
        return peek(stack).record().map(StackRecord::needs).orElse(List.of());
    }

    /** By its manifest, or else by its name and, where that leaves a doubt, its record. */
    boolean isOf(StackId stack, Kind kind) {
        return manifest(stack)
                .map(manifest -> manifest.kind().equals(kind))
                .orElseGet(() -> stack.isNamedByPlinth()
                        && KindNames.isBare(stack.label().replaceFirst("/.*", ""), kind)
                        && (graph.kinds().namesakes(kind).isEmpty()
                                || peek(stack).record().stream().allMatch(record -> record.mayBeOwnedBy(kind))));
    }

    boolean isGivenWholeProject() {
        return project.whole();
    }

    boolean seesWholeProject() {
        return project.whole() && selectsAll;
    }

    /** The project's stacks, in the manifests' environments, that no manifest describes. */
    List<StackId> orphans() {
        return store.stacks().stream()
                .filter(stack -> seesWholeProject()
                        && stack.belongsTo(project.name())
                        && environments.contains(stack.stack())
                        && !manifests.containsKey(stack))
                .toList();
    }

    /** Warns where a manifest has no stack here but a namesake elsewhere, which a slip in the path or the env would cause. */
    void reportNamesakes() {
        Set<StackId> existing = store.stacks();
        for (StackId stack :
                selected.stream().filter(wanted -> !existing.contains(wanted)).toList()) {
            existing.stream()
                    .filter(other -> other.label().equals(stack.label()) && !manifests.containsKey(other))
                    .filter(other -> other.stack()
                            .equals(other.belongsTo(project.name()) ? Manifest.DEFAULT_ENV : stack.stack()))
                    .forEach(
                            other -> problems.warning(
                                    Code.ORPHANED_STACK,
                                    spanOf(stack),
                                    "",
                                    stack + " does not exist yet, but " + other + " does",
                                    "If that one is meant, check the project's name and the environment, or move it with metadata.movedFrom. Otherwise the two will stand side by side."));
        }
    }

    void reportOrphans() {
        Map<StackId, Manifest> children = new ChildStacks(this).vanished();
        children.forEach((stack, instance) -> problems.add(VanishedChild.warning(stack.label(), instance)));
        orphans().stream()
                .filter(stack -> !children.containsKey(stack))
                .forEach(
                        stack -> problems.warning(
                                Code.ORPHANED_STACK,
                                spanOf(stack),
                                "",
                                stack.label() + " is deployed in " + stack.stack()
                                        + ", but its manifest is gone or was renamed",
                                "Give the new manifest metadata.movedFrom, delete the stack with `plinth up --prune`, or keep its resources with `plinth forget`."));
    }

    /** What a stack needs, by its manifest. */
    Collection<StackId> needsOf(StackId stack) {
        return manifest(stack).stream()
                .flatMap(manifest -> graph.needsOf(manifest).stream())
                .map(this::stackOf)
                .toList();
    }

    /** The stacks that it comes after but can do without, which no record names. */
    List<StackId> preferencesOf(StackId stack) {
        return linkedBy(Link.Type.PREFERENCE, stack);
    }

    List<StackId> linkedBy(Link.Type type, StackId stack) {
        return manifest(stack).stream()
                .flatMap(manifest -> graph.targets(manifest).entrySet().stream())
                .filter(link -> link.getKey().type() == type)
                .map(link -> stackOf(link.getValue()))
                .toList();
    }

    /** With the environment, where the manifests have several. */
    String label(StackId stack) {
        return stack.label()
                + (environments.stream().allMatch(stack.stack()::equals) ? "" : " (" + stack.stack() + ")");
    }

    Reporter progressOf(StackId stack) {
        return new Reporter() {
            @Override
            public void remark(String text) {
                if (remarked.add(List.of(stack, text))) {
                    run.progress().onRemark(label(stack), text);
                }
            }

            @Override
            public void detail(String line) {
                run.progress().onDetail(label(stack), line);
            }
        };
    }

    /** The stack's files as this run first read them. */
    Snapshot files(StackId stack) {
        return files.computeIfAbsent(stack, any -> new Snapshot());
    }

    /** Each stack's last preview. Unlike a plan, these hold secrets. */
    Map<StackId, Outcome> previews() {
        return previews;
    }

    /** Equal for equal data. It is keyed, since the data may hold secrets. */
    String digestOf(@Nullable Object data) {
        return digest.hashString(Json.compact(PropertyChanges.revealed(data)), UTF_8)
                .toString();
    }

    String projectName() {
        return project.name();
    }

    /** Equal where a module would see the same values.  */
    String linkDigest(Deployment deployment) {
        Map<String, Object> values = new TreeMap<>();
        deployment.input().references().values().forEach((link, value) -> {
            if (link.type() != Link.Type.ORDER) {
                values.put(
                        link.path() + Values.toData(link.target()),
                        Json.object("text", value.text().orElse(null), "secret", value.secret()));
            }
        });
        return digestOf(values);
    }

    boolean owns(StackId stack) {
        return stack.belongsTo(project.name());
    }

    void leaveOut(Set<StackId> stacks) {
        selected.removeAll(stacks);
    }

    Settings settings() {
        return project.settings();
    }

    Graph graph() {
        return graph;
    }

    Diagnostics problems() {
        return problems;
    }

    StackId stackOf(Manifest manifest) {
        return StackId.of(project.name(), manifest);
    }

    /** The manifest's name, or else the project's folder. */
    Span spanOf(StackId stack) {
        String root = Project.shown(project.root()).toString();
        return manifest(stack)
                .map(manifest -> manifest.spanOf(Manifest.NAME))
                .orElseGet(() -> Span.ofFile(root.isEmpty() ? "." : root));
    }

    void say(StackId stack, String message) {
        run.progress().onStack(label(stack), message);
    }
}
