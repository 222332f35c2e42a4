package dev.plinth.digitalocean.common.sdk;

import com.pulumi.core.Output;
import com.pulumi.core.annotations.Export;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.CustomResourceOptions;
import dev.plinth.runtime.Inputs;
import java.util.List;

/** A DOKS cluster. */
public final class KubernetesCluster extends CustomResource {
    public static final String TYPE = "digitalocean:index/kubernetesCluster:KubernetesCluster";

    @Export(name = "endpoint", refs = String.class, tree = "[0]")
    private Output<String> endpoint;

    @Export(
            name = "kubeConfigs",
            refs = {List.class, KubernetesClusterKubeConfig.class},
            tree = "[0,1]")
    private Output<List<KubernetesClusterKubeConfig>> kubeConfigs;

    public KubernetesCluster(String name, KubernetesClusterArgs args, CustomResourceOptions options) {
        super(
                TYPE,
                name,
                Inputs.of(args.inputs()),
                CustomResourceOptions.merge(
                        options,
                        CustomResourceOptions.builder()
                                .additionalSecretOutputs("kubeConfigs")
                                .build()));
    }

    public Output<String> endpoint() {
        return endpoint;
    }

    public Output<List<KubernetesClusterKubeConfig>> kubeConfigs() {
        return kubeConfigs;
    }
}
