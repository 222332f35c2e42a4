package dev.plinth.digitalocean.common.sdk;

import com.pulumi.resources.CustomResource;
import com.pulumi.resources.CustomResourceOptions;
import dev.plinth.runtime.Inputs;

/** A pool that is a resource of its own. */
public final class KubernetesNodePool extends CustomResource {
    public static final String TYPE = "digitalocean:index/kubernetesNodePool:KubernetesNodePool";

    public KubernetesNodePool(String name, KubernetesNodePoolArgs args, CustomResourceOptions options) {
        super(TYPE, name, Inputs.of(args.inputs()), options);
    }
}
