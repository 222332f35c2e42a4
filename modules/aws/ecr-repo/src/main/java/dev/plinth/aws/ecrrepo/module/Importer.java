package dev.plinth.aws.ecrrepo.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.aws.common.ecr.ImageExpiry;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a repository that exists, from its name. */
public final class Importer {
    private static final String REPOSITORY = "aws:ecr/repository:Repository";
    private static final String POLICY = "aws:ecr/lifecyclePolicy:LifecyclePolicy";

    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        AwsImport aws = AwsImport.of(context);
        Map<String, Map<String, @Nullable Object>> found = aws.read(REPOSITORY, POLICY);
        Map<String, @Nullable Object> repository = Data.mapAt(found, REPOSITORY);

        Optional<ImageExpiry> known = ImageExpiry.ofPolicy(Data.textAt(found, POLICY, "policy"));
        if (found.containsKey(POLICY) && known.isEmpty()) {
            context.note(
                    "Left as it is, and not in this manifest: its lifecycle policy, whose rules the kind cannot express."
                            + " A lifecyclePolicy here would take its place.");
        }
        ImageExpiry expiry = known.orElse(ImageExpiry.NEVER);
        String encryption = Data.textAt(repository, "encryptionConfigurations", 0, "encryptionType");
        Map<String, @Nullable Object> spec = aws.spec(
                "repositoryName", repository.get("name"),
                "imageImmutable", Data.textAt(repository, "imageTagMutability").startsWith("IMMUTABLE"),
                "encryptionType", encryption.equals("AES256") ? "" : encryption,
                "kmsKeyId", Data.at(repository, "encryptionConfigurations", 0, "kmsKey"),
                "lifecyclePolicy",
                        ImportContext.withoutDefaults(
                                "expireUntaggedAfterDays", expiry.untaggedDays(), "maxImageCount", expiry.maxCount()));
        if (!Boolean.TRUE.equals(Data.at(repository, "imageScanningConfiguration", "scanOnPush"))) {
            spec.put("scanOnPush", false);
        }
        if (Data.textAt(repository, "imageTagMutability").endsWith("_WITH_EXCLUSION")) {
            context.note(
                    "Adoption drops the exceptions that it has for some tags: then all of them can be overwritten, or none.");
        }
        return spec;
    }
}
