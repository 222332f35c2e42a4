package dev.plinth.digitalocean.common.sdk;

import com.pulumi.core.Output;
import java.util.Map;

/** The settings of the provider. */
public record ProviderArgs(Map<String, Object> inputs) implements Args {
    public static Builder builder() {
        return new Builder();
    }

    /** Sets only what it is told. */
    public static final class Builder extends Args.Builder<Builder, ProviderArgs> {
        private Builder() {
            super(ProviderArgs::new);
        }

        public Builder token(Output<String> value) {
            return set("token", value);
        }

        public Builder apiEndpoint(String value) {
            return set("apiEndpoint", value);
        }

        public Builder spacesAccessId(Output<String> value) {
            return set("spacesAccessId", value);
        }

        public Builder spacesSecretKey(Output<String> value) {
            return set("spacesSecretKey", value);
        }
    }
}
