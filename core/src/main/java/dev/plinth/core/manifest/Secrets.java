package dev.plinth.core.manifest;

import static java.util.stream.Collectors.toSet;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.input.Sources;
import dev.plinth.core.schema.Values;
import dev.plinth.core.sops.SopsCommand;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.ForeignSecrets;
import dev.plinth.core.syntax.Json;
import dev.plinth.v1.Secret;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The texts of a manifest's secrets. Only a deployment reads them; checking and planning need none. */
public final class Secrets {
    /** Shorter texts would be found by chance in ordinary words. */
    private static final int SHORTEST_SCRUBBED = 4;

    /** A shorter password, such as {@code postgres}, may well be an image's or a user's name too. */
    private static final int SHORTEST_DISTINCTIVE = 12;

    private final Map<Secret, String> texts;
    private final Map<String, Object> computed;

    private Secrets(Map<Secret, String> texts, Map<String, Object> computed) {
        this.texts = texts;
        this.computed = computed;
    }

    /** Reads every variable and file that the manifest names, and reports each that is missing or empty. */
    public static Secrets read(Manifest manifest, Map<String, String> environment, Diagnostics problems) {
        return read(manifest, environment, Map.of(), problems);
    }

    private static Secrets read(
            Manifest manifest, Map<String, String> environment, Map<Secret, String> known, Diagnostics problems) {
        Map<Secret, String> texts = new HashMap<>(known);
        for (Values.Found found : manifest.values()) {
            if (found.value() instanceof Secret secret && !secret.hasValueFrom() && !texts.containsKey(secret)) {
                try {
                    texts.put(secret, text(secret, manifest, environment));
                } catch (IOException | InvalidPathException e) {
                    // Neither name is repeated: a secret pasted there by mistake would leak.
                    String what = secret.hasFromEnv() ? "variable" : "file";
                    problems.error(
                            Code.SECRET_UNAVAILABLE,
                            manifest.spanOf(found.path()),
                            found.path().toString(),
                            "the " + what + " that holds " + found.path().leaf() + " cannot be used: "
                                    + Sources.reason(e),
                            hintFor(secret));
                }
            }
        }
        return new Secrets(texts, Map.of());
    }

    /** Reads no secret: one that is kept elsewhere stands as a description of that place. */
    public static Secrets unread(Manifest manifest) {
        Map<Secret, String> texts = new HashMap<>();
        for (Values.Found found : manifest.values()) {
            if (found.value() instanceof Secret secret && !secret.hasValueFrom()) {
                String encrypted = secret.hasFromSops()
                        ? SopsSecrets.ciphertextOf(secret.getFromSops(), manifest)
                                .orElse("")
                        : "";
                texts.put(
                        secret,
                        secret.hasValue()
                                ? secret.getValue()
                                : "(unread: " + secret.getFromEnv() + secret.getFromFile() + encrypted + ")");
            }
        }
        return new Secrets(texts, Map.of());
    }

    /** The literal secrets that a text can hold only because a module has taken them from the spec. */
    @Internal
    public static Set<String> distinctiveLiterals(Manifest manifest) {
        String plain = Json.compact(manifest.toData());
        return manifest.values().stream()
                .map(found -> found.value() instanceof Secret secret ? secret.getValue() : "")
                .filter(text ->
                        text.length() >= SHORTEST_DISTINCTIVE && !UnknownText.isIn(text) && !plain.contains(text))
                .collect(toSet());
    }

    /** Like {@link #read}, for a manifest that these secrets' module calls. What is handed down is not read again. */
    @Internal
    public Secrets readFor(Manifest called, Map<String, String> environment, Diagnostics problems) {
        return read(called, environment, texts, problems);
    }

    /** With the secrets that expressions gave, by the stand-ins that the spec holds for them. */
    @Internal
    public Secrets with(Map<String, Object> byStandIn) {
        return new Secrets(texts, byStandIn);
    }

    /** As plain data. */
    @Internal
    public Optional<Object> behind(String standIn) {
        return Optional.ofNullable(computed.get(standIn));
    }

    /** Empty for a secret that is not set. */
    public String text(Secret secret) {
        return behind(secret.getValue()).map(Data::scalarText).orElseGet(() -> texts.getOrDefault(secret, ""));
    }

    /** Masks every secret in a message that came from code which knows nothing of them. */
    public String scrub(String message) {
        return scrub(
                message,
                Stream.concat(
                                computed.values().stream().flatMap(Secrets::textsIn),
                                texts.values().stream().filter(text -> !UnknownText.isIn(text)))
                        .toList());
    }

    public static String scrub(String message, Collection<String> secrets) {
        String scrubbed = message;
        for (String text : secrets) {
            scrubbed = text.length() < SHORTEST_SCRUBBED ? scrubbed : scrubbed.replace(text, Excerpt.MASK);
        }
        return scrubbed;
    }

    private static String text(Secret secret, Manifest manifest, Map<String, String> environment) throws IOException {
        String text = secret.getValue();
        if (secret.hasFromEnv()) {
            text = environment.getOrDefault(secret.getFromEnv(), "");
        } else if (secret.hasFromFile()) {
            text = Sources.text(manifest.resolve(secret.getFromFile())).replaceFirst("\\r?\\n\\z", "");
        } else if (secret.hasFromSops()) {
            text = SopsCommand.decrypt(manifest.resolve(secret.getFromSops().getFile()), environment)
                    .find(secret.getFromSops().getKey())
                    .orElse("");
        }
        if (text.isEmpty()) {
            throw new IOException(secret.hasFromEnv() ? "it is unset or empty" : "it is empty");
        }
        Optional<String> tool = ForeignSecrets.toolOf(secret.hasValue() ? "" : text);
        if (tool.isPresent()) {
            throw new IOException("it holds a marker of " + tool.get() + ", and not the secret itself");
        }
        return text;
    }

    private static Stream<String> textsIn(@Nullable Object data) {
        return data instanceof String text
                ? Stream.of(text)
                : Stream.concat(Data.mapAt(data).values().stream(), Data.listAt(data).stream())
                        .flatMap(Secrets::textsIn);
    }

    private static String hintFor(Secret secret) {
        if (secret.hasFromSops()) {
            return "`sops decrypt` on that file says more. An age key goes in SOPS_AGE_KEY, or its file's path in SOPS_AGE_KEY_FILE.";
        }
        return secret.hasFromEnv() ? "Export it before you deploy." : "Its path starts at the manifest's folder.";
    }
}
