package dev.plinth.digitalocean.common.sdk;

import com.pulumi.core.Output;
import java.util.List;
import java.util.Map;

/** The inputs of a managed database. */
public record DatabaseClusterArgs(Map<String, Object> inputs) implements Args {
    public static Builder builder() {
        return new Builder();
    }

    /** Sets only what it is told. */
    public static final class Builder extends Args.Builder<Builder, DatabaseClusterArgs> {
        private Builder() {
            super(DatabaseClusterArgs::new);
        }

        public Builder engine(String value) {
            return set("engine", value);
        }

        public Builder version(String value) {
            return set("version", value);
        }

        public Builder region(String value) {
            return set("region", value);
        }

        public Builder size(String value) {
            return set("size", value);
        }

        public Builder nodeCount(int value) {
            return set("nodeCount", value);
        }

        public Builder storageSizeMib(String value) {
            return set("storageSizeMib", value);
        }

        public Builder privateNetworkUuid(Output<String> value) {
            return set("privateNetworkUuid", value);
        }

        public Builder tags(List<String> value) {
            return set("tags", value);
        }
    }
}
