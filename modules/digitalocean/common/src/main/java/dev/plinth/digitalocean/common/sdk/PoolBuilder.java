package dev.plinth.digitalocean.common.sdk;

import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The inputs that both types of pool have. */
public abstract class PoolBuilder<B extends PoolBuilder<B, A>, A extends Args> extends Args.Builder<B, A> {
    PoolBuilder(Function<Map<String, Object>, A> create) {
        super(create);
    }

    public B name(String value) {
        return set("name", value);
    }

    public B size(String value) {
        return set("size", value);
    }

    public B nodeCount(int value) {
        return set("nodeCount", value);
    }

    public B autoScale(boolean value) {
        return set("autoScale", value);
    }

    public B minNodes(int value) {
        return set("minNodes", value);
    }

    public B maxNodes(int value) {
        return set("maxNodes", value);
    }

    public B labels(Map<String, String> value) {
        return set("labels", value);
    }

    public B tags(List<String> value) {
        return set("tags", value);
    }

    public B taints(List<KubernetesNodePoolTaintArgs> value) {
        return set("taints", value);
    }
}
