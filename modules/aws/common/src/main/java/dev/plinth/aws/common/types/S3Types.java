package dev.plinth.aws.common.types;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.provider.ResourceType;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A bucket. Its parts are told by their tokens, whatever they are. */
final class S3Types {
    static final List<ResourceType> ALL =
            List.of(new Bucket("aws:s3/bucketV2:BucketV2"), new Bucket("aws:s3/bucket:Bucket"));

    private S3Types() {}

    private static final class Bucket extends ResourceType {
        private static final int SUFFIX_LENGTH = 26;

        Bucket(String token) {
            super(token, "bucket", "bucketPrefix");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            String name = text(inputs, "bucket")
                    .orElseGet(() -> Data.textAt(inputs, "bucketPrefix") + id.substring(0, SUFFIX_LENGTH));
            return Map.of(
                    "bucket",
                    name,
                    "arn",
                    "arn:aws:s3:::" + name,
                    "bucketRegionalDomainName",
                    name + ".s3.simulated.invalid",
                    "hostedZoneId",
                    "SIMULATED");
        }

        @Override
        public Optional<String> uniqueName(Map<String, @Nullable Object> inputs) {
            return text(inputs, "bucket");
        }

        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            return text(inputs, "bucket");
        }

        @Override
        public Set<String> neverRead() {
            return Set.of("forceDestroy");
        }
    }
}
