package dev.plinth.digitalocean.common.types;

import dev.plinth.core.api.Internal;
import dev.plinth.runtime.provider.ResourceTypes;
import java.util.stream.Stream;

/** How the DigitalOcean provider treats the types that the kinds use, and what the sandbox pretends about them. */
@Internal
public final class DigitalOceanTypes {
    public static final ResourceTypes ALL = new ResourceTypes(Stream.of(
            ComputeTypes.ALL,
            DatabaseTypes.ALL,
            DnsTypes.ALL,
            KubernetesTypes.ALL,
            NetworkTypes.ALL,
            StorageTypes.ALL));

    private DigitalOceanTypes() {}
}
