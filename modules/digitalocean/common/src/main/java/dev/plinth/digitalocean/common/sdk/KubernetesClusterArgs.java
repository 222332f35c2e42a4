package dev.plinth.digitalocean.common.sdk;

import com.pulumi.core.Output;
import java.util.List;
import java.util.Map;

/** The inputs of a cluster. */
public record KubernetesClusterArgs(Map<String, Object> inputs) implements Args {
    public static Builder builder() {
        return new Builder();
    }

    /** Sets only what it is told. */
    public static final class Builder extends Args.Builder<Builder, KubernetesClusterArgs> {
        private Builder() {
            super(KubernetesClusterArgs::new);
        }

        public Builder name(String value) {
            return set("name", value);
        }

        public Builder region(String value) {
            return set("region", value);
        }

        public Builder version(String value) {
            return set("version", value);
        }

        public Builder vpcUuid(Output<String> value) {
            return set("vpcUuid", value);
        }

        public Builder ha(boolean value) {
            return set("ha", value);
        }

        public Builder autoUpgrade(boolean value) {
            return set("autoUpgrade", value);
        }

        public Builder surgeUpgrade(boolean value) {
            return set("surgeUpgrade", value);
        }

        public Builder registryIntegration(boolean value) {
            return set("registryIntegration", value);
        }

        public Builder tags(List<String> value) {
            return set("tags", value);
        }

        public Builder maintenancePolicy(KubernetesClusterMaintenancePolicyArgs value) {
            return set("maintenancePolicy", value);
        }

        public Builder controlPlaneFirewall(KubernetesClusterControlPlaneFirewallArgs value) {
            return set("controlPlaneFirewall", value);
        }

        public Builder nodePool(KubernetesClusterNodePoolArgs value) {
            return set("nodePool", value);
        }
    }
}
