package dev.plinth.deploy;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.engine.StackStore;
import dev.plinth.runtime.operation.Outcome;
import dev.plinth.runtime.operation.Reporter;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.provider.TargetId;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** All that a run asks of Pulumi. Each method may throw a {@code Refusal}, and may be called for several stacks at once. */
public interface Engine {
    StackStore store();

    Providers providers();

    /** The variables that programs and providers start with. */
    Map<String, String> environment();

    /** Changes nothing. Its steps show the objects inside each resource; {@code warnings} takes what it finds there. */
    Outcome preview(StackId stack, Deployment deployment, boolean refresh, Reporter progress, Diagnostics warnings);

    /** Deploys what a preview has shown, and no more. The message goes into the stack's history. */
    Outcome apply(StackId stack, Deployment deployment, Outcome preview, String message, Reporter progress);

    /** The objects that one of the deployment's resources would hold. Changes nothing. */
    default List<RegisteredResource> objectsOf(Deployment deployment, RegisteredResource resource) throws IOException {
        throw new IOException("this engine renders nothing");
    }

    /** Like {@link #preview}, for the stack's stored providers alone. */
    Outcome previewProviders(StackId stack, Deployment deployment);

    Outcome applyProviders(StackId stack, Deployment deployment, Reporter progress);

    Outcome refresh(StackId stack, boolean clearPending, Reporter progress);

    Outcome refreshOnly(StackId stack, List<StoredResource> resources);

    /** Removes the stack too. With {@code verify}, it fails if the providers still find one of the resources. */
    Outcome destroy(StackId stack, boolean verify, Reporter progress);

    /** Those of the resources that their providers still find, as they are now. Changes no state. */
    List<StoredResource> inspect(StackId stack, List<StoredResource> resources);

    /** Takes resources out of the stack's state, and deletes nothing. */
    void forget(StackId stack, List<StoredResource> resources);

    /** Brings up to date what an earlier release stored. */
    void upgradeState(StackId stack);

    /** Throws {@code WrongTarget} unless the stack's stored providers lead to where it is deployed, and records that. */
    void requireTarget(StackId stack);

    /** The same check for one provider. Changes no state. */
    void checkTarget(StackState state, StoredResource provider);

    /** Where a stored provider has deployed to, if the stack shows that. */
    Optional<TargetId> targetOf(StackState state, StoredResource provider);

    /** Whether the stack has a provider whose target it does not show. */
    boolean hasUnknownTarget(StackState state);

    /** What to do about an error of the engine or a provider, as a sentence. */
    Optional<String> adviceOn(StackId stack, String error);
}
