package dev.plinth.digitalocean.common.sdk;

import java.util.Map;

/** The pool inside a cluster's inputs. */
public record KubernetesClusterNodePoolArgs(Map<String, Object> inputs) implements Args {
    public static Builder builder() {
        return new Builder();
    }

    /** Sets only what it is told. */
    public static final class Builder extends PoolBuilder<Builder, KubernetesClusterNodePoolArgs> {
        private Builder() {
            super(KubernetesClusterNodePoolArgs::new);
        }
    }
}
