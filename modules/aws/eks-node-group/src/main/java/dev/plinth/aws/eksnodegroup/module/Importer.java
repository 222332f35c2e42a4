package dev.plinth.aws.eksnodegroup.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a node group that exists, from {@code CLUSTER:GROUP}. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        if (!context.id().matches("[^:]+:[^:]+")) {
            throw new IOException("a node group's id is CLUSTER:GROUP, as in main:workers");
        }
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> group = aws.read("aws:eks/nodeGroup:NodeGroup");
        context.name(Data.textAt(group, "nodeGroupName"));
        noteWhatIsLeft(context, group);
        return aws.spec(
                "clusterName", group.get("clusterName"),
                "nodeGroupName", group.get("nodeGroupName"),
                "nodeRoleArn", group.get("nodeRoleArn"),
                "subnetIds", group.get("subnetIds"),
                "instanceType", Data.at(group, "instanceTypes", 0),
                "amiType", group.get("amiType"),
                "version", group.get("version"),
                "capacityType", Data.textAt(group, "capacityType").toLowerCase(Locale.ROOT),
                "diskSizeGb", group.get("diskSize"),
                "scaling",
                        Json.object(
                                "minSize", Data.at(group, "scalingConfig", "minSize"),
                                "maxSize", Data.at(group, "scalingConfig", "maxSize"),
                                "desiredSize", Data.at(group, "scalingConfig", "desiredSize")),
                "sshKeyName", Data.at(group, "remoteAccess", "ec2SshKey"),
                "sshSourceSecurityGroupIds", Data.at(group, "remoteAccess", "sourceSecurityGroupIds"),
                "labels", group.get("labels"),
                "taints",
                        Data.listAt(group, "taints").stream()
                                .map(Importer::taint)
                                .toList());
    }

    private static Map<String, @Nullable Object> taint(@Nullable Object taint) {
        return ImportContext.withoutDefaults(
                "key", Data.at(taint, "key"),
                "value", Data.at(taint, "value"),
                "effect", Nodes.EFFECT_AT_EKS.reverse().convert(Data.textAt(taint, "effect")));
    }

    private static void noteWhatIsLeft(ImportContext context, Map<String, @Nullable Object> group) {
        String refused = " Only a replacement would change that, so the group cannot be adopted.";
        if (!Data.mapAt(group, "launchTemplate").isEmpty()) {
            context.note("The kind cannot express its launch template." + refused);
        }
        List<?> types = Data.listAt(group, "instanceTypes");
        if (types.size() > 1) {
            context.note("It has the instance types " + types + ", and the kind takes one." + refused);
        }
        if (!Data.textAt(group, "remoteAccess", "ec2SshKey").isEmpty()
                && Data.listAt(group, "remoteAccess", "sourceSecurityGroupIds").isEmpty()) {
            context.note("Its SSH port is open to the internet, which the kind never allows." + refused);
        }
        context.note("The cluster's add-ons stay as they are, and are not in this manifest.");
    }
}
