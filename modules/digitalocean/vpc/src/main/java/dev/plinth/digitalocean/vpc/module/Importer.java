package dev.plinth.digitalocean.vpc.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.Vpc;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a VPC that exists, from its UUID. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        Map<String, @Nullable Object> vpc = DigitalOcean.read(context, Vpc.TYPE);
        if (Boolean.TRUE.equals(vpc.get("default"))) {
            context.note("It is its region's default VPC, which DigitalOcean does not let a destroy delete.");
        }
        return withoutDefaults(
                "vpcName",
                vpc.get("name"),
                "region",
                vpc.get("region"),
                "ipRangeCidr",
                vpc.get("ipRange"),
                "description",
                vpc.get("description"));
    }
}
