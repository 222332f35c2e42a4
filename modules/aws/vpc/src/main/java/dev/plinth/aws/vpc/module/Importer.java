package dev.plinth.aws.vpc.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a VPC that exists, from its id. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> vpc = aws.read("aws:ec2/vpc:Vpc");
        boolean generated = Boolean.TRUE.equals(vpc.get("assignGeneratedIpv6CidrBlock"));
        String ipv6 = Data.textAt(vpc, "ipv6CidrBlock");
        String group = Data.textAt(vpc, "ipv6CidrBlockNetworkBorderGroup");
        if (!generated && !ipv6.isEmpty()) {
            context.note("Left as it is, and not in this manifest: its IPv6 range " + ipv6
                    + ", which is not one of Amazon's.");
        }
        context.note("Its subnets, gateways and security groups are not in this manifest. Import each by itself.");
        Map<String, @Nullable Object> spec = aws.spec(
                "cidrBlock",
                vpc.get("cidrBlock"),
                "secondaryIpv4CidrBlocks",
                adoptSecondaryRanges(context, aws, Data.textAt(vpc, "cidrBlock")),
                "instanceTenancy",
                "default".equals(vpc.get("instanceTenancy")) ? null : vpc.get("instanceTenancy"),
                "enableNetworkAddressUsageMetrics",
                vpc.get("enableNetworkAddressUsageMetrics"),
                "assignGeneratedIpv6CidrBlock",
                generated,
                "ipv6CidrBlockNetworkBorderGroup",
                generated && !group.equals(aws.region()) ? group : null);
        // These are on unless the manifest says otherwise.
        Stream.of("enableDnsSupport", "enableDnsHostnames")
                .filter(setting -> !Boolean.TRUE.equals(vpc.get(setting)))
                .forEach(setting -> spec.put(setting, false));
        return spec;
    }

    private static List<String> adoptSecondaryRanges(ImportContext context, AwsImport aws, String first)
            throws IOException {
        List<String> ranges = new ArrayList<>();
        Object vpc = aws.call("aws:ec2/getVpc:getVpc", Map.of("id", context.id()));
        for (Object association : Data.listAt(vpc, "cidrBlockAssociations")) {
            String range = Data.textAt(association, "cidrBlock");
            if (!range.equals(first) && Data.textAt(association, "state").equals("associated")) {
                ranges.add(range);
                context.adopt("vpc", context.id());
                context.adopt(Resources.roleOf(range), Data.textAt(association, "associationId"));
            }
        }
        return ranges;
    }
}
