package dev.plinth.kubernetes.helmrelease.module;

import dev.plinth.core.diagnostic.LikelySecrets;
import dev.plinth.core.syntax.Data;
import dev.plinth.kubernetes.common.DottedKey;
import dev.plinth.runtime.ImportContext;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A release's values, with those that look like secrets taken out. */
final class ImportedValues {
    private static final Pattern SHORT_FOR_PASSWORD =
            Pattern.compile("(.*[_.-])?(?i:pass|pwd|pw)|.*[a-z](Pass|Pwd|Pw)");

    private final ImportContext context;
    private final String release;
    private final Map<String, Object> secrets = new TreeMap<>();
    private final Map<String, @Nullable Object> plain = new LinkedHashMap<>();

    ImportedValues(ImportContext context, String release, Map<String, @Nullable Object> values) {
        this.context = context;
        this.release = release;
        // A dot in a key at the top would otherwise be read as a path.
        takeSecretsFrom(values, "").forEach((key, value) -> plain.put(DottedKey.whole(key), value));
        if (!plain.isEmpty()) {
            context.note("Only what looks like a secret is left out of values. Read them before you commit this.");
        }
        if (!secrets.isEmpty()) {
            context.note(
                    "Set each variable under secretValues to the value that `helm get values` shows, or the release is upgraded.");
        }
    }

    Map<String, @Nullable Object> plain() {
        return plain;
    }

    Map<String, Object> secrets() {
        return secrets;
    }

    private Map<String, @Nullable Object> takeSecretsFrom(Map<String, @Nullable Object> object, String prefix) {
        Map<String, @Nullable Object> rest = new LinkedHashMap<>();
        object.forEach((key, value) -> {
            String path = prefix + DottedKey.whole(key);
            if (isSecret(object, key)) {
                secrets.put(path, context.secret(release + "-" + path));
                if (value instanceof Number) {
                    context.note(
                            "Adopting it upgrades the release: " + path + " is a number, and a secret is always text.");
                }
            } else if (Data.mapAt(value).isEmpty()) {
                rest.put(key, withPlaceholders(value, path));
            } else {
                Map<String, @Nullable Object> inside = takeSecretsFrom(Data.mapAt(value), path + ".");
                if (!inside.isEmpty()) {
                    rest.put(key, inside);
                }
            }
        });
        return rest;
    }

    /** No key of {@code secretValues} leads into a list. */
    private @Nullable Object withPlaceholders(@Nullable Object value, String path) {
        if (value instanceof List<?> items) {
            return items.stream()
                    .map(item -> item instanceof String text && holdsSecret(text)
                            ? placeholder(path)
                            : withPlaceholders(item, path))
                    .toList();
        }
        if (!(value instanceof Map)) {
            return value;
        }
        Map<String, @Nullable Object> written = Data.mapAt(value);
        Map<String, @Nullable Object> object = Data.mapAt(value);
        object.replaceAll((key, inner) -> isSecret(written, key) ? placeholder(path) : withPlaceholders(inner, path));
        return object;
    }

    private String placeholder(String path) {
        context.note(
                "The list " + path
                        + " holds what looks like a secret, which fromEnv cannot reach. Use $expr if it is an output. Otherwise put it in a Secret, by a KubernetesManifest's secretValues, and have the chart read that.");
        return "<secret-value>";
    }

    private static boolean isSecret(Map<String, @Nullable Object> object, String key) {
        String name = key.equals("value") ? String.valueOf(object.get("name")) : key;
        return LikelySecrets.isAt(object, key)
                || (object.get(key) instanceof String text
                        && (holdsSecret(text)
                                || (!text.isEmpty()
                                        && SHORT_FOR_PASSWORD.matcher(name).matches())));
    }

    private static boolean holdsSecret(String text) {
        return !LikelySecrets.mask(text).equals(text) || text.contains("PRIVATE KEY-----");
    }
}
