package dev.plinth.aws.common.types;

import dev.plinth.aws.common.ecr.ImageExpiry;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.PropertyChange;
import dev.plinth.runtime.provider.ResourceType;
import dev.plinth.runtime.provider.StoredResource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The types of ECR, SQS and CloudWatch Logs. */
final class StorageTypes {
    static final List<ResourceType> ALL = List.of(
            new Repository(),
            new LifecyclePolicy(),
            new Queue(),
            new Part("aws:sqs/queuePolicy:QueuePolicy", "queueUrl"),
            new Part("aws:sqs/redrivePolicy:RedrivePolicy", "queueUrl"),
            new LogGroup());

    private StorageTypes() {}

    /** A resource whose id is its name. */
    private static class Named extends ResourceType {
        Named(String token, String... replacingInputs) {
            super(token, replacingInputs);
        }

        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            return text(inputs, "name");
        }
    }

    /** A part that has its owner's id. */
    private static class Part extends Setting {
        private final String ownerInput;

        Part(String token, String ownerInput) {
            super(token, ownerInput);
            this.ownerInput = ownerInput;
        }

        @Override
        public Optional<String> ownerInput() {
            return Optional.of(ownerInput);
        }

        @Override
        public Optional<String> idOfPart(String ownerId) {
            return Optional.of(ownerId);
        }
    }

    private static final class Repository extends Named {
        Repository() {
            super("aws:ecr/repository:Repository", "name", "encryptionConfigurations");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            String name = Data.textAt(inputs, "name");
            return Map.of(
                    "arn",
                    AwsTypes.simulatedArn("ecr", "repository/" + name),
                    "registryId",
                    AwsTypes.SIMULATED_ACCOUNT,
                    "repositoryUrl",
                    AwsTypes.SIMULATED_ACCOUNT + ".dkr.ecr.simulated.invalid/" + name);
        }

        @Override
        public Set<String> neverRead() {
            return Set.of("forceDelete");
        }
    }

    private static final class LifecyclePolicy extends Part {
        LifecyclePolicy() {
            super("aws:ecr/lifecyclePolicy:LifecyclePolicy", "repository");
        }

        @Override
        public List<String> replacing(Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
            return changed(before, after, Stream.of("repository", "policy"));
        }

        /** The provider would replace a policy for a mere description, and adoption never replaces. */
        @Override
        public StoredResource asAdopted(StoredResource found, Map<String, @Nullable Object> wanted) {
            Optional<ImageExpiry> existing = ImageExpiry.ofPolicy(Data.textAt(found.outputs(), "policy"));
            boolean actsAlike =
                    existing.isPresent() && existing.equals(ImageExpiry.ofPolicy(Data.textAt(wanted, "policy")));
            return actsAlike ? found.assuming(wanted, Set.of("policy")) : found;
        }
    }

    private static final class Queue extends ResourceType {
        Queue() {
            super("aws:sqs/queue:Queue", "name", "fifoQueue");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            String name = Data.textAt(inputs, "name");
            return Map.of(
                    "arn",
                    AwsTypes.simulatedArn("sqs", name),
                    "url",
                    "https://sqs.simulated.invalid/" + AwsTypes.SIMULATED_ACCOUNT + "/" + name);
        }

        @Override
        public Optional<String> lossInPlace(StoredResource resource, List<PropertyChange> changes) {
            return shortened(changes, "messageRetentionSeconds")
                    .map(seconds -> "delete the messages older than " + seconds + " seconds");
        }
    }

    private static final class LogGroup extends Named {
        LogGroup() {
            super("aws:cloudwatch/logGroup:LogGroup", "name", "namePrefix", "logGroupClass");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            String name = text(inputs, "name").orElse(Data.textAt(inputs, "namePrefix") + id);
            return Map.of("name", name, "arn", AwsTypes.simulatedArn("logs", "log-group:" + name));
        }

        @Override
        public Optional<String> lossInPlace(StoredResource resource, List<PropertyChange> changes) {
            return shortened(changes, "retentionInDays")
                    .map(days -> "delete the events older than " + (days == 1 ? "a day" : days + " days"));
        }
    }

    /** The new retention, if it is shorter. No value and 0 mean for ever. An adoption has no earlier spec, so no mark sees this. */
    private static Optional<Long> shortened(List<PropertyChange> changes, String input) {
        return changes.stream()
                .filter(change -> change.path().equals(input) && retention(change.now()) < retention(change.old()))
                .map(change -> retention(change.now()))
                .findFirst();
    }

    private static long retention(@Nullable Object value) {
        return value instanceof Number number && number.longValue() > 0 ? number.longValue() : Long.MAX_VALUE;
    }
}
