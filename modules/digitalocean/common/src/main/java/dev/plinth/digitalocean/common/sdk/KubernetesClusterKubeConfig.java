package dev.plinth.digitalocean.common.sdk;

import com.pulumi.core.annotations.CustomType;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A cluster's credentials. */
@CustomType
public final class KubernetesClusterKubeConfig {
    private final @Nullable String rawConfig;

    private KubernetesClusterKubeConfig(@Nullable String rawConfig) {
        this.rawConfig = rawConfig;
    }

    /** A whole kubeconfig, as plain YAML. */
    public Optional<String> rawConfig() {
        return Optional.ofNullable(rawConfig);
    }

    /** The SDK fills this from the provider's reply. */
    @CustomType.Builder
    public static final class Builder {
        private @Nullable String rawConfig;

        @CustomType.Setter("rawConfig")
        public Builder rawConfig(@Nullable String value) {
            rawConfig = value;
            return this;
        }

        public KubernetesClusterKubeConfig build() {
            return new KubernetesClusterKubeConfig(rawConfig);
        }
    }
}
