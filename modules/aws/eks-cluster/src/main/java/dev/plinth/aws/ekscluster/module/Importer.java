package dev.plinth.aws.ekscluster.module;

import dev.plinth.aws.common.AwsImport;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a cluster that exists, from its name. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        AwsImport aws = AwsImport.of(context);
        Map<String, @Nullable Object> cluster = aws.read("aws:eks/cluster:Cluster");
        noteWhatIsLeft(context, cluster);
        boolean isPublic = Boolean.TRUE.equals(Data.at(cluster, "vpcConfig", "endpointPublicAccess"));
        List<?> allowed = Data.listAt(cluster, "vpcConfig", "publicAccessCidrs");
        return aws.spec(
                "clusterName", cluster.get("name"),
                "version", cluster.get("version"),
                "clusterRoleArn", cluster.get("roleArn"),
                "subnetIds", Data.at(cluster, "vpcConfig", "subnetIds"),
                "disablePublicEndpoint", !isPublic,
                "publicAccessCidrs", isPublic && !allowed.equals(Resources.EVERYWHERE) ? allowed : null,
                "enableControlPlaneLogs",
                        !Data.listAt(cluster, "enabledClusterLogTypes").isEmpty(),
                "kmsKeyArn", Data.at(cluster, "encryptionConfig", "provider", "keyArn"),
                "authenticationMode", Data.at(cluster, "accessConfig", "authenticationMode"));
    }

    private static void noteWhatIsLeft(ImportContext context, Map<String, @Nullable Object> cluster) {
        context.note("Its access entries and add-ons stay as they are, and are not in this manifest."
                + " Import each node group as an AwsEksNodeGroup.");
        if (!Boolean.TRUE.equals(Data.at(cluster, "vpcConfig", "endpointPrivateAccess"))) {
            context.note("Adopting it turns its private endpoint on. Clients in the VPC then need a way through the"
                    + " cluster's security group.");
        }
        List<?> logs = Data.listAt(cluster, "enabledClusterLogTypes");
        if (!logs.isEmpty() && !logs.containsAll(Resources.LOGS)) {
            context.note("It sends only the logs " + logs + ". Adopting it turns on all five.");
        }
        List<?> groups = Data.listAt(cluster, "vpcConfig", "securityGroupIds");
        if (!groups.isEmpty()) {
            context.note("The kind cannot express its additional security groups " + groups
                    + ". Adopting it takes them off the control plane.");
        }
        for (String setting : List.of("computeConfig", "outpostConfig", "remoteNetworkConfig", "zonalShiftConfig")) {
            Map<String, @Nullable Object> block = Data.mapAt(cluster, setting);
            if (!block.isEmpty() && !Boolean.FALSE.equals(block.get("enabled"))) {
                context.note("The kind cannot express its " + setting + ". The preview shows whether that stays.");
            }
        }
    }
}
