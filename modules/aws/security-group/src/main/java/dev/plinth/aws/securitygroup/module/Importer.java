package dev.plinth.aws.securitygroup.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a security group that exists, from its id. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> group = aws.read("aws:ec2/securityGroup:SecurityGroup");
        if ("default".equals(group.get("name"))) {
            throw new IOException("this is its VPC's default group, which only AWS can create and delete");
        }
        context.note("This manifest has all its rules. One that another tool adds later is revoked after a refresh.");
        return aws.spec(
                "securityGroupName", group.get("name"),
                "vpcId", group.get("vpcId"),
                "description", group.get("description"),
                "ingress", rules(Data.listAt(group, "ingress"), "sourceSecurityGroupIds"),
                "egress", rules(Data.listAt(group, "egress"), "destinationSecurityGroupIds"));
    }

    private static List<Map<String, @Nullable Object>> rules(List<?> rules, String groupsField) {
        return rules.stream()
                .map(rule -> ImportContext.withoutDefaults(
                        "protocol",
                        Traffic.ALL.equals(Data.at(rule, "protocol")) ? "all" : Data.at(rule, "protocol"),
                        "fromPort",
                        Data.at(rule, "fromPort"),
                        "toPort",
                        Data.at(rule, "toPort"),
                        "ipv4Cidrs",
                        Data.at(rule, "cidrBlocks"),
                        "ipv6Cidrs",
                        Data.at(rule, "ipv6CidrBlocks"),
                        "prefixListIds",
                        Data.at(rule, "prefixListIds"),
                        groupsField,
                        Data.at(rule, "securityGroups"),
                        "selfReference",
                        Data.at(rule, "self"),
                        "description",
                        Data.at(rule, "description")))
                .toList();
    }
}
