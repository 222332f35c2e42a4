package dev.plinth.core.project;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.input.Snapshot;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.ReferencedFile;
import dev.plinth.core.manifest.SopsSecrets;
import dev.plinth.core.schema.Values;
import dev.plinth.v1.Secret;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** Finds the changes that plain data does not show: those of literal secrets, and of the files that a spec names. */
final class ContentChanges {
    private static final int FILES_NAMED = 3;

    private ContentChanges() {}

    /** {@code newSecret} judges a secret that has another value, by its path. */
    static List<Change> between(Manifest before, Manifest after, Function<String, Change> newSecret) {
        return Stream.concat(ofSecrets(before, after, newSecret), ofFiles(before, after, newSecret))
                .toList();
    }

    private static Stream<Change> ofSecrets(Manifest before, Manifest after, Function<String, Change> newSecret) {
        Map<String, Object> earlier = maskedValuesOf(before);
        return maskedValuesOf(after).entrySet().stream()
                .filter(secret -> !secret.getValue().equals(earlier.getOrDefault(secret.getKey(), secret.getValue())))
                // A new key gives SOPS another ciphertext for the same value.
                .map(secret -> secret.getValue() instanceof Secret
                        ? newSecret.apply(secret.getKey())
                        : update(secret.getKey(), ""));
    }

    private static Map<String, Object> maskedValuesOf(Manifest manifest) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (Values.Found found : manifest.values()) {
            if (found.value() instanceof Secret secret && secret.hasFromSops()) {
                SopsSecrets.ciphertextOf(secret.getFromSops(), manifest)
                        .ifPresent(encrypted -> values.put(found.path().toString(), encrypted));
            } else if (found.isLiteralSecret()) {
                values.put(found.path().toString(), found.value());
            }
        }
        return values;
    }

    /** A file that only one side can read is no change: git rarely holds a secret's. */
    private static Stream<Change> ofFiles(Manifest before, Manifest after, Function<String, Change> newSecret) {
        Map<String, ReferencedFile> earlier = new HashMap<>();
        ReferencedFile.of(before).forEach(file -> earlier.put(file.written(), file));
        // One file of SOPS holds many secrets, and each of those is compared by itself.
        Set<String> comparedByValue = maskedValuesOf(after).keySet();
        return ReferencedFile.of(after).stream()
                .filter(file -> !comparedByValue.contains(file.field()))
                .flatMap(file -> Optional.ofNullable(earlier.get(file.written()))
                        // One file on both sides has not changed, and may be a secret that an editor must not read.
                        .filter(old -> !old.path().equals(file.path()))
                        .flatMap(old -> old.readInto(new Snapshot()))
                        .flatMap(old -> file.readInto(new Snapshot()).map(old::differencesTo))
                        .filter(names -> !names.isEmpty())
                        .map(names -> file.isSecret()
                                ? newSecret.apply(file.field())
                                : update(file.field(), describe(file, names)))
                        .stream());
    }

    private static String describe(ReferencedFile file, List<String> names) {
        String inside = names.stream().limit(FILES_NAMED).map(Excerpt::quote).collect(joining(", "))
                + (names.size() > FILES_NAMED ? " and " + (names.size() - FILES_NAMED) + " more" : "");
        return Excerpt.quote(file.written()) + " has changed" + (names.equals(List.of("")) ? "" : " in " + inside);
    }

    private static Change update(String path, String detail) {
        return new Change(path, Change.Action.UPDATE, detail, Optional.empty());
    }
}
