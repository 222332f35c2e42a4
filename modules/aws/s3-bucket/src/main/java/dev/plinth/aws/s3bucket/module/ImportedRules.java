package dev.plinth.aws.s3bucket.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.aws.s3bucket.StorageClass;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A bucket's lifecycle and replication rules as a spec has them. S3 takes each set as a whole, so one that the kind cannot express in full
 * is left out, and stays as it is.
 */
record ImportedRules(ImportContext context) {
    /** The keys of a rule that the spec can say, as dotted paths with no indexes. */
    private static final Pattern OF_LIFECYCLE = Pattern.compile(
            "id|status|(filter\\.)?prefix|transitions\\.(days|storageClass)|expiration\\.days"
                    + "|noncurrentVersionExpiration\\.noncurrentDays|abortIncompleteMultipartUpload\\.daysAfterInitiation");

    private static final Pattern OF_REPLICATION = Pattern.compile(
            "id|status|priority|(filter\\.)?prefix|deleteMarkerReplication\\.status"
                    + "|sourceSelectionCriteria\\.sseKmsEncryptedObjects\\.status"
                    + "|destination\\.(bucket|storageClass|account|accessControlTranslation\\.owner|encryptionConfiguration\\.replicaKmsKeyId)");

    List<?> lifecycle(List<?> rules) {
        Set<String> beyond = keysBeyond(OF_LIFECYCLE, rules);
        if (rules.stream().anyMatch(rule -> Data.listAt(rule, "transitions").size() > 1)) {
            beyond.add("several transitions in one rule");
        }
        return isLeftOut("lifecycle", beyond)
                ? List.of()
                : rules.stream().map(ImportedRules::lifecycleRule).toList();
    }

    Map<String, @Nullable Object> replication(Map<String, @Nullable Object> configuration) {
        List<?> rules = Data.listAt(configuration, "rules");
        Object rule = Data.at(rules, 0);
        Set<String> beyond = keysBeyond(OF_REPLICATION, rules);
        beyond.addAll(withoutDefaults(
                        "several rules", rules.size() > 1,
                        "a disabled rule", Data.textAt(rule, "status").equals("Disabled"),
                        "delete markers",
                                Data.textAt(rule, "deleteMarkerReplication", "status")
                                        .equals("Enabled"))
                .keySet());
        if (rule == null || isLeftOut("replication", beyond)) {
            return Map.of();
        }
        if (!Data.textAt(rule, "id").equals("replication")) {
            context.note("Adopting it renames its replication rule.");
        }
        Object destination = Data.at(rule, "destination");
        return withoutDefaults(
                "enabled", true,
                "roleArn", configuration.get("role"),
                "prefix", prefixOf(rule),
                "priority", Data.at(rule, "priority"),
                "destination",
                        withoutDefaults(
                                "bucketArn", Data.at(destination, "bucket"),
                                "storageClass", storageClassOf(destination),
                                "accountId", Data.at(destination, "account"),
                                "kmsKeyId", Data.at(destination, "encryptionConfiguration", "replicaKmsKeyId")));
    }

    private static Map<String, @Nullable Object> lifecycleRule(@Nullable Object rule) {
        Map<String, @Nullable Object> written = Json.object(
                "id",
                Data.at(rule, "id"),
                "enabled",
                Data.textAt(rule, "status").equals("Enabled"));
        written.putAll(withoutDefaults(
                "prefix", prefixOf(rule),
                "transitionDays", Data.at(rule, "transitions", 0, "days"),
                "transitionStorageClass", storageClassOf(Data.at(rule, "transitions", 0)),
                "expirationDays", Data.at(rule, "expiration", "days"),
                "noncurrentVersionExpirationDays", Data.at(rule, "noncurrentVersionExpiration", "noncurrentDays"),
                "abortIncompleteMultipartUploadDays",
                        Data.at(rule, "abortIncompleteMultipartUpload", "daysAfterInitiation")));
        return written;
    }

    private boolean isLeftOut(String what, Set<String> beyond) {
        if (!beyond.isEmpty()) {
            context.note("Left as it is, and not in this manifest: its " + what + ", since the kind cannot express "
                    + String.join(", ", beyond) + ".");
        }
        return !beyond.isEmpty();
    }

    private static Set<String> keysBeyond(Pattern known, List<?> rules) {
        return keysSetIn(rules, "")
                .filter(known.asMatchPredicate().negate())
                .collect(Collectors.toCollection(TreeSet::new));
    }

    private static Stream<String> keysSetIn(@Nullable Object data, String path) {
        if (data instanceof List<?> items) {
            return items.stream().flatMap(item -> keysSetIn(item, path));
        }
        if (data instanceof Map) {
            return Data.mapAt(data).entrySet().stream()
                    .flatMap(entry ->
                            keysSetIn(entry.getValue(), path.isEmpty() ? entry.getKey() : path + "." + entry.getKey()));
        }
        return withoutDefaults(path, data).keySet().stream();
    }

    private static String prefixOf(@Nullable Object rule) {
        return Data.textAt(rule, "filter", "prefix") + Data.textAt(rule, "prefix");
    }

    private static String storageClassOf(@Nullable Object holder) {
        String name = Data.textAt(holder, "storageClass");
        return Stream.of(StorageClass.values())
                .filter(known -> StorageClasses.nameOf(known).equals(Optional.of(name)))
                .map(known -> known.name().replace("STORAGE_CLASS_", ""))
                .findFirst()
                .orElse(name);
    }
}
