package dev.plinth.digitalocean.common.types;

import dev.plinth.runtime.provider.ResourceType;
import java.util.List;

/** The types of a domain. */
final class DnsTypes {
    static final List<ResourceType> ALL = List.of();

    private DnsTypes() {}
}
