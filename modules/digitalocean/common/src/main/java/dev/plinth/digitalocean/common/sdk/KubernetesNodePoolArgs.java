package dev.plinth.digitalocean.common.sdk;

import com.pulumi.core.Output;
import java.util.Map;

/** The inputs of a pool that is a resource of its own. */
public record KubernetesNodePoolArgs(Map<String, Object> inputs) implements Args {
    public static Builder builder() {
        return new Builder();
    }

    /** Sets only what it is told. */
    public static final class Builder extends PoolBuilder<Builder, KubernetesNodePoolArgs> {
        private Builder() {
            super(KubernetesNodePoolArgs::new);
        }

        public Builder clusterId(Output<String> value) {
            return set("clusterId", value);
        }
    }
}
