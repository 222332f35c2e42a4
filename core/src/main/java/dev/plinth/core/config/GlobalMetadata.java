package dev.plinth.core.config;

import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.v1.PlatformSettings;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The labels and annotations that every module gets. The commit is not among them: it would change every resource. */
record GlobalMetadata(Map<String, String> labels, Map<String, String> annotations) {
    private static final int LONGEST_LABEL = 63;

    static GlobalMetadata of(PlatformSettings settings, GitDetails git) {
        GlobalMetadata all = new GlobalMetadata(new TreeMap<>(), new TreeMap<>());
        Data.mapAt(Values.toData(settings.getCompliance()))
                .forEach((standard, fields) -> Data.mapAt(fields).forEach((field, value) -> {
                    String key = "compliance." + standard + "." + field;
                    if (value instanceof String || value instanceof Boolean) {
                        all.label(key, value.toString());
                    }
                    if (!(value instanceof Boolean)) {
                        all.annotate(key, value instanceof String text ? text : Json.compact(sorted(value)));
                    }
                }));
        if (settings.getMetadata().getGit()) {
            all.label("git.branch", git.branch());
            all.annotate("git.branch", git.branch());
            all.annotate("git.remote", git.remote());
        }
        all.labels.putAll(settings.getMetadata().getGlobalLabelsMap());
        all.annotations.putAll(settings.getMetadata().getGlobalAnnotationsMap());
        return all;
    }

    /** The engine sorts keys and a file need not, yet both must give the same text. */
    private static @Nullable Object sorted(@Nullable Object data) {
        if (data instanceof Map) {
            Map<String, @Nullable Object> map = new TreeMap<>(Data.mapAt(data));
            map.replaceAll((key, value) -> sorted(value));
            return map;
        }
        return data instanceof List<?> list
                ? list.stream().map(GlobalMetadata::sorted).toList()
                : data;
    }

    private void label(String key, String text) {
        String allowed = text.replaceAll("[^A-Za-z0-9_.-]+", "-").replaceFirst("^[_.-]+", "");
        String value =
                allowed.substring(0, Math.min(LONGEST_LABEL, allowed.length())).replaceFirst("[_.-]+$", "");
        if (!value.isEmpty()) {
            labels.put(key, value);
        }
    }

    private void annotate(String key, String text) {
        if (!text.isEmpty()) {
            annotations.put(key, text);
        }
    }
}
