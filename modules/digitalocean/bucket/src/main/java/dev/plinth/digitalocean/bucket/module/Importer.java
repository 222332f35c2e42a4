package dev.plinth.digitalocean.bucket.module;

import dev.plinth.core.syntax.Data;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.SpacesBucket;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a bucket that exists, from {@code REGION,NAME}. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        if (!context.id().matches("[a-z0-9]+,[^,]+")) {
            throw new IOException("a bucket's id is its region and its name, as in fra1,example-uploads");
        }
        Map<String, @Nullable Object> bucket = DigitalOcean.readInSpaces(context, SpacesBucket.TYPE);
        if (context.given("accessControl").isEmpty()) {
            context.note("The provider cannot read who may list the bucket, and adoption makes that private."
                    + " If anyone must be able to, add accessControl: PUBLIC_READ.");
        }
        if (!Data.listAt(bucket, "lifecycleRules").isEmpty()) {
            context.note("Left as they are, and not in this manifest: its lifecycle rules.");
        }
        return ImportContext.withoutDefaults(
                "bucketName", bucket.get("name"),
                "region", bucket.get("region"),
                "versioningEnabled", Data.at(bucket, "versioning", "enabled"));
    }
}
