package dev.plinth.aws.kmskey.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.aws.common.PolicyDocument;
import dev.plinth.aws.kmskey.AwsKmsKeySpec;
import dev.plinth.aws.kmskey.AwsKmsKeySpec.KeySpec;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a key that exists, from its id. */
public final class Importer {
    private static final int ACCOUNT_IN_ARN = 4;

    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        if (context.id().contains("alias/")) {
            throw new IOException("that is an alias. Give the key's id, and the alias with --set aliasName=ALIAS");
        }
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> key = aws.read("aws:kms/key:Key");
        String id = Data.textAt(key, "keyId");
        KeySpec sort = sortOf(key);
        context.adopt("key", id);
        adoptAlias(context, aws, id);
        noteUnmanaged(context, key);

        PolicyDocument policy = PolicyDocument.parse(Data.textAt(key, "policy"));
        String account = Data.textAt(key, "arn").split(":", -1)[ACCOUNT_IN_ARN];
        boolean isDefault = policy.toData()
                .equals(new KeyPolicy(aws.region(), account)
                        .of(AwsKmsKeySpec.getDefaultInstance())
                        .toData());
        if (!isDefault) {
            context.note("policy is the key's whole policy, so omitAccountAccess keeps Plinth from adding to it.");
        }
        boolean symmetric = sort == KeySpec.symmetric;
        return aws.spec(
                "keySpec",
                symmetric ? null : sort.name(),
                "keyUsage",
                symmetric ? null : Data.textAt(key, "keyUsage").toLowerCase(Locale.ROOT),
                "description",
                key.get("description"),
                "disableKeyRotation",
                symmetric && !Boolean.TRUE.equals(key.get("enableKeyRotation")),
                "policy",
                isDefault ? null : policy.toData(),
                "omitAccountAccess",
                !isDefault);
    }

    private static KeySpec sortOf(Map<String, @Nullable Object> key) throws IOException {
        String name = Data.textAt(key, "customerMasterKeySpec");
        if (Data.textAt(key, "keyUsage").equals("KEY_AGREEMENT")
                || !Data.textAt(key, "customKeyStoreId").isEmpty()) {
            throw new IOException("this kind has no keys for key agreement, and none in a custom key store");
        }
        return Stream.of(KeySpec.values())
                .filter(sort -> KeySorts.nameOf(sort).equals(name))
                .findFirst()
                .orElseThrow(() -> new IOException("this kind has no " + name + " keys"));
    }

    /** The provider cannot list a key's aliases. */
    private static void adoptAlias(ImportContext context, AwsImport aws, String keyId) throws IOException {
        Optional<String> alias = context.given("aliasName");
        if (alias.isEmpty()) {
            context.note("Left as they are, and not in this manifest: its aliases. --set aliasName=ALIAS adopts one.");
            return;
        }
        context.name(alias.get().replaceFirst("^alias/", ""));
        Optional<Map<String, @Nullable Object>> found = aws.find("aws:kms/alias:Alias", alias.get());
        if (found.isEmpty()) {
            context.note("There is no " + alias.get() + " yet. Adopting the key creates it.");
        } else if (keyId.equals(found.get().get("targetKeyId"))) {
            context.adopt("alias", alias.get());
        } else {
            throw new IOException(alias.get() + " belongs to another key");
        }
    }

    private static void noteUnmanaged(ImportContext context, Map<String, @Nullable Object> key) {
        if (Boolean.FALSE.equals(key.get("isEnabled"))) {
            context.note("It is disabled. Adopting it enables it.");
        }
        if (Boolean.TRUE.equals(key.get("multiRegion"))) {
            context.note("Left as they are, and not in this manifest: its replicas in other regions.");
        }
        if (!Data.textAt(key, "rotationPeriodInDays").matches("|0|365")) {
            context.note("Left as it is, and not in this manifest: its rotation period.");
        }
    }
}
