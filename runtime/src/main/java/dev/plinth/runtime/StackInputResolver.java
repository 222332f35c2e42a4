package dev.plinth.runtime;

import com.google.common.base.Suppliers;
import dev.plinth.core.api.Internal;
import dev.plinth.core.config.PulumiProject;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.load.manifests.Declarations;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.project.Project;
import dev.plinth.runtime.engine.BackendUrl;
import dev.plinth.runtime.engine.PulumiCli;
import dev.plinth.runtime.engine.PulumiLogin;
import dev.plinth.runtime.engine.PulumiStackStore;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.sdk.EngineSettings;
import dev.plinth.v1.ProjectSettings;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Reads what a manifest needs under a plain {@code pulumi up}: its secrets, and the stacks that it links to. */
@Internal
public final class StackInputResolver {
    private final EngineSettings engine;
    private final Consumer<String> notes;
    private final Supplier<DeployedOutputs> deployed;

    public StackInputResolver(EngineSettings engine, Optional<Project> project, Consumer<String> notes) {
        this.engine = engine;
        this.notes = notes;
        this.deployed = Suppliers.memoize(() -> DeployedOutputs.of(ownBackend(), project.map(Project::name), notes)
                .knowing(project.map(own -> Declarations.beside(own, SourceFiles.DISK))
                        .orElse(Declarations.NONE)));
    }

    /** The links {@code inStack} lead to other modules of the same program, and are left alone. */
    public Deployment prepare(Manifest manifest, Set<Link> inStack, String prefix, Diagnostics problems) {
        Secrets secrets = engine.secretsOf(manifest, problems);
        LinkResolver.Result links =
                new LinkResolver(LinkResolver.RunValues.NONE, stacksBut(inStack), problems).resolve(manifest, Map.of());
        return Deployment.of(
                new ModuleInput(manifest, secrets, links.references(), prefix).completed(problems), links.needs());
    }

    /** The program's own stack. The engine shows only its outputs, as in {@code shown}, so the backend is asked first. */
    public StackState ownState(Supplier<StackState> shown) {
        try {
            return ownBackend()
                    .open(new StackId(engine.project(), engine.stack()))
                    .filter(state -> !state.stored().isEmpty())
                    .orElseGet(shown);
        } catch (Refusal unreadable) {
            return shown.get();
        }
    }

    private LinkResolver.Stacks stacksBut(Set<Link> inStack) {
        return new LinkResolver.Stacks() {
            @Override
            public Optional<StackId> find(Link link, Manifest owner, Optional<Manifest> target, Diagnostics problems) {
                Optional<StackId> found = inStack.contains(link)
                        ? Optional.empty()
                        : deployed.get().find(link, owner, stackNames(link, owner), problems);
                found.ifPresent(stack -> notes.accept(link.path() + " is the stack " + stack + "."));
                return found;
            }

            @Override
            public Optional<Resolved> read(Link link, Manifest owner, StackId stack, Diagnostics problems) {
                return deployed.get().read(link, owner, stack, problems);
            }
        };
    }

    /** A stack in a module's own folder is often named after its environment or its manifest. */
    private List<String> stackNames(Link link, Manifest owner) {
        return owner.metadata().getEnv().isEmpty()
                ? List.of(engine.stack(), link.target().getName(), Manifest.DEFAULT_ENV)
                : List.of(owner.env(), engine.stack());
    }

    /** The backend and organization that the engine itself is using. Queries run in another folder, so both are spelled out. */
    private PulumiStackStore ownBackend() {
        Map<String, String> environment = new HashMap<>(engine.environment());
        Optional.of(environment.getOrDefault(BackendUrl.VARIABLE, ""))
                .filter(url -> !url.isEmpty())
                .or(() -> PulumiProject.backendAround(Path.of("")))
                .or(() -> readableLogin(environment))
                .map(url -> BackendUrl.parse(url, Path.of(""), environment))
                .ifPresent(url -> environment.put(BackendUrl.VARIABLE, url.text()));
        ProjectSettings.State settings = ProjectSettings.State.newBuilder()
                .setOrganization(environment.getOrDefault("PULUMI_ORGANIZATION", ""))
                .build();
        return new PulumiStackStore(new PulumiCli(environment), settings, List.of());
    }

    private static Optional<String> readableLogin(Map<String, String> environment) {
        try {
            return PulumiLogin.backend(environment);
        } catch (Refusal onlyPulumiCanReadIt) {
            return Optional.empty();
        }
    }
}
