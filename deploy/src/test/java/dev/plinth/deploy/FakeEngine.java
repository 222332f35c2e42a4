package dev.plinth.deploy;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.project.Change;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.engine.LastRun;
import dev.plinth.runtime.engine.PastRun;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.engine.StackStore;
import dev.plinth.runtime.operation.Outcome;
import dev.plinth.runtime.operation.ProgramResult;
import dev.plinth.runtime.operation.Reporter;
import dev.plinth.runtime.operation.Step;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.plan.WireFormat;
import dev.plinth.runtime.provider.Inside;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.provider.TargetId;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A simulated engine in memory. Each stack has one resource, whose secret id follows its zone; a new zone or `inside` replaces it. */
final class FakeEngine implements Engine, StackStore {
    final Map<StackId, StackState> states = new ConcurrentHashMap<>();
    final Set<String> laterFormat = ConcurrentHashMap.newKeySet();
    final Set<String> failing = ConcurrentHashMap.newKeySet();

    /** The name of each stack that was changed, in order. */
    final List<String> changed = new CopyOnWriteArrayList<>();

    /** Each step that was taken, with its stack. */
    final List<List<Object>> applied = new CopyOnWriteArrayList<>();

    volatile Runnable afterChange = () -> {};

    /** Added to each id that is made from now on, as if the service had decided otherwise than the preview. */
    volatile String surprise = "";

    static String nameOf(StackId stack) {
        return stack.label().substring("Box/".length());
    }

    private static Map<String, Object> shown(Object spec) {
        Map<String, Object> inputs = Data.mapAt(spec);
        inputs.computeIfPresent("inside", (key, link) -> new Plan.Hidden(link));
        return inputs;
    }

    private static Map<String, Object> outputsOf(Deployment deployment, String suffix) {
        return Map.of(
                "id",
                new Plan.Hidden("hunter2-" + Data.textAt(deployment.record().manifest(), "spec", "zone") + suffix));
    }

    @Override
    public Outcome preview(
            StackId stack, Deployment deployment, boolean refresh, Reporter progress, Diagnostics warnings) {
        Object before = Data.at(
                open(stack)
                        .flatMap(StackState::record)
                        .map(StackRecord::manifest)
                        .orElse(null),
                "spec");
        Object after = Data.at(deployment.record().manifest(), "spec");
        Change.Action action = before == null
                ? Change.Action.CREATE
                : Stream.of("zone", "inside").allMatch(key -> Objects.equals(Data.at(before, key), Data.at(after, key)))
                        ? Change.Action.UPDATE
                        : Change.Action.REPLACE;
        List<Step> steps = after.equals(before)
                ? List.of()
                : List.of(new Step(
                        action,
                        "store:Box",
                        "box",
                        List.of(),
                        PropertyChanges.between(shown(before), shown(after)),
                        Inside.NOTHING));
        return new Outcome(
                true,
                steps,
                "",
                Optional.of(new ProgramResult(true, Optional.empty(), outputsOf(deployment, ""), Map.of())),
                List.of(registered(deployment, Plan.UNKNOWN)),
                false);
    }

    /** Its `serial` is known only as it is deployed. */
    private static RegisteredResource registered(Deployment deployment, String serial) {
        Map<String, Object> inputs = shown(Data.at(deployment.record().manifest(), "spec"));
        inputs.put("serial", serial);
        return new RegisteredResource("store:Box", "box", inputs, Map.of(), List.of(), "");
    }

