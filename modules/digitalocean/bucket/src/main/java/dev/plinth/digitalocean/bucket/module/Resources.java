package dev.plinth.digitalocean.bucket.module;

import com.pulumi.core.Output;
import dev.plinth.digitalocean.bucket.DigitalOceanBucketSpec;
import dev.plinth.digitalocean.bucket.DigitalOceanBucketSpec.AccessControl;
import dev.plinth.digitalocean.bucket.DigitalOceanBucketSpec.KeyPermission;
import dev.plinth.digitalocean.bucket.Locals;
import dev.plinth.digitalocean.bucket.Outputs;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.Provider;
import dev.plinth.digitalocean.common.sdk.SpacesBucket;
import dev.plinth.digitalocean.common.sdk.SpacesBucketArgs;
import dev.plinth.digitalocean.common.sdk.SpacesBucketVersioningArgs;
import dev.plinth.digitalocean.common.sdk.SpacesKey;
import dev.plinth.digitalocean.common.sdk.SpacesKeyArgs;
import dev.plinth.digitalocean.common.sdk.SpacesKeyGrantArgs;
import dev.plinth.runtime.ModuleContext;
import java.util.List;
import java.util.Optional;

/** The resources of a DigitalOceanBucket. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        DigitalOceanBucketSpec spec = locals.spec();
        Provider provider = DigitalOcean.providerWithSpaces(context, locals);
        SpacesBucket bucket = new SpacesBucket(
                locals.resourceName("bucket"),
                SpacesBucketArgs.builder()
                        .name(nameOf(locals))
                        .region(spec.getRegion().name())
                        .acl(spec.getAccessControl() == AccessControl.PUBLIC_READ ? "public-read" : "private")
                        // The provider takes an absent block for no change.
                        .versioning(SpacesBucketVersioningArgs.builder()
                                .enabled(spec.getVersioningEnabled())
                                .build())
                        .forceDestroy(spec.getForceDestroy())
                        .build(),
                context.options(provider)
                        // The provider would keep the old bucket, and send later changes to whichever has the new name.
                        .replaceOnChanges("name")
                        // It would also delete the rules that something else has set.
                        .ignoreChanges("corsRules", "lifecycleRules")
                        .build());
        Optional<SpacesKey> key = spec.getKeyPermission() == KeyPermission.KEY_PERMISSION_UNSPECIFIED
                ? Optional.empty()
                : Optional.of(keyFor(bucket, context, locals, provider));
        return Outputs.builder()
                .bucketId(bucket.name())
                .endpoint(bucket.endpoint())
                .endpointUrl(bucket.endpoint().applyValue(host -> "https://" + host))
                .bucketDomainName(bucket.bucketDomainName())
                .region(spec.getRegion().name())
                .accessKeyId(key.map(SpacesKey::accessKey).orElse(Output.of("")))
                .secretAccessKey(key.map(SpacesKey::secretKey).orElse(Output.of("")));
    }

    private static SpacesKey keyFor(SpacesBucket bucket, ModuleContext context, Locals locals, Provider provider) {
        SpacesKeyGrantArgs grant = SpacesKeyGrantArgs.builder()
                .bucket(nameOf(locals))
                .permission(locals.spec().getKeyPermission() == KeyPermission.READ_WRITE ? "readwrite" : "read")
                .build();
        return new SpacesKey(
                locals.resourceName("access-key"),
                SpacesKeyArgs.builder()
                        .name(nameOf(locals) + "-" + locals.spec().getRegion().name())
                        .grants(List.of(grant))
                        .build(),
                // DigitalOcean cannot change a key's grants, and a bucket in another region is another bucket.
                context.options(provider, bucket)
                        .replaceOnChanges("grants", "name")
                        .build());
    }

    private static String nameOf(Locals locals) {
        return locals.spec().getBucketName().isEmpty()
                ? locals.name()
                : locals.spec().getBucketName();
    }
}
