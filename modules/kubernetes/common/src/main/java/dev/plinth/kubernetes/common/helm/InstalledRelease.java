package dev.plinth.kubernetes.common.helm;

import dev.plinth.core.syntax.Json;
import dev.plinth.kubernetes.common.ApiServer;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What Helm has recorded of a release, for an importer. {@code values} are those that it was given, with their secrets. */
public record InstalledRelease(String chart, String version, Map<String, @Nullable Object> values) {
    /** The context's id is {@code NAMESPACE/NAME}. */
    public static InstalledRelease read(ImportContext context) throws IOException {
        if (!context.id().matches("[a-z0-9.-]+/[a-z0-9.-]+")) {
            throw new IOException("a release's id is NAMESPACE/NAME");
        }
        String[] id = context.id().split("/", -1);
        try (ApiServer cluster = ApiServer.of(context)) {
            return ReleaseRecord.current(cluster, new ReleaseInputs(Json.object("namespace", id[0], "name", id[1])))
                    .map(record -> new InstalledRelease(record.chartName(), record.chartVersion(), record.values()))
                    .orElseThrow(() -> new IOException(
                            "the cluster has no such release; `helm list --all-namespaces` lists them"));
        }
    }

    @Override
    public String toString() {
        return chart + " " + version;
    }
}
