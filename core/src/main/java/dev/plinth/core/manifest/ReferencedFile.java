package dev.plinth.core.manifest;

import dev.plinth.core.input.FileTree;
import dev.plinth.core.input.Snapshot;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Values;
import dev.plinth.core.source.Span;
import dev.plinth.v1.Secret;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A file or a folder whose content is part of a spec: that of a field with the option {@code file}, or a secret's. */
public record ReferencedFile(String field, String written, Path path, boolean isSecret) {
    /** Those of {@code providerConfig} are credentials, which may be renewed at any time, and so are left out. */
    public static List<ReferencedFile> of(Manifest manifest) {
        return among(Values.in(manifest.spec(), Manifest.SPEC), manifest);
    }

    public static List<ReferencedFile> ofProviderConfig(Manifest manifest) {
        return manifest.providerConfig()
                .map(config -> among(Values.in(config, Manifest.PROVIDER_CONFIG), manifest))
                .orElse(List.of());
    }

    private static List<ReferencedFile> among(List<Values.Found> values, Manifest manifest) {
        List<ReferencedFile> files = new ArrayList<>();
        for (Values.Found found : values) {
            String written = pathIn(found);
            if (!written.isEmpty() && written.indexOf('\0') < 0) {
                files.add(new ReferencedFile(
                        found.path().toString(), written, manifest.resolve(written), found.value() instanceof Secret));
            }
        }
        return files;
    }

    /** Where a manifest names a file by this path. */
    static Optional<Span> placeOf(String path, Manifest manifest) {
        return manifest.values().stream()
                .filter(found -> pathIn(found).equals(path))
                .findFirst()
                .map(found -> manifest.spanOf(
                        !(found.value() instanceof Secret secret)
                                ? found.path()
                                : FieldPath.parse(
                                        found.path() + (secret.hasFromSops() ? ".fromSops.file" : ".fromFile"))));
    }

    private static String pathIn(Values.Found found) {
        return found.value() instanceof Secret secret
                ? secret.getFromFile() + secret.getFromSops().getFile()
                : found.property().options().getFile() ? found.value().toString() : "";
    }

    /** Nothing if it cannot be read, which the kind's checks or the reading of secrets report. */
    public Optional<FileTree> readInto(Snapshot snapshot) {
        try {
            // A secret that was pasted as its file's name must not be shown.
            return Optional.of(
                    isSecret ? snapshot.read("the file of " + field, () -> FileTree.read(path)) : snapshot.read(path));
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }
}
