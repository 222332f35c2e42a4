package dev.plinth.digitalocean.common;

import static dev.plinth.runtime.ImportContext.withoutDefaults;
import static java.util.Objects.requireNonNullElse;

import dev.plinth.core.syntax.Data;
import dev.plinth.digitalocean.common.sdk.KubernetesNodePoolTaintArgs;
import dev.plinth.digitalocean.common.sdk.PoolBuilder;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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

    /** For an importer: the spec of a pool with these outputs. */
    public static Map<String, @Nullable Object> specOf(@Nullable Object pool) {
        boolean scales = Boolean.TRUE.equals(Data.at(pool, "autoScale"));
        Map<String, @Nullable Object> labels = Data.mapAt(pool, "labels");
        labels.keySet().removeIf(key -> key.startsWith("plinth.dev/"));
        return withoutDefaults(
                "size",
                Data.at(pool, "size"),
                "nodeCount",
                scales ? null : requireNonNullElse(Data.at(pool, "actualNodeCount"), 0L),
                "autoScale",
                scales,
                "minNodes",
                scales ? Data.at(pool, "minNodes") : null,
                "maxNodes",
                scales ? Data.at(pool, "maxNodes") : null,
                "labels",
                labels,
                "taints",
                Data.listAt(pool, "taints").stream()
                        .map(taint -> withoutDefaults(
                                "key",
                                Data.at(taint, "key"),
                                "value",
                                Data.at(taint, "value"),
                                "effect",
                                Data.at(taint, "effect")))
                        .toList(),
                "tags",
                Data.at(pool, "tags"));
    }

    private static KubernetesNodePoolTaintArgs taint(Taint taint) {
        return KubernetesNodePoolTaintArgs.builder()
                .key(taint.getKey())
                .value(taint.getValue())
                .effect(taint.getEffect())
                .build();
    }
}
