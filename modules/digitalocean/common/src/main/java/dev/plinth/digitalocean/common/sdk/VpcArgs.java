package dev.plinth.digitalocean.common.sdk;

import java.util.Map;

/** The inputs of a private network. */
public record VpcArgs(Map<String, Object> inputs) implements Args {
    public static Builder builder() {
        return new Builder();
    }

    /** Sets only what it is told. */
    public static final class Builder extends Args.Builder<Builder, VpcArgs> {
        private Builder() {
            super(VpcArgs::new);
        }

        public Builder name(String value) {
            return set("name", value);
        }

        public Builder region(String value) {
            return set("region", value);
        }

        public Builder description(String value) {
            return set("description", value);
        }

        public Builder ipRange(String value) {
            return set("ipRange", value);
        }
    }
}
