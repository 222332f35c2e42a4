package dev.plinth.aws.kmskey.module;

import dev.plinth.aws.kmskey.AwsKmsKeySpec;
import dev.plinth.aws.kmskey.AwsKmsKeySpec.KeySpec;
import dev.plinth.aws.kmskey.AwsKmsKeySpec.KeyUsage;
import java.util.Locale;

/** KMS's names for a key's sort and usage. */
final class KeySorts {
    private KeySorts() {}

    static String nameOf(KeySpec sort) {
        return sort == KeySpec.symmetric ? "SYMMETRIC_DEFAULT" : sort.name().toUpperCase(Locale.ROOT);
    }

    static String usageOf(AwsKmsKeySpec spec) {
        KeyUsage usage = spec.getKeyUsage();
        if (usage == KeyUsage.KEY_USAGE_UNSPECIFIED) {
            usage = spec.getKeySpec().name().startsWith("ecc_") ? KeyUsage.sign_verify : KeyUsage.encrypt_decrypt;
        }
        return usage.name().toUpperCase(Locale.ROOT);
    }
}
