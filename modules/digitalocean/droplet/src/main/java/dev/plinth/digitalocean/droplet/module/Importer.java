package dev.plinth.digitalocean.droplet.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.Droplet;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a droplet that exists, from its number. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        if (!context.id().matches("[0-9]+")) {
            throw new IOException("a droplet's id is a number, which `doctl compute droplet list` shows");
        }
        Map<String, @Nullable Object> droplet = DigitalOcean.read(context, Droplet.TYPE);
        context.note("DigitalOcean does not give back sshKeys and userData. Add them before you adopt it:"
                + " they are then taken as true, while adding one later replaces the droplet.");
        if (Boolean.TRUE.equals(droplet.get("backups"))) {
            context.note("Left as it is, and not in this manifest: the schedule of its backups.");
        }
        return withoutDefaults(
                "dropletName", droplet.get("name"),
                "region", droplet.get("region"),
                "size", droplet.get("size"),
                "image", droplet.get("image"),
                "vpc", droplet.get("vpcUuid"),
                "disablePublicNetworking", Boolean.FALSE.equals(droplet.get("publicNetworking")),
                "enableIpv6", droplet.get("ipv6"),
                "enableBackups", droplet.get("backups"),
                "disableMonitoring", !Boolean.TRUE.equals(droplet.get("monitoring")),
                "volumeIds", droplet.get("volumeIds"),
                "tags", droplet.get("tags"));
    }
}
