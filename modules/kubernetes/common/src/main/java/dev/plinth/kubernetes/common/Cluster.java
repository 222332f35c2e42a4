package dev.plinth.kubernetes.common;

import com.pulumi.core.Output;
import com.pulumi.kubernetes.core.v1.Namespace;
import com.pulumi.kubernetes.core.v1.NamespaceArgs;
import com.pulumi.kubernetes.meta.v1.inputs.ObjectMetaArgs;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.Resource;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;
import dev.plinth.runtime.ModuleLocals;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The cluster that a Kubernetes kind deploys to. It gives objects their provider and their labels. */
public final class Cluster {
    private final ModuleContext context;
    private final ModuleLocals locals;
    private final Connection connection;
    private final ClusterSelector target;
    private final KubernetesProvider provider;

    public Cluster(ModuleContext context, ModuleLocals locals, ClusterSelector target) {
        this.context = context;
        this.locals = locals;
        this.connection = new Connection(context, locals);
        this.target = target;
        // Server-side apply would adopt an object that exists already, and a destroy would then delete it.
        this.provider = provider("kubernetes", false);
    }

    public CustomResourceOptions.Builder options(List<? extends Resource> after) {
        return context.options(provider, after);
    }

    /** For an object that a destroy leaves in the cluster. One that exists is adopted, so that a second install works. */
    public CustomResourceOptions.Builder keptOptions(List<? extends Resource> after) {
        return context.options(provider("kubernetes-adopting", true), after).retainOnDelete(true);
    }

    private KubernetesProvider provider(String role, boolean serverSideApply) {
        return context.provider(KubernetesProvider.class, List.of(role, connection.identity(target)), () -> {
            Map<String, Object> settings = connection.settings(target);
            requireSameCluster(context.sharedName(role), settings.get(Connection.IDENTIFIER));
            settings.put("enableServerSideApply", Boolean.toString(serverSideApply));
            // Otherwise an edit to a ConfigMap or a Secret would delete it and create it anew.
            settings.put("enableConfigMapMutable", "true");
            settings.put("enableSecretMutable", "true");
            return new KubernetesProvider(context.sharedName(role), settings);
        });
    }

    /** A mere {@code kubectl config use-context} must not empty the cluster that the stack is in. */
    private void requireSameCluster(String providerName, @Nullable Object now) {
        Optional<String> before = context.deployedSetting(providerName, Connection.IDENTIFIER);
        if (now != null && before.isPresent() && !before.get().equals(now)) {
            throw new ModuleException(
                    "providerConfig.context",
                    "the stack is deployed to the cluster " + before.get() + ", but this run would use " + now
                            + " and delete everything from the first",
                    "Set kubernetes.context to the right one; if only its address moved, set kubernetes.cluster_id to the old address."
                            + " To move anyway, run once with PLINTH_ALLOW_REPLACE=kubernetes");
        }
    }

    /** With the manifest's labels and annotations. */
    public ObjectMetaArgs.Builder metadata(Output<String> name) {
        ObjectMetaArgs.Builder metadata = ObjectMetaArgs.builder().name(name).labels(locals.labels());
        return locals.annotations().isEmpty() ? metadata : metadata.annotations(locals.annotations());
    }

    /** Creates a namespace with these labels and annotations beside the manifest's. */
    public Namespace createNamespace(Output<String> name, Map<String, String> labels, Map<String, String> annotations) {
        Map<String, String> allLabels = new TreeMap<>(locals.labels());
        allLabels.putAll(labels);
        Map<String, String> allAnnotations = new TreeMap<>(locals.annotations());
        allAnnotations.putAll(annotations);
        // Finalizers of what is in the namespace can hold up a foreground deletion until it times out.
        allAnnotations.put("pulumi.com/deletionPropagationPolicy", "background");
        return new Namespace(
                locals.resourceName("namespace"),
                NamespaceArgs.builder()
                        .metadata(metadata(name)
                                .labels(allLabels)
                                .annotations(allAnnotations)
                                .build())
                        .build(),
                options(List.of()).build());
    }
}
