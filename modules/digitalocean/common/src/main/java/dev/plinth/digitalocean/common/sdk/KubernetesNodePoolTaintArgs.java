package dev.plinth.digitalocean.common.sdk;

import java.util.Map;

/** A taint, for a pool of either type. */
public record KubernetesNodePoolTaintArgs(Map<String, Object> inputs) implements Args {
    public static Builder builder() {
        return new Builder();
    }

    /** Sets only what it is told. */
    public static final class Builder extends Args.Builder<Builder, KubernetesNodePoolTaintArgs> {
        private Builder() {
            super(KubernetesNodePoolTaintArgs::new);
        }

        public Builder key(String value) {
            return set("key", value);
        }

        public Builder value(String value) {
            return set("value", value);
        }

        public Builder effect(String value) {
            return set("effect", value);
        }
    }
}
