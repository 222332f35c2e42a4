package dev.plinth.digitalocean.bucket.module;

import dev.plinth.core.manifest.Findings;
import dev.plinth.digitalocean.bucket.DigitalOceanBucketSpec;

/** What the rules of a DigitalOceanBucket cannot state, because it takes the metadata. */
public final class Checks {
    private Checks() {}

    public static void run(DigitalOceanBucketSpec spec, Findings findings) {
        boolean hasOwnName = !spec.getBucketName().isEmpty();
        if ((hasOwnName ? spec.getBucketName() : findings.manifest().name()).length() < 3) {
            findings.error(
                    hasOwnName ? "spec.bucketName" : "metadata.name",
                    "a bucket's name has at least three characters",
                    "Give it a longer bucketName.");
        }
    }
}
