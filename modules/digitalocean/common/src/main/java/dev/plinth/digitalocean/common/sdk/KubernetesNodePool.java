package dev.plinth.digitalocean.common.sdk;

import com.pulumi.core.Output;
import com.pulumi.core.annotations.Export;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.CustomResourceOptions;
import dev.plinth.runtime.Inputs;
import java.util.List;

/** A pool that is a resource of its own. */
public final class KubernetesNodePool extends CustomResource {
    public static final String TYPE = "digitalocean:index/kubernetesNodePool:KubernetesNodePool";

    @Export(
            name = "nodes",
            refs = {List.class, KubernetesNodePoolNode.class},
            tree = "[0,1]")
    private Output<List<KubernetesNodePoolNode>> nodes;

    public KubernetesNodePool(String name, KubernetesNodePoolArgs args, CustomResourceOptions options) {
        super(TYPE, name, Inputs.of(args.inputs()), options);
    }

    public Output<List<KubernetesNodePoolNode>> nodes() {
        return nodes;
    }
}
