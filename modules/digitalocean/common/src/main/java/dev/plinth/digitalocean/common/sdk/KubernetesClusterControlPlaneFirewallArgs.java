package dev.plinth.digitalocean.common.sdk;

import java.util.List;
import java.util.Map;

/** Who may reach the API server. */
public record KubernetesClusterControlPlaneFirewallArgs(Map<String, Object> inputs) implements Args {
    public static Builder builder() {
        return new Builder();
    }

    /** Sets only what it is told. */
    public static final class Builder extends Args.Builder<Builder, KubernetesClusterControlPlaneFirewallArgs> {
        private Builder() {
            super(KubernetesClusterControlPlaneFirewallArgs::new);
        }

        public Builder enabled(boolean value) {
            return set("enabled", value);
        }

        public Builder allowedAddresses(List<String> value) {
            return set("allowedAddresses", value);
        }
    }
}
