package dev.plinth.aws.s3bucket.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.aws.common.AwsProvider;
import dev.plinth.aws.common.Policies;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a bucket that exists, from its name. */
public final class Importer {
    private static final String BUCKET = typeOf("BucketV2");
    private static final String ENCRYPTION = typeOf("BucketServerSideEncryptionConfigurationV2");
    private static final String OWNERSHIP = typeOf("BucketOwnershipControls");
    private static final String ACCESS_BLOCK = typeOf("BucketPublicAccessBlock");
    private static final String POLICY = typeOf("BucketPolicy");
    private static final String VERSIONING = typeOf("BucketVersioningV2");
    private static final String LIFECYCLE = typeOf("BucketLifecycleConfigurationV2");
    private static final String REPLICATION = typeOf("BucketReplicationConfig");
    private static final String LOGGING = typeOf("BucketLoggingV2");
    private static final String CORS = typeOf("BucketCorsConfigurationV2");

    private final ImportContext context;
    private final Map<String, Map<String, @Nullable Object>> found;

    private Importer(ImportContext context, Map<String, Map<String, @Nullable Object>> found) {
        this.context = context;
        this.found = found;
    }

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        return new Importer(
                        context,
                        context.read(
                                AwsProvider.settingsFor(context, "awsRegion"),
                                BUCKET,
                                ENCRYPTION,
                                OWNERSHIP,
                                ACCESS_BLOCK,
                                POLICY,
                                VERSIONING,
                                LIFECYCLE,
                                REPLICATION,
                                LOGGING,
                                CORS))
                .spec();
    }

    private Map<String, @Nullable Object> spec() {
        Map<String, @Nullable Object> tags = Data.mapAt(found, BUCKET, "tags");
        tags.keySet().removeIf(key -> key.startsWith("plinth.dev/"));
        context.note("Adopting it adds Plinth's tags.");
        noteUnmanaged();
        boolean isPublic = isPublic();
        noteAccess(isPublic);
        Map<String, @Nullable Object> spec = withoutDefaults(
                "awsRegion", Data.at(found, BUCKET, "region"),
                "bucketName", context.id(),
                "isPublic", isPublic,
                "versioningEnabled",
                        Data.textAt(found, VERSIONING, "versioningConfiguration", "status")
                                .equals("Enabled"),
                "tags", tags);
        spec.putAll(encryption());
        ImportedRules rules = new ImportedRules(context);
        spec.putAll(withoutDefaults(
                "lifecycleRules", rules.lifecycle(Data.listAt(found, LIFECYCLE, "rules")),
                "replication", rules.replication(Data.mapAt(found, REPLICATION)),
                "logging", logging(),
                "cors",
                        withoutDefaults(
                                "corsRules",
                                Data.listAt(found, CORS, "corsRules").stream()
                                        .map(Importer::corsRule)
                                        .toList())));
        return spec;
    }

    private boolean isPublic() {
        String policy = Data.textAt(found, POLICY, "policy");
        boolean isPublic = Policies.isPublicRead(policy, Data.textAt(found, BUCKET, "arn"));
        if (!policy.isEmpty() && !isPublic) {
            context.note("Left as it is, and not in this manifest: its policy. isPublic would overwrite that.");
        }
        return isPublic;
    }

    private void noteAccess(boolean isPublic) {
        if (Stream.of("blockPublicAcls", "blockPublicPolicy", "ignorePublicAcls", "restrictPublicBuckets")
                .anyMatch(setting -> Boolean.TRUE.equals(Data.at(found, ACCESS_BLOCK, setting)) == isPublic)) {
            context.note(
                    isPublic
                            ? "Adopting it lifts its whole public access block."
                            : "Adopting it blocks all public access, which it does not yet. Whatever reads it anonymously then fails.");
        }
        if (!Data.textAt(found, OWNERSHIP, "rule", "objectOwnership").equals("BucketOwnerEnforced")) {
            context.note("Adopting it turns ACLs off. Whoever has access only through one then loses it.");
        }
    }

    private Map<String, @Nullable Object> encryption() {
        Object rule = Data.at(found, ENCRYPTION, "rules", 0);
        Object cipher = Data.at(rule, "applyServerSideEncryptionByDefault");
        String algorithm = Data.textAt(cipher, "sseAlgorithm");
        boolean underKms = algorithm.startsWith("aws:kms");
        if (!algorithm.matches("AES256|aws:kms") || !Boolean.TRUE.equals(Data.at(rule, "bucketKeyEnabled"))) {
            context.note("Adopting it encrypts new objects with " + (underKms ? "SSE-KMS" : "SSE-S3")
                    + " and a bucket key.");
        }
        return underKms
                ? withoutDefaults("encryptionType", "SSE_KMS", "kmsKeyId", Data.at(cipher, "kmsMasterKeyId"))
                : Map.of();
    }

    private Map<String, @Nullable Object> logging() {
        Object target = Data.at(found, LOGGING, "targetBucket");
        return withoutDefaults(
                "enabled",
                target != null,
                "targetBucket",
                target,
                "targetPrefix",
                Data.at(found, LOGGING, "targetPrefix"));
    }

    private void noteUnmanaged() {
        Map<String, @Nullable Object> bucket = Data.mapAt(found, BUCKET);
        withoutDefaults(
                        "website", bucket.get("websites"),
                        "object lock", bucket.get("objectLockEnabled"),
                        "transfer acceleration", "Enabled".equals(bucket.get("accelerationStatus")),
                        "requester pays setting", "Requester".equals(bucket.get("requestPayer")))
                .keySet()
                .forEach(setting -> context.note("Left as it is, and not in this manifest: its " + setting + "."));
    }

    private static Map<String, @Nullable Object> corsRule(@Nullable Object rule) {
        return withoutDefaults(
                Stream.of("allowedMethods", "allowedOrigins", "allowedHeaders", "exposeHeaders", "maxAgeSeconds")
                        .flatMap(key -> Stream.of(key, Data.at(rule, key)))
                        .toArray());
    }

    private static String typeOf(String name) {
        return "aws:s3/b" + name.substring(1) + ":" + name;
    }
}
