package dev.plinth.aws.common.types;

import dev.plinth.runtime.provider.ResourceType;
import java.util.List;

/** The types of Route 53 and Certificate Manager. */
final class DnsTypes {
    static final List<ResourceType> ALL = List.of();

    private DnsTypes() {}
}
