package dev.plinth.digitalocean.kubernetesnodepool.module;

import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.Pool;
import dev.plinth.digitalocean.common.Pools;
import dev.plinth.digitalocean.common.sdk.KubernetesNodePool;
import dev.plinth.digitalocean.common.sdk.KubernetesNodePoolArgs;
import dev.plinth.digitalocean.kubernetesnodepool.Locals;
import dev.plinth.digitalocean.kubernetesnodepool.Outputs;
import dev.plinth.runtime.ModuleContext;

/** The resources of a DigitalOceanKubernetesNodePool. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        Pool given = locals.spec().getPool();
        Pool labelled = given.toBuilder()
                .putAllLabels(locals.labels())
                .putAllLabels(given.getLabelsMap())
                .build();
        KubernetesNodePool pool = new KubernetesNodePool(
                locals.resourceName("node-pool"),
                Pools.configure(KubernetesNodePoolArgs.builder(), locals.spec().getNodePoolName(), labelled)
                        .clusterId(locals.cluster())
                        .build(),
                context.options(DigitalOcean.provider(context, locals)).build());
        return Outputs.builder()
                .nodePoolId(pool.id())
                .nodeIds(pool.nodes()
                        .applyValue(nodes -> nodes.stream()
                                .flatMap(node -> node.id().stream())
                                .toList()));
    }
}
