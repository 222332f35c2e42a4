package dev.plinth.digitalocean.containerregistry.module;

import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.ContainerRegistries;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a registry that exists, from its name. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        Map<String, @Nullable Object> registry = DigitalOcean.read(context, ContainerRegistries.TYPE);
        return ImportContext.withoutDefaults(
                "name", registry.get("name"),
                "subscriptionTier", registry.get("subscriptionTierSlug"),
                "region", registry.get("region"));
    }
}
