package dev.plinth.core.manifest;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.input.Sources;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Values;
import dev.plinth.core.sops.SopsFile;
import dev.plinth.v1.Secret;
import dev.plinth.v1.SopsKey;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;

/** What can be known of a manifest's {@code fromSops} secrets without decrypting them. */
@Internal
public final class SopsSecrets {
    private static final int KEYS_LISTED = 20;

    private SopsSecrets() {}

    public static void check(Manifest manifest, Diagnostics problems) {
        Map<String, SopsFile> files = new HashMap<>();
        for (Values.Found found : manifest.values()) {
            if (found.value() instanceof Secret secret
                    && !secret.getFromSops().getFile().isEmpty()
                    && !secret.getFromSops().getKey().isEmpty()) {
                SopsKey source = secret.getFromSops();
                FieldPath path = found.path()
                        .field(Shape.of(Secret.getDescriptor()).find("fromSops").orElseThrow());
                try {
                    if (!files.containsKey(source.getFile())) {
                        files.put(source.getFile(), SopsFile.read(manifest.resolve(source.getFile())));
                    }
                    checkKey(files.get(source.getFile()), source, manifest, path.key("key"), problems);
                } catch (IOException | InvalidPathException e) {
                    problems.error(
                            Code.SECRET_UNAVAILABLE,
                            manifest.spanOf(path.key("file")),
                            path.key("file").toString(),
                            "the file " + Excerpt.quote(source.getFile()) + " cannot be used: " + Sources.reason(e),
                            "Its path starts at the manifest's folder. `sops edit FILE` makes one, and `sops encrypt --in-place FILE` encrypts one.");
                }
            }
        }
    }

    /** It changes when the value does. Nothing if it cannot be read. */
    public static Optional<String> ciphertextOf(SopsKey source, Manifest manifest) {
        try {
            return SopsFile.read(manifest.resolve(source.getFile())).find(source.getKey());
        } catch (IOException | InvalidPathException reportedByTheCheck) {
            return Optional.empty();
        }
    }

    private static void checkKey(
            SopsFile file, SopsKey source, Manifest manifest, FieldPath path, Diagnostics problems) {
        String key = source.getKey();
        String name = Excerpt.quote(key) + " in " + Excerpt.quote(source.getFile());
        BiFunction<String, String, Diagnostic> error = (message, hint) ->
                Diagnostic.error(Code.SECRET_UNAVAILABLE, manifest.spanOf(path), path.toString(), message, hint);
        Optional<String> value = file.find(key);
        List<String> inside = file.keys().stream()
                .filter(other -> FieldPath.isWithin(other, key))
                .toList();
        if (value.isEmpty() && inside.isEmpty()) {
            problems.add(error.apply(
                    "there is no key " + name,
                    Suggestions.hint(
                            key,
                            Suggestions.nearest(key, file.keys())
                                    .map(List::of)
                                    .orElseGet(() -> file.keys().stream()
                                            .limit(KEYS_LISTED)
                                            .toList()),
                            "Among its keys are")));
        } else if (value.isEmpty()) {
            problems.add(error.apply(
                    name + " is an object or a list, and a secret is one value",
                    "Name one of its values, such as " + Excerpt.quote(inside.get(0)) + "."));
        } else if (file.isAmbiguous(key)) {
            problems.add(error.apply("two values have the key " + name, "Rename the one whose own key holds a dot."));
        } else if (value.get().isEmpty()) {
            problems.add(error.apply(name + " is empty", "Give it a value with `sops edit`."));
        } else if (!value.get().startsWith("ENC[")) {
            problems.warning(
                    Code.LITERAL_SECRET,
                    manifest.spanOf(path),
                    path.toString(),
                    name + " is not encrypted there",
                    "Check the file's encrypted_regex and unencrypted_suffix, and edit it only with `sops edit`.");
        }
    }
}
