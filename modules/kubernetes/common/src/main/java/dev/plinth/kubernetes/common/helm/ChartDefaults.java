package dev.plinth.kubernetes.common.helm;

import com.google.protobuf.ByteString;
import dev.plinth.core.input.FileTree;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.kubernetes.common.release.DataEdits;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Takes defaults out of a copy of a chart. To Helm a null removes the default, but the provider drops every null before Helm
 * sees it.
 */
final class ChartDefaults {
    private static final String VALUES = "values.yaml";

    private final Map<String, Map<String, @Nullable Object>> read = new HashMap<>();
    private final Map<String, Map<String, @Nullable Object>> edited = new HashMap<>();

    private ChartDefaults() {}

    /** Nothing if the chart has no default at any of these paths. */
    static Optional<FileTree> without(List<List<String>> paths, FileTree original) throws IOException {
        ChartText chart = ChartText.of(original);
        ChartDefaults defaults = new ChartDefaults();
        for (List<String> path : paths) {
            defaults.remove(chart, "", path, false);
        }
        SortedMap<String, ByteString> files = new TreeMap<>(chart.files());
        defaults.edited.forEach(
                (folder, values) -> files.put(folder + VALUES, ByteString.copyFromUtf8(Json.compact(values))));
        if (original.singleFile().isPresent()) {
            // Helm applies it to a folder, but not to an archive.
            files.remove(".helmignore");
        }
        return Optional.of(new FileTree(files)).filter(any -> !defaults.edited.isEmpty());
    }

    private void remove(ChartText chart, String folder, List<String> path, boolean shared) throws IOException {
        if (!read.containsKey(folder)) {
            read.put(folder, chart.defaults());
        }
        Map<String, @Nullable Object> values = read.getOrDefault(folder, Map.of());
        if (Data.at(values, path.toArray()) != null) {
            if (shared) {
                throw new IOException(
                        "the subchart " + chart.name() + " is used under several names, which share its defaults");
            }
            read.put(folder, DataEdits.with(values, null, path.toArray(String[]::new)));
            edited.put(folder, read.get(folder));
        }
        Map<String, String> folders = chart.subchartFolders();
        for (Map.Entry<String, String> subchart : folders.entrySet()) {
            boolean global = path.get(0).equals("global");
            if (!subchart.getValue().isEmpty()
                    && path.size() > 1
                    && (global || path.get(0).equals(subchart.getKey()))) {
                remove(
                        chart.inside(subchart.getValue()),
                        folder + subchart.getValue(),
                        global ? path : path.subList(1, path.size()),
                        shared || (!global && Collections.frequency(folders.values(), subchart.getValue()) > 1));
            }
        }
    }
}
