package dev.plinth.aws.s3bucket.module;

import com.pulumi.aws.s3.BucketReplicationConfig;
import com.pulumi.aws.s3.BucketReplicationConfigArgs;
import com.pulumi.aws.s3.inputs.BucketReplicationConfigRuleArgs;
import com.pulumi.aws.s3.inputs.BucketReplicationConfigRuleDeleteMarkerReplicationArgs;
import com.pulumi.aws.s3.inputs.BucketReplicationConfigRuleDestinationAccessControlTranslationArgs;
import com.pulumi.aws.s3.inputs.BucketReplicationConfigRuleDestinationArgs;
import com.pulumi.aws.s3.inputs.BucketReplicationConfigRuleDestinationEncryptionConfigurationArgs;
import com.pulumi.aws.s3.inputs.BucketReplicationConfigRuleFilterArgs;
import com.pulumi.aws.s3.inputs.BucketReplicationConfigRuleSourceSelectionCriteriaArgs;
import com.pulumi.aws.s3.inputs.BucketReplicationConfigRuleSourceSelectionCriteriaSseKmsEncryptedObjectsArgs;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.common.Bucket;
import dev.plinth.aws.s3bucket.Replication;
import dev.plinth.runtime.ModuleLocals;

/** A bucket's one replication rule. */
final class BucketReplication {
    private BucketReplication() {}

    static void create(AwsSite site, Bucket.Created created, Replication replication) {
        // A priority needs a filter, and S3 refuses a filter without a word on delete markers.
        var rule = BucketReplicationConfigRuleArgs.builder()
                .id("replication")
                .status("Enabled")
                .priority(replication.getPriority())
                .filter(BucketReplicationConfigRuleFilterArgs.builder()
                        .prefix(replication.getPrefix())
                        .build())
                .deleteMarkerReplication(BucketReplicationConfigRuleDeleteMarkerReplicationArgs.builder()
                        .status("Disabled")
                        .build())
                .destination(destination(site.locals(), replication.getDestination()));
        if (replication.getDestination().hasKmsKeyId()) {
            rule.sourceSelectionCriteria(BucketReplicationConfigRuleSourceSelectionCriteriaArgs.builder()
                    .sseKmsEncryptedObjects(
                            BucketReplicationConfigRuleSourceSelectionCriteriaSseKmsEncryptedObjectsArgs.builder()
                                    .status("Enabled")
                                    .build())
                    .build());
        }
        new BucketReplicationConfig(
                site.name("replication"),
                BucketReplicationConfigArgs.builder()
                        .bucket(created.bucket().id())
                        .role(site.locals().resolve(replication.getRoleArn()))
                        .rules(rule.build())
                        .build(),
                site.options(created.versioning().orElseThrow()));
    }

    private static BucketReplicationConfigRuleDestinationArgs destination(
            ModuleLocals locals, Replication.Destination destination) {
        var args =
                BucketReplicationConfigRuleDestinationArgs.builder().bucket(locals.resolve(destination.getBucketArn()));
        StorageClasses.nameOf(destination.getStorageClass()).ifPresent(args::storageClass);
        if (!destination.getAccountId().isEmpty()) {
            args.account(destination.getAccountId())
                    .accessControlTranslation(
                            BucketReplicationConfigRuleDestinationAccessControlTranslationArgs.builder()
                                    .owner("Destination")
                                    .build());
        }
        if (destination.hasKmsKeyId()) {
            args.encryptionConfiguration(BucketReplicationConfigRuleDestinationEncryptionConfigurationArgs.builder()
                    .replicaKmsKeyId(locals.resolve(destination.getKmsKeyId()))
                    .build());
        }
        return args.build();
    }
}