    @Override
    public Outcome apply(StackId stack, Deployment deployment, Outcome preview, String message, Reporter progress) {
        List<Step> steps =
                preview(stack, deployment, false, progress, new Diagnostics()).steps();
        deployment.checks().admit(registered(deployment, "s-1"));
        if (!failing.contains(nameOf(stack))) {
            steps.forEach(step -> applied.add(List.of(stack, step)));
        }
        return change(
                stack,
                steps,
                () -> states.put(
                        stack,
                        new StackState(
                                stack,
                                Map.of(
                                        "resources",
                                        List.of(
                                                Map.of(
                                                        "urn",
                                                        "u::p::t::" + stack.pulumiProject() + "-" + stack.stack(),
                                                        "type",
                                                        WireFormat.STACK_TYPE,
                                                        "outputs",
                                                        outputsOf(deployment, surprise)),
                                                Map.of(
                                                        "urn",
                                                        "u::p::t::" + StackRecord.APPLIED,
                                                        "type",
                                                        StackRecord.TYPE,
                                                        "outputs",
                                                        WireFormat.decode(deployment
                                                                .record()
                                                                .toWire())),
                                                Map.of(
                                                        "urn",
                                                        "u::p::t::box",
                                                        "type",
                                                        "store:Box",
                                                        "custom",
                                                        true,
                                                        "inputs",
                                                        shown(Data.at(
                                                                deployment
                                                                        .record()
                                                                        .manifest(),
                                                                "spec"))))))));
    }

    @Override
    public Outcome destroy(StackId stack, boolean verify, Reporter progress) {
        return change(stack, List.of(), () -> states.remove(stack));
    }

    private Outcome change(StackId stack, List<Step> steps, Runnable work) {
        if (failing.contains(nameOf(stack))) {
            return Outcome.failed("the provider refused");
        }
        work.run();
        changed.add(nameOf(stack));
        afterChange.run();
        return new Outcome(true, steps, "", Optional.empty());
    }

    @Override
    public Outcome previewProviders(StackId stack, Deployment deployment) {
        return new Outcome(true, List.of(), "", Optional.empty());
    }

    @Override
    public Outcome applyProviders(StackId stack, Deployment deployment, Reporter progress) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Outcome refresh(StackId stack, boolean clearPending, Reporter progress) {
        return change(stack, List.of(), () -> {});
    }

    @Override
    public Outcome refreshOnly(StackId stack, List<StoredResource> resources) {
        throw new UnsupportedOperationException();
    }

    @Override
    public List<StoredResource> inspect(StackId stack, List<StoredResource> resources) {
        return resources;
    }

    @Override
    public void forget(StackId stack, List<StoredResource> resources) {
        throw new UnsupportedOperationException();
    }

    @Override
    public void upgradeState(StackId stack) {}

    @Override
    public void requireTarget(StackId stack) {}

    @Override
    public void checkTarget(StackState state, StoredResource provider) {}

    @Override
    public Optional<TargetId> targetOf(StackState state, StoredResource provider) {
        return Optional.empty();
    }

    @Override
    public boolean hasUnknownTarget(StackState state) {
        return false;
    }

    @Override
    public Optional<String> adviceOn(StackId stack, String error) {
        return Optional.empty();
    }

    @Override
    public StackStore store() {
        return this;
    }

    @Override
    public Providers providers() {
        return new Providers(List.of());
    }

    @Override
    public Map<String, String> environment() {
        return Map.of();
    }

    @Override
    public Set<StackId> stacks() {
        return Set.copyOf(states.keySet());
    }

    @Override
    public boolean contains(StackId stack) {
        return states.containsKey(stack);
    }

    @Override
    public Optional<StackState> open(StackId stack) {
        if (laterFormat.contains(nameOf(stack))) {
            return Optional.of(new StackState(
                    stack,
                    Map.of(
                            "resources",
                            List.of(Map.of(
                                    "urn",
                                    "u::p::t::" + StackRecord.APPLIED,
                                    "type",
                                    StackRecord.TYPE,
                                    "outputs",
                                    Map.of("format", 2L))))));
        }
        return Optional.ofNullable(states.get(stack));
    }

    @Override
    public Optional<StackState> peek(StackId stack) {
        return open(stack);
    }

    @Override
    public LastRun lastRun(StackId stack) {
        return LastRun.NONE;
    }

    @Override
    public List<PastRun> history(StackId stack, int most) {
        return List.of();
    }

    @Override
    public void changed(StackId stack) {}

    @Override
    public String fullName(StackId stack) {
        return stack.toString();
    }
}
