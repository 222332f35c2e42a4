package dev.plinth.kubernetes.common.helm;

import dev.plinth.core.syntax.Json;
import dev.plinth.kubernetes.common.ApiServer;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What Helm has recorded of a release, for an importer. {@code values} are those that it was given, with their secrets. */
public record InstalledRelease(String chart, String version, Map<String, @Nullable Object> values) {
    public static Optional<InstalledRelease> find(ApiServer cluster, String namespace, String name) throws IOException {
        return ReleaseRecord.current(cluster, new ReleaseInputs(Json.object("namespace", namespace, "name", name)))
                .map(record -> new InstalledRelease(record.chartName(), record.chartVersion(), record.values()));
    }

    @Override
    public String toString() {
        return chart + " " + version;
    }
}
