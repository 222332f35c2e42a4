package dev.plinth.bench.plain;

import com.pulumi.Pulumi;
import com.pulumi.kubernetes.Provider;
import com.pulumi.kubernetes.ProviderArgs;
import com.pulumi.kubernetes.core.v1.Namespace;
import com.pulumi.kubernetes.core.v1.NamespaceArgs;
import com.pulumi.kubernetes.meta.v1.inputs.ObjectMetaArgs;
import com.pulumi.resources.CustomResourceOptions;
import java.util.Map;

/** What someone would write by hand in place of a KubernetesNamespace. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        // Without this the SDK can hang on a machine with few cores.
        System.setProperty("java.util.concurrent.ForkJoinPool.common.parallelism", "8");
        Pulumi.run(context -> {
            Provider cluster = new Provider(
                    "kubernetes",
                    ProviderArgs.builder().enableServerSideApply(false).build());
            ObjectMetaArgs metadata = ObjectMetaArgs.builder()
                    .name("shop")
                    .labels(Map.of("team", "shop"))
                    .build();
            Namespace namespace = new Namespace(
                    "namespace",
                    NamespaceArgs.builder().metadata(metadata).build(),
                    CustomResourceOptions.builder().provider(cluster).build());
            context.export("namespace_id", namespace.id());
        });
    }
}
