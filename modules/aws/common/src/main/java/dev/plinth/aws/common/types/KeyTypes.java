package dev.plinth.aws.common.types;

import dev.plinth.runtime.provider.ResourceType;
import java.util.List;

/** The types of KMS and Secrets Manager. */
final class KeyTypes {
    static final List<ResourceType> ALL = List.of();

    private KeyTypes() {}
}
