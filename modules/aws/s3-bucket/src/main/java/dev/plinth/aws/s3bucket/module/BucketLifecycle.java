package dev.plinth.aws.s3bucket.module;

import com.pulumi.aws.s3.BucketLifecycleConfigurationV2;
import com.pulumi.aws.s3.BucketLifecycleConfigurationV2Args;
import com.pulumi.aws.s3.inputs.BucketLifecycleConfigurationV2RuleAbortIncompleteMultipartUploadArgs;
import com.pulumi.aws.s3.inputs.BucketLifecycleConfigurationV2RuleArgs;
import com.pulumi.aws.s3.inputs.BucketLifecycleConfigurationV2RuleExpirationArgs;
import com.pulumi.aws.s3.inputs.BucketLifecycleConfigurationV2RuleFilterArgs;
import com.pulumi.aws.s3.inputs.BucketLifecycleConfigurationV2RuleNoncurrentVersionExpirationArgs;
import com.pulumi.aws.s3.inputs.BucketLifecycleConfigurationV2RuleTransitionArgs;
import com.pulumi.resources.Resource;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.common.Bucket;
import dev.plinth.aws.s3bucket.LifecycleRule;
import java.util.Comparator;
import java.util.List;

/** A bucket's lifecycle rules, which S3 takes as one configuration. */
final class BucketLifecycle {
    private BucketLifecycle() {}

    static void create(AwsSite site, Bucket.Created created, List<LifecycleRule> rules) {
        new BucketLifecycleConfigurationV2(
                site.name("lifecycle"),
                BucketLifecycleConfigurationV2Args.builder()
                        .bucket(created.bucket().id())
                        // Their order means nothing to S3, so a new one should not show as a change.
                        .rules(rules.stream()
                                .sorted(Comparator.comparing(LifecycleRule::getId))
                                .map(BucketLifecycle::toArgs)
                                .toList())
                        .build(),
                site.options(created.versioning().stream().toArray(Resource[]::new)));
    }

    private static BucketLifecycleConfigurationV2RuleArgs toArgs(LifecycleRule rule) {
        var args = BucketLifecycleConfigurationV2RuleArgs.builder()
                .id(rule.getId())
                .status(rule.getEnabled() ? "Enabled" : "Disabled")
                .filter(BucketLifecycleConfigurationV2RuleFilterArgs.builder()
                        .prefix(rule.getPrefix())
                        .build());
        StorageClasses.nameOf(rule.getTransitionStorageClass())
                .ifPresent(storageClass -> args.transitions(BucketLifecycleConfigurationV2RuleTransitionArgs.builder()
                        .days(rule.getTransitionDays())
                        .storageClass(storageClass)
                        .build()));
        if (rule.getExpirationDays() > 0) {
            args.expiration(BucketLifecycleConfigurationV2RuleExpirationArgs.builder()
                    .days(rule.getExpirationDays())
                    .build());
        }
        if (rule.getNoncurrentVersionExpirationDays() > 0) {
            args.noncurrentVersionExpiration(BucketLifecycleConfigurationV2RuleNoncurrentVersionExpirationArgs.builder()
                    .noncurrentDays(rule.getNoncurrentVersionExpirationDays())
                    .build());
        }
        if (rule.getAbortIncompleteMultipartUploadDays() > 0) {
            args.abortIncompleteMultipartUpload(
                    BucketLifecycleConfigurationV2RuleAbortIncompleteMultipartUploadArgs.builder()
                            .daysAfterInitiation(rule.getAbortIncompleteMultipartUploadDays())
                            .build());
        }
        return args.build();
    }
}
