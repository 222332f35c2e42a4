package dev.plinth.digitalocean.kubernetesnodepool.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.Pools;
import dev.plinth.digitalocean.common.sdk.KubernetesNodePool;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a node pool that exists, from its UUID. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        Map<String, @Nullable Object> pool = DigitalOcean.read(context, KubernetesNodePool.TYPE);
        context.note("Adopting it adds Plinth's labels to its nodes.");
        Map<String, @Nullable Object> spec =
                withoutDefaults("nodePoolName", pool.get("name"), "cluster", pool.get("clusterId"));
        spec.putAll(Pools.specOf(pool));
        return spec;
    }
}
