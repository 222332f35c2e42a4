package dev.plinth.aws.ecrrepo.module;

import com.pulumi.aws.ecr.LifecyclePolicy;
import com.pulumi.aws.ecr.LifecyclePolicyArgs;
import com.pulumi.aws.ecr.Repository;
import com.pulumi.aws.ecr.RepositoryArgs;
import com.pulumi.aws.ecr.inputs.RepositoryEncryptionConfigurationArgs;
import com.pulumi.aws.ecr.inputs.RepositoryImageScanningConfigurationArgs;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.common.ecr.ImageExpiry;
import dev.plinth.aws.ecrrepo.AwsEcrRepoSpec;
import dev.plinth.aws.ecrrepo.Locals;
import dev.plinth.aws.ecrrepo.Outputs;
import dev.plinth.runtime.ModuleContext;

/** The resources of an AwsEcrRepo. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsEcrRepoSpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        // A replacement may have the same name. An old policy that went last would take the new one with it.
        var oldOneFirst =
                context.options(site.provider()).deleteBeforeReplace(true).build();

        var encryption = RepositoryEncryptionConfigurationArgs.builder().encryptionType(spec.getEncryptionType());
        locals.kmsKeyId().ifPresent(encryption::kmsKey);
        Repository repository = new Repository(
                site.name("repository"),
                RepositoryArgs.builder()
                        .name(spec.getRepositoryName().isEmpty() ? locals.name() : spec.getRepositoryName())
                        .imageTagMutability(spec.getImageImmutable() ? "IMMUTABLE" : "MUTABLE")
                        .imageScanningConfiguration(RepositoryImageScanningConfigurationArgs.builder()
                                .scanOnPush(spec.getScanOnPush())
                                .build())
                        .encryptionConfigurations(encryption.build())
                        .forceDelete(spec.getForceDelete())
                        .tags(site.tags())
                        .build(),
                oldOneFirst);

        ImageExpiry expiry = new ImageExpiry(
                spec.getLifecyclePolicy().getExpireUntaggedAfterDays(),
                spec.getLifecyclePolicy().getMaxImageCount());
        if (!expiry.equals(ImageExpiry.NEVER)) {
            new LifecyclePolicy(
                    site.name("lifecycle-policy"),
                    LifecyclePolicyArgs.builder()
                            .repository(repository.id())
                            .policy(expiry.toPolicy())
                            .build(),
                    oldOneFirst);
        }
        return Outputs.builder()
                .repositoryName(repository.name())
                .repositoryUrl(repository.repositoryUrl())
                .repositoryArn(repository.arn())
                .registryId(repository.registryId());
    }
}
