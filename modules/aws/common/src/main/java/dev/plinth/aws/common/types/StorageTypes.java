package dev.plinth.aws.common.types;

import dev.plinth.runtime.provider.ResourceType;
import java.util.List;

/** The types of ECR, SQS and CloudWatch Logs. */
final class StorageTypes {
    static final List<ResourceType> ALL = List.of();

    private StorageTypes() {}
}
