package dev.plinth.digitalocean.common.sdk;

import com.pulumi.core.Output;
import java.util.List;
import java.util.Map;

/** The inputs of a database's firewall. */
public record DatabaseFirewallArgs(Map<String, Object> inputs) implements Args {
    public static Builder builder() {
        return new Builder();
    }

    /** Sets only what it is told. */
    public static final class Builder extends Args.Builder<Builder, DatabaseFirewallArgs> {
        private Builder() {
            super(DatabaseFirewallArgs::new);
        }

        public Builder clusterId(Output<String> value) {
            return set("clusterId", value);
        }

        public Builder rules(List<DatabaseFirewallRuleArgs> value) {
            return set("rules", value);
        }
    }
}
