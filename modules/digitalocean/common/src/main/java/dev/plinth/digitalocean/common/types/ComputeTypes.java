package dev.plinth.digitalocean.common.types;

import dev.plinth.runtime.provider.ResourceType;
import java.util.List;

/** The types of droplets, and of what stores data. */
final class ComputeTypes {
    static final List<ResourceType> ALL = List.of();

    private ComputeTypes() {}
}
