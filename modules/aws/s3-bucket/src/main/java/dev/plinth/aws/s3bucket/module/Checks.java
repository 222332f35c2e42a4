package dev.plinth.aws.s3bucket.module;

import dev.plinth.aws.common.AwsReferences;
import dev.plinth.aws.common.BucketNames;
import dev.plinth.aws.common.Regions;
import dev.plinth.aws.common.Tags;
import dev.plinth.aws.s3bucket.AwsS3BucketSpec;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.manifest.Manifest;

/** What the rules of an AwsS3Bucket cannot state, because it takes the metadata or what the AWS kinds share. */
public final class Checks {
    private Checks() {}

    public static void run(AwsS3BucketSpec spec, Findings findings) {
        String name = bucketName(spec, findings.manifest());
        Regions.check(spec.getAwsRegion(), "spec.awsRegion", findings);
        BucketNames.check(name, spec.getBucketName().isEmpty() ? "metadata.name" : "spec.bucketName", findings);
        AwsReferences.check(findings);
        Tags.checkWritten(spec.getTagsMap(), "spec.tags", findings);
        Tags.of(findings.manifest()).and(spec.getTagsMap()).checkCount("spec.tags", findings);
        if (spec.getLogging().getEnabled()
                && spec.getLogging().getTargetBucket().equals(name)) {
            findings.warning(
                    "spec.logging.targetBucket",
                    "a bucket that logs to itself logs the writing of its logs, without end",
                    "Name another bucket.");
        }
    }

    static String bucketName(AwsS3BucketSpec spec, Manifest manifest) {
        return spec.getBucketName().isEmpty() ? manifest.name() : spec.getBucketName();
    }
}
