package dev.plinth.digitalocean.volume.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.core.syntax.Data;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.Volume;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a volume that exists, from its UUID. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        Map<String, @Nullable Object> volume = DigitalOcean.read(context, Volume.TYPE);
        for (Object droplet : Data.listAt(volume, "dropletIds")) {
            context.note("It stays attached to the droplet " + Data.scalarText(droplet)
                    + ". A manifest for that droplet must have it in volumeIds.");
        }
        return withoutDefaults(
                "volumeName", volume.get("name"),
                "description", volume.get("description"),
                "region", volume.get("region"),
                "sizeGib", volume.get("size"),
                "filesystemType", volume.get("filesystemType"),
                "tags", volume.get("tags"));
    }
}
