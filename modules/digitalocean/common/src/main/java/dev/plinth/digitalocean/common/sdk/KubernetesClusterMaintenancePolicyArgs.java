package dev.plinth.digitalocean.common.sdk;

import java.util.Map;

/** When maintenance may start. */
public record KubernetesClusterMaintenancePolicyArgs(Map<String, Object> inputs) implements Args {
    public static Builder builder() {
        return new Builder();
    }

    /** Sets only what it is told. */
    public static final class Builder extends Args.Builder<Builder, KubernetesClusterMaintenancePolicyArgs> {
        private Builder() {
            super(KubernetesClusterMaintenancePolicyArgs::new);
        }

        public Builder day(String value) {
            return set("day", value);
        }

        public Builder startTime(String value) {
            return set("startTime", value);
        }
    }
}
