package dev.plinth.digitalocean.common;

import dev.plinth.digitalocean.common.sdk.KubernetesNodePoolTaintArgs;
import dev.plinth.digitalocean.common.sdk.PoolBuilder;

/** Turns a pool's spec into its inputs. */
public final class Pools {
    private Pools() {}

    public static <B extends PoolBuilder<B, ?>> B configure(B args, String name, Pool pool) {
        args.name(name).size(pool.getSize()).autoScale(pool.getAutoScale());
        if (pool.getAutoScale()) {
            // The provider reapplies a count whenever the pool has another.
            args.minNodes(pool.getMinNodes()).maxNodes(pool.getMaxNodes());
        } else {
            args.nodeCount(pool.getNodeCount());
        }
        if (pool.getLabelsCount() > 0) {
            args.labels(pool.getLabelsMap());
        }
        if (pool.getTaintsCount() > 0) {
            args.taints(pool.getTaintsList().stream().map(Pools::taint).toList());
        }
        if (pool.getTagging().getTagsCount() > 0) {
            args.tags(pool.getTagging().getTagsList());
        }
        return args;
    }

    private static KubernetesNodePoolTaintArgs taint(Taint taint) {
        return KubernetesNodePoolTaintArgs.builder()
                .key(taint.getKey())
                .value(taint.getValue())
                .effect(taint.getEffect())
                .build();
    }
}
