package dev.plinth.deploy;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.Programs;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.schema.Shape;
import dev.plinth.runtime.Deployment;
import dev.plinth.runtime.LinkResolver;
import dev.plinth.runtime.ModuleInput;
import dev.plinth.runtime.Resolved;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.sdk.EngineSettings;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Makes a manifest ready to deploy: it reads the secrets and follows the links. */
record DeploymentBuilder(Session session) implements LinkResolver.Stacks {
    /** {@code previewed} has the values that a preview knows better than the deployed stacks. */
    Deployment build(Manifest manifest, LinkResolver.RunValues previewed, Diagnostics problems) {
        requireCommands(manifest, problems);
        LinkResolver.Result links = new LinkResolver(previewed, this, problems)
                .resolve(manifest, session.graph().targets(manifest));
        Set<StackId> needs = new HashSet<>(links.needs());
        needs.addAll(new NeededStacks(session, manifest).find(needs, problems));
        return Deployment.of(
                        new ModuleInput(manifest, secrets(manifest, problems), links.references(), "")
                                .completed(problems),
                        needs)
                .readingFrom(session.files(session.stackOf(manifest)));
    }

    /** The module would find this out only once what it selects has been created. A place that the input names itself comes first. */
    private void requireCommands(Manifest manifest, Diagnostics problems) {
        Map<String, String> environment = session.engine().environment();
        if (session.isSandbox()
                || manifest.providerConfig().isPresent()
                || manifest.context().isPresent()) {
            return;
        }
        session.graph()
                .targets(manifest)
                .forEach((link, target) -> Shape.of(target.kind().outputs())
                        .find(link.target().getFieldPath())
                        .map(output -> output.options().getNeedsCommand())
                        .filter(command -> link.type() == Link.Type.SELECTOR && !command.isEmpty())
                        .filter(command -> Programs.find(command, environment).isEmpty())
                        .ifPresent(command -> problems.add(link.error(
                                manifest,
                                target.id() + " is reached with the " + command + " command, which is not on PATH",
                                "Install it. It fetches a new credential on every run, so that none is stored."))));
    }

    /** Does the work with the stack's deployment, or fails the stack if that cannot be built. */
    StackResult withBuilt(StackId stack, LinkResolver.RunValues previewed, Function<Deployment, StackResult> work) {
        Diagnostics found = new Diagnostics();
        Deployment deployment = build(session.manifest(stack).orElseThrow(), previewed, found);
        session.problems().addAll(found);
        return found.hasErrors() ? StackResult.of(stack, StackResult.Status.FAILED, "") : work.apply(deployment);
    }

    Secrets secrets(Manifest manifest, Diagnostics problems) {
        return new EngineSettings(session.engine().environment()).secretsOf(manifest, problems);
    }

    @Override
    public Optional<StackId> find(Link link, Manifest owner, Optional<Manifest> target, Diagnostics problems) {
        return target.map(session::stackOf)
                .or(() -> session.outputs().find(link, owner, List.of(owner.env()), problems));
    }

    @Override
    public Optional<Resolved> read(Link link, Manifest owner, StackId stack, Diagnostics problems) {
        if (session.peek(stack).deployed().isEmpty()) {
            problems.add(
                    link.error(owner, stack.label() + " is not deployed", "Deploy it first, or add it to --only."));
            return Optional.empty();
        }
        return session.outputs().read(link, owner, stack, problems);
    }
}
