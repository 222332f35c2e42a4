package dev.plinth.digitalocean.common.sdk;

import com.pulumi.core.annotations.CustomType;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One node of a pool. */
@CustomType
public final class KubernetesNodePoolNode {
    private final @Nullable String id;

    private KubernetesNodePoolNode(@Nullable String id) {
        this.id = id;
    }

    public Optional<String> id() {
        return Optional.ofNullable(id);
    }

    /** The SDK fills this from the provider's reply. */
    @CustomType.Builder
    public static final class Builder {
        private @Nullable String id;

        @CustomType.Setter("id")
        public Builder id(@Nullable String value) {
            id = value;
            return this;
        }

        public KubernetesNodePoolNode build() {
            return new KubernetesNodePoolNode(id);
        }
    }
}
