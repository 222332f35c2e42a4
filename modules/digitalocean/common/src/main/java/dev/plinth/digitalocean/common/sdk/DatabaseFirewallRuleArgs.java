package dev.plinth.digitalocean.common.sdk;

import java.util.Map;

/** One source that may connect to a database. */
public record DatabaseFirewallRuleArgs(Map<String, Object> inputs) implements Args {
    public static Builder builder() {
        return new Builder();
    }

    /** Sets only what it is told. */
    public static final class Builder extends Args.Builder<Builder, DatabaseFirewallRuleArgs> {
        private Builder() {
            super(DatabaseFirewallRuleArgs::new);
        }

        public Builder type(String value) {
            return set("type", value);
        }

        public Builder value(String value) {
            return set("value", value);
        }
    }
}
