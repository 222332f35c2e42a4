package dev.plinth.kubernetes.common;

import static java.util.stream.Collectors.joining;

import com.pulumi.core.Output;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.input.Sources;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;
import dev.plinth.runtime.ModuleLocals;
import dev.plinth.runtime.Resolved;
import dev.plinth.v1.Secret;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Works out the provider's settings from {@code providerConfig}, else from the stack that {@code targetCluster} names, else from the environment's or the ambient kubeconfig. */
final class Connection {
    /** The setting whose change replaces every resource. */
    static final String IDENTIFIER = "clusterIdentifier";

    private final ModuleContext context;
    private final ModuleLocals locals;
    private final ProviderConfig config;
    private final Optional<Resolved> text;
    private final Optional<String> writtenPath;
    private final Optional<Path> file;

    /** Whether the kubeconfig is the output of the cluster that targetCluster names. */
    private final boolean fromStack;

    Connection(ModuleContext context, ModuleLocals locals) {
        this.context = context;
        this.locals = locals;
        this.config = locals.providerConfig(ProviderConfig.getDefaultInstance());

        Optional<Resolved> given = Optional.of(
                        config.hasKubeconfig()
                                ? config.getKubeconfig()
                                : config.getDigitalOceanDoks().getKubeConfig())
                .filter(secret -> secret.getSourceCase() != Secret.SourceCase.SOURCE_NOT_SET)
                .map(locals::reveal);
        this.fromStack = given.isEmpty()
                && config.getKubeconfigPath().isEmpty()
                && namedByUser().isEmpty()
                && locals.selected().isPresent();
        this.text = fromStack ? locals.selected() : given;
        this.writtenPath = nonEmpty(config.getKubeconfigPath())
                .or(() -> nonEmpty(locals.manifest().providers().getKubernetes().getKubeconfigPath())
                        .filter(any -> text.isEmpty()));
        this.file = writtenPath
                .map(path -> path.startsWith("~/") ? context.variable("HOME").orElse("~") + path.substring(1) : path)
                .map(path -> locals.manifest().resolve(path).toAbsolutePath().normalize());
    }

    /** Equal for modules that may share a provider. */
    Object identity(ClusterSelector target) {
        return List.of(config, file, namedContext(), target);
    }

    Map<String, Object> settings(ClusterSelector target) {
        Map<String, Object> settings = new TreeMap<>();
        text.ifPresent(
                kubeconfig -> settings.put("kubeconfig", kubeconfig.toOutput().asSecret()));
        writtenPath.ifPresent(path -> settings.put("kubeconfig", path));
        namedContext().ifPresent(name -> settings.put("context", name));
        if (context.isLive()
                && text.map(kubeconfig -> kubeconfig.text().isPresent()).orElse(true)) {
            String origin = origin();
            ClusterChoice choice = ClusterChoice.from(
                    read(origin), origin, namedContext(), fromStack ? ClusterSelector.getDefaultInstance() : target);
            requireEksIfStated(choice);
            context.say(
                    "Kubernetes cluster: " + choice.server() + ", context " + choice.context() + " of " + origin + ".");
            file.ifPresent(path -> settings.put("kubeconfig", Output.ofSecret(portable(path, choice.context()))));
            Reachability.require(
                    context,
                    fromStack ? "spec.targetCluster.clusterName" : "providerConfig.context",
                    text.flatMap(Resolved::text)
                            .or(() -> file.map(Path::toString))
                            .orElse(""),
                    choice);
            // With the context in state, a destroy looks for this cluster whatever is current by then.
            settings.put("context", choice.context());
            // While this stays the same, the provider takes new credentials without replacing anything.
            settings.put(IDENTIFIER, choice.server());
        }
        nonEmpty(config.getClusterId()).ifPresent(id -> settings.put(IDENTIFIER, id));
        return settings;
    }

    /** Project Planton's EKS block holds nothing, so all that it can say is which sort of cluster is meant. */
    private void requireEksIfStated(ClusterChoice choice) {
        if ((config.getProvider() == CredentialBlock.aws_eks || config.hasAwsEks()) && !choice.isEks()) {
            throw new ModuleException(
                    config.hasAwsEks() ? "providerConfig.awsEks" : "providerConfig.provider",
                    "providerConfig asks for EKS, but the context " + Excerpt.quote(choice.context()) + " of "
                            + origin() + " leads to " + choice.server(),
                    "Name an AwsEksCluster in spec.targetCluster, or run `aws eks update-kubeconfig --name CLUSTER`.");
        }
    }

    private Optional<String> namedContext() {
        boolean ambient = text.isEmpty() && file.isEmpty();
        return namedByUser()
                .or(() -> nonEmpty(locals.manifest().providers().getKubernetes().getContext())
                        .filter(any -> !fromStack))
                .or(() -> context.variable("KUBE_CTX").filter(any -> ambient));
    }

    private Optional<String> namedByUser() {
        return nonEmpty(config.getContext()).or(locals.manifest()::context);
    }

    private String origin() {
        if (text.isPresent()) {
            return fromStack ? "the kubeconfig from the cluster's stack" : "the kubeconfig in providerConfig";
        }
        String paths = files().stream().map(Path::toString).collect(joining(", "));
        return (file.isPresent() ? "the kubeconfig " : "the ambient kubeconfig ") + paths;
    }

    private List<Path> files() {
        return file.map(List::of).orElseGet(() -> Kubeconfig.ambientFiles(context::variable));
    }

    private Kubeconfig read(String origin) {
        try {
            return text.isPresent() ? Kubeconfig.parse(text.get().text().orElseThrow()) : Kubeconfig.read(files());
        } catch (IOException | IllegalArgumentException e) {
            throw unreadable(origin, e);
        }
    }

    private String portable(Path path, String chosenContext) {
        try {
            return PortableKubeconfig.of(path, chosenContext);
        } catch (IOException | IllegalArgumentException e) {
            throw unreadable(origin(), e);
        }
    }

    private ModuleException unreadable(String origin, Exception cause) {
        return new ModuleException(
                file.isPresent() ? "providerConfig.kubeconfigPath" : "providerConfig.kubeconfig",
                origin + " cannot be read: " + Sources.reason(cause),
                "Point KUBECONFIG at a kubeconfig"
                        + (locals.manifest().kind().providerConfig().isPresent()
                                ? ", or give one in providerConfig."
                                : "."),
                cause);
    }

    private static Optional<String> nonEmpty(String text) {
        return Optional.of(text).filter(given -> !given.isEmpty());
    }
}
