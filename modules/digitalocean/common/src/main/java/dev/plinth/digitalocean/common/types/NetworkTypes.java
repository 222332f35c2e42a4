package dev.plinth.digitalocean.common.types;

import dev.plinth.digitalocean.common.sdk.Vpc;
import dev.plinth.runtime.provider.ResourceType;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The types of a network. */
final class NetworkTypes {
    static final List<ResourceType> ALL = List.of(new ResourceType(Vpc.TYPE, "region", "ipRange") {
        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of(
                    "vpcUrn", "do:vpc:" + id, "ipRange", text(inputs, "ipRange").orElse("10.116.0.0/20"));
        }
    });

    private NetworkTypes() {}
}
