package dev.plinth.kubernetes.common;

import static java.util.Objects.requireNonNullElse;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.syntax.Data;
import dev.plinth.kubernetes.common.helm.HelmContents;
import dev.plinth.runtime.plan.PropertyChange;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.provider.Identity;
import dev.plinth.runtime.provider.ProviderHooks;
import dev.plinth.runtime.provider.ProviderSettings;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.provider.TargetId;
import dev.plinth.runtime.provider.WrongTarget;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A stack's cluster is known by its server's address and its certificate authority, since context names recur. */
@Internal
public final class KubernetesHooks implements ProviderHooks {
    private static final int CONNECT_MILLISECONDS = 10_000;

    @Override
    public String pulumiPackage() {
        return "kubernetes";
    }

    /** The group of a custom resource has a dot. */
    @Override
    public boolean mayBeCustom(String type) {
        return type.matches("[^:]*:[^/:]*\\..*");
    }

    @Override
    public TargetId findTarget(ProviderSettings settings) throws IOException {
        Kubeconfig kubeconfig = Kubeconfig.of(settings);
        String context = settings.text("context").isEmpty() ? kubeconfig.currentContext() : settings.text("context");
        String server = kubeconfig
                .server(context)
                .orElseThrow(() ->
                        new IOException("the kubeconfig has no server for the context " + Excerpt.quote(context)));
        kubeconfig.login(context).ifPresent(login -> requireInstalled(login, settings));
        return target(server, kubeconfig.authorityDigest(context));
    }

    /** A destroy runs no module, and the provider would call the cluster unreachable and offer to drop its resources from the state. */
    private static void requireInstalled(LoginCommand login, ProviderSettings settings) {
        try {
            var unused = login.program(settings.environment());
        } catch (LoginCommand.Failure e) {
            throw new WrongTarget(String.valueOf(e.getMessage()), e.hint());
        }
    }

    @Override
    public String targetAdvice() {
        return "Check KUBECONFIG and its contexts.";
    }

    /** Unless the user chose the identifier, it is the server's address. */
    @Override
    public Optional<TargetId> inferTarget(ProviderSettings stored, List<StoredResource> resources) {
        return Optional.of(stored.text(Connection.IDENTIFIER))
                .filter(identifier -> identifier.matches("https?://.*"))
                .map(server -> target(server, ""));
    }

    @Override
    public Optional<String> identifyingInput() {
        return Optional.of(Connection.IDENTIFIER);
    }

    @Override
    public boolean answers(TargetId target) {
        try (Socket socket = new Socket()) {
            URI server = new URI(target.id());
            int usualPort = "http".equals(server.getScheme()) ? 80 : 443;
            socket.connect(
                    new InetSocketAddress(
                            requireNonNullElse(server.getHost(), ""),
                            server.getPort() < 0 ? usualPort : server.getPort()),
                    CONNECT_MILLISECONDS);
            return true;
        } catch (IOException | URISyntaxException e) {
            return e instanceof URISyntaxException;
        }
    }

    @Override
    public boolean staysOnThisMachine(ProviderSettings settings) {
        try {
            return ProviderSettings.isLoopback(findTarget(settings).id());
        } catch (IOException e) {
            return false;
        }
    }

    /** Earlier releases stored the path of a kubeconfig, which the provider cannot get past once the file has moved. */
    @Override
    public Set<String> outdatedInputs(ProviderSettings stored, @Nullable Object deployedManifest) {
        return Kubeconfig.isPath(stored.text("kubeconfig")) && !Files.exists(Path.of(stored.text("kubeconfig")))
                ? Set.of("kubeconfig")
                : Set.of();
    }

    @Override
    public boolean isSetting(StoredResource resource) {
        String type = ObjectRules.typeOf(resource.type());
        return ObjectRules.isSetting(type)
                || (type.equals("Secret")
                        && Data.at(resource.inputs(), "metadata", "annotations", ObjectRules.COPY) != null);
    }

    /** Volumes keep what their class said when they were made. */
    @Override
    public boolean isRemadeHarmlessly(StoredResource resource, List<String> causes) {
        return ObjectRules.typeOf(resource.type()).equals("StorageClass.storage.k8s.io")
                && !causes.isEmpty()
                && causes.stream().allMatch(path -> path.matches("\\.?(reclaimPolicy|volumeBindingMode)"));
    }

    @Override
    public Optional<String> lossInPlace(StoredResource resource, List<PropertyChange> changes) {
        return ObjectRules.lossInPlace(ObjectRules.typeOf(resource.type()), resource.inputs(), changes);
    }

    @Override
    public Optional<String> idOf(String type, Map<String, @Nullable Object> inputs) {
        Object named = type.equals(HelmContents.TYPE) ? inputs : inputs.get("metadata");
        String namespace = Data.textAt(named, "namespace");
        return Optional.of(Data.textAt(named, "name"))
                .filter(name -> !name.isEmpty())
                .map(name -> namespace.isEmpty() ? name : namespace + "/" + name);
    }

    @Override
    public Optional<Identity> identityOf(StoredResource resource) {
        return Optional.of(resource.id())
                .filter(id -> !id.isEmpty())
                .or(() -> idOf(resource.type(), resource.inputs()))
                .map(id -> new Identity(
                        sortOf(resource.type()), id, true, Data.textAt(resource.outputs(), "metadata", "uid")));
    }

    @Override
    public String sortOf(String type) {
        return type.equals(HelmContents.TYPE) ? "Helm release" : ObjectRules.typeOf(type);
    }

    @Override
    public Optional<String> managerOf(StoredResource found) {
        Object annotations = Data.at(PropertyChanges.revealed(found.outputs()), "metadata", "annotations");
        return Optional.of(Data.textAt(annotations, "meta.helm.sh/release-name"))
                .filter(name -> !name.isEmpty())
                .map(name -> "the Helm release " + Data.textAt(annotations, "meta.helm.sh/release-namespace") + "/"
                        + name + ", by its meta.helm.sh annotations");
    }

    @Override
    public StoredResource asAdopted(StoredResource found, Map<String, @Nullable Object> wanted) {
        return AdoptedObject.of(found, wanted);
    }

    @Override
    public Optional<String> adviceOn(String error) {
        return Optional.of(
                        "Helm has undone the attempt. Fix what holds those objects up, or raise timeoutSeconds where the kind has it.")
                .filter(
                        any -> error.matches(
                                "(?is).*\\b(helm|release)\\b.*(context deadline exceeded|timed out waiting|would exceed context deadline).*"));
    }

    private static TargetId target(String server, String authority) {
        return new TargetId(server.replaceFirst("/+$", ""), authority, "the cluster " + server);
    }
}
