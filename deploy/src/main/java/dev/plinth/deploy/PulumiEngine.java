package dev.plinth.deploy;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.engine.BackendUrl;
import dev.plinth.runtime.engine.PulumiStackStore;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.operation.Adoption;
import dev.plinth.runtime.operation.HeldObjects;
import dev.plinth.runtime.operation.Outcome;
import dev.plinth.runtime.operation.RenderedObjects;
import dev.plinth.runtime.operation.Reporter;
import dev.plinth.runtime.operation.StackOperation;
import dev.plinth.runtime.operation.Targets;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.provider.TargetId;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The real engine, through the {@code pulumi} command. */
record PulumiEngine(Targets targets, RenderedObjects rendered) implements Engine {
    PulumiEngine(Targets targets) {
        this(targets, new RenderedObjects(targets.providers(), targets.store().pulumi()));
    }

    @Override
    public PulumiStackStore store() {
        return targets.store();
    }

    @Override
    public Providers providers() {
        return targets.providers();
    }

    @Override
    public Map<String, String> environment() {
        return store().pulumi().environment();
    }

    @Override
    public Outcome preview(
            StackId stack, Deployment deployment, boolean refresh, Reporter progress, Diagnostics warnings) {
        Outcome plain = on(stack, progress).preview(deployment, refresh);
        HeldObjects held = heldObjects(stack, deployment, warnings);
        return new Adoption(targets, held.state(), deployment, deployment.record(), progress, warnings)
                .preview(plain)
                .orElseGet(() -> held.addTo(plain, refresh));
    }

    @Override
    public Outcome apply(StackId stack, Deployment deployment, Outcome preview, String message, Reporter progress) {
        heldObjects(stack, deployment, new Diagnostics()).repair(preview);
        return on(stack, progress).apply(deployment, preview, message);
    }

    @Override
    public List<RegisteredResource> objectsOf(Deployment deployment, RegisteredResource resource) throws IOException {
        return rendered.of(resource, deployment.manifest(), deployment.files());
    }

    @Override
    public Outcome previewProviders(StackId stack, Deployment deployment) {
        return quietlyOn(stack).preview(deployment, onlyProviders(stack));
    }

    @Override
    public Outcome applyProviders(StackId stack, Deployment deployment, Reporter progress) {
        return on(stack, progress).up(deployment, onlyProviders(stack));
    }

    @Override
    public Outcome refresh(StackId stack, boolean clearPending, Reporter progress) {
        return on(stack, progress).refresh(clearPending ? List.of("--clear-pending-creates") : List.of());
    }

    @Override
    public Outcome refreshOnly(StackId stack, List<StoredResource> resources) {
        return quietlyOn(stack).refresh(StackOperation.targeting(resources));
    }

    @Override
    public Outcome destroy(StackId stack, boolean verify, Reporter progress) {
        return verify
                ? on(stack, progress).destroyAndVerify()
                : on(stack, progress).destroy();
    }

    @Override
    public List<StoredResource> inspect(StackId stack, List<StoredResource> resources) {
        return quietlyOn(stack).inspect(resources);
    }

    @Override
    public void forget(StackId stack, List<StoredResource> resources) {
        quietlyOn(stack).forget(resources);
    }

    @Override
    public void upgradeState(StackId stack) {
        targets.upgrade(stack);
    }

    @Override
    public void requireTarget(StackId stack) {
        targets.require(stack);
    }

    @Override
    public void checkTarget(StackState state, StoredResource provider) {
        var unused = targets.check(state, provider);
    }

    @Override
    public Optional<TargetId> targetOf(StackState state, StoredResource provider) {
        return targets.targetOf(state, provider);
    }

    @Override
    public boolean hasUnknownTarget(StackState state) {
        return targets.isUnproven(state);
    }

    @Override
    public Optional<String> adviceOn(StackId stack, String error) {
        if (!error.contains("currently locked") && !error.contains("Another update is currently in progress")) {
            return providers().adviceOn(error);
        }
        return Optional.of("Wait for the other run. If it has died, remove its lock: " + BackendUrl.VARIABLE + "='"
                + store().pulumi().backend().toString().replace("'", "'\\''") + "' pulumi cancel --yes --stack "
                + store().fullName(stack));
    }

    private HeldObjects heldObjects(StackId stack, Deployment deployment, Diagnostics warnings) {
        return new HeldObjects(
                targets, store().open(stack).orElseGet(() -> new StackState(stack, Map.of())), deployment, warnings);
    }

    private StackOperation on(StackId stack, Reporter progress) {
        return new StackOperation(targets, stack, progress);
    }

    private StackOperation quietlyOn(StackId stack) {
        return on(stack, line -> {});
    }

    private List<String> onlyProviders(StackId stack) {
        return StackOperation.targeting(store().open(stack).orElseThrow().stored().stream()
                .filter(StoredResource::isProvider)
                .toList());
    }
}
