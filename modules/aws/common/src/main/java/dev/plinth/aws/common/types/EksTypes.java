package dev.plinth.aws.common.types;

import dev.plinth.runtime.provider.ResourceType;
import java.util.List;

/** The types of EKS. */
final class EksTypes {
    static final List<ResourceType> ALL = List.of();

    private EksTypes() {}
}
