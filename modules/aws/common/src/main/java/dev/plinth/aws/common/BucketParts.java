package dev.plinth.aws.common;

import java.util.regex.Pattern;

/** The resources that each hold one setting of a bucket. */
final class BucketParts {
    private static final Pattern TYPES =
            Pattern.compile("aws:s3/bucket(Policy|PublicAccessBlock|OwnershipControls|ReplicationConfig|\\w+V2):.*");

    private BucketParts() {}

    static boolean include(String type) {
        return TYPES.matcher(type).matches();
    }
}
