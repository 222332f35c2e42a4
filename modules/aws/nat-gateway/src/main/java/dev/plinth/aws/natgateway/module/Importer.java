package dev.plinth.aws.natgateway.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a NAT gateway that exists, from its id. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> gateway = aws.read("aws:ec2/natGateway:NatGateway");
        boolean isPrivate = "private".equals(gateway.get("connectivityType"));
        // What AWS chose stays without being named. Only a private gateway would lose its further addresses.
        return aws.spec(
                "connectivityType", isPrivate ? "private" : null,
                "subnetId", gateway.get("subnetId"),
                "allocationId", gateway.get("allocationId"),
                "secondaryAllocationIds", gateway.get("secondaryAllocationIds"),
                "secondaryPrivateIpAddresses", isPrivate ? gateway.get("secondaryPrivateIpAddresses") : null);
    }
}
