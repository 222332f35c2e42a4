package dev.plinth.aws.elasticip.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of an elastic IP that exists, from its allocation id. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> address = aws.read("aws:ec2/eip:Eip");
        String pool = Data.textAt(address, "publicIpv4Pool");
        String group = Data.textAt(address, "networkBorderGroup");
        boolean isOwn = !pool.isEmpty() && !pool.equals("amazon");
        if (!Data.textAt(address, "associationId").isEmpty()) {
            context.note("Left as it is, and not in this manifest: its use by "
                    + Data.textAt(address, "networkInterface") + ".");
        }
        return aws.spec(
                "publicIpv4Pool", isOwn ? pool : null,
                "address", isOwn ? address.get("publicIp") : null,
                "networkBorderGroup", group.equals(aws.region()) ? null : group);
    }
}
