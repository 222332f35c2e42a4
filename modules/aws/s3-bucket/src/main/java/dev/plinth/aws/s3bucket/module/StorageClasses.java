package dev.plinth.aws.s3bucket.module;

import dev.plinth.aws.s3bucket.StorageClass;
import java.util.Optional;

/** S3's own names for the storage classes. */
final class StorageClasses {
    private StorageClasses() {}

    static Optional<String> nameOf(StorageClass storageClass) {
        return switch (storageClass) {
            case STORAGE_CLASS_STANDARD -> Optional.of("STANDARD");
            case STORAGE_CLASS_STANDARD_IA -> Optional.of("STANDARD_IA");
            case STORAGE_CLASS_ONE_ZONE_IA -> Optional.of("ONEZONE_IA");
            case STORAGE_CLASS_INTELLIGENT_TIERING -> Optional.of("INTELLIGENT_TIERING");
            case STORAGE_CLASS_GLACIER_INSTANT_RETRIEVAL -> Optional.of("GLACIER_IR");
            case STORAGE_CLASS_GLACIER_FLEXIBLE_RETRIEVAL -> Optional.of("GLACIER");
            case STORAGE_CLASS_GLACIER_DEEP_ARCHIVE -> Optional.of("DEEP_ARCHIVE");
            case STORAGE_CLASS_UNSPECIFIED, UNRECOGNIZED -> Optional.empty();
        };
    }
}
