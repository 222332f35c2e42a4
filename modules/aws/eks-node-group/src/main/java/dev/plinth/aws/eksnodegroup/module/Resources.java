package dev.plinth.aws.eksnodegroup.module;

import com.google.common.base.Ascii;
import com.pulumi.aws.eks.Addon;
import com.pulumi.aws.eks.AddonArgs;
import com.pulumi.aws.eks.NodeGroup;
import com.pulumi.aws.eks.NodeGroupArgs;
import com.pulumi.aws.eks.inputs.NodeGroupRemoteAccessArgs;
import com.pulumi.aws.eks.inputs.NodeGroupScalingConfigArgs;
import com.pulumi.aws.eks.inputs.NodeGroupTaintArgs;
import com.pulumi.core.Output;
import com.pulumi.resources.CustomResourceOptions;
import dev.plinth.aws.common.AwsSite;
import dev.plinth.aws.eksnodegroup.AwsEksNodeGroupSpec;
import dev.plinth.aws.eksnodegroup.Locals;
import dev.plinth.aws.eksnodegroup.Outputs;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.v1.StringOrRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The resources of an AwsEksNodeGroup. */
public final class Resources {
    /** The provider adds 26 characters, and a name may have 63. */
    private static final int LONGEST_STEM = 36;

    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        AwsEksNodeGroupSpec spec = locals.spec();
        AwsSite site = AwsSite.of(context, locals, spec.getBasics());
        NodeGroup group = new NodeGroup(site.name("node-group"), groupArgs(site, spec), groupOptions(site, spec));
        for (AwsEksNodeGroupSpec.Addon addon : spec.getAddonsList()) {
            new Addon(site.name("addon-" + addon.getName()), addonArgs(site, spec, addon), site.options(group));
        }
        return Outputs.builder()
                .nodegroupName(group.nodeGroupName())
                .asgName(group.resources()
                        .applyValue(made -> made.stream()
                                .flatMap(each -> each.autoscalingGroups().stream())
                                .flatMap(scaler -> scaler.name().stream())
                                .findFirst()
                                .orElse("")))
                .remoteAccessSgId(group.resources()
                        .applyValue(made -> made.stream()
                                .flatMap(each -> each.remoteAccessSecurityGroupId().stream())
                                .findFirst()
                                .orElse("")))
                .instanceProfileArn(Output.of(""));
    }

    private static NodeGroupArgs groupArgs(AwsSite site, AwsEksNodeGroupSpec spec) {
        Output<String> cluster = site.locals().resolve(spec.getClusterName());
        NodeGroupArgs.Builder args = NodeGroupArgs.builder()
                .clusterName(cluster)
                .nodeRoleArn(site.locals().resolve(spec.getNodeRoleArn()))
                .subnetIds(asSet(site, spec.getSubnetIdsList()))
                .instanceTypes(spec.getInstanceType())
                .capacityType(spec.getCapacityType().name().toUpperCase(Locale.ROOT))
                .scalingConfig(NodeGroupScalingConfigArgs.builder()
                        .minSize(spec.getScaling().getMinSize())
                        .maxSize(spec.getScaling().getMaxSize())
                        .desiredSize(
                                spec.getScaling().hasDesiredSize()
                                        ? spec.getScaling().getDesiredSize()
                                        : spec.getScaling().getMinSize())
                        .build())
                .labels(spec.getLabelsMap())
                .taints(spec.getTaintsList().stream().map(Resources::taintArgs).toList())
                .tags(site.tags());
        if (spec.getNodeGroupName().isEmpty()) {
            args.nodeGroupNamePrefix(Ascii.truncate(site.locals().name(), LONGEST_STEM, "") + "-");
        } else {
            args.nodeGroupName(spec.getNodeGroupName());
        }
        Nodes.imageOf(spec).ifPresent(args::amiType);
        if (spec.getDiskSizeGb() > 0) {
            args.diskSize(spec.getDiskSizeGb());
        }
        if (!spec.getVersion().isEmpty()) {
            args.version(spec.getVersion());
        }
        if (!spec.getSshKeyName().isEmpty()) {
            // With no source, EKS opens port 22 to the internet.
            args.remoteAccess(NodeGroupRemoteAccessArgs.builder()
                    .ec2SshKey(spec.getSshKeyName())
                    .sourceSecurityGroupIds(
                            spec.getSshSourceSecurityGroupIdsCount() > 0
                                    ? asSet(site, spec.getSshSourceSecurityGroupIdsList())
                                    : ClusterSecurityGroup.of(site, cluster).applyValue(List::of))
                    .build());
        }
        return args.build();
    }

    private static CustomResourceOptions groupOptions(AwsSite site, AwsEksNodeGroupSpec spec) {
        boolean hasFixedName = !spec.getNodeGroupName().isEmpty();
        List<String> ignored = new ArrayList<>();
        if (!hasFixedName) {
            // So that renaming the manifest keeps the nodes.
            ignored.add("nodeGroupNamePrefix");
        }
        if (leavesCountToAutoscaler(site.context(), spec.getScaling())) {
            ignored.add("scalingConfig.desiredSize");
        }
        return site.context()
                .options(site.provider())
                .ignoreChanges(ignored)
                .deleteBeforeReplace(hasFixedName)
                .build();
    }

    /** Unless the size is fixed, or this very run gives a new one. A new minSize alone must not take nodes away. */
    private static boolean leavesCountToAutoscaler(ModuleContext context, AwsEksNodeGroupSpec.Scaling scaling) {
        return scaling.getMinSize() < scaling.getMaxSize()
                && context.deployedManifest()
                        .map(before -> !scaling.hasDesiredSize()
                                || (Data.at(before, "spec", "scaling", "desiredSize") instanceof Number size
                                        && size.intValue() == scaling.getDesiredSize()))
                        .orElse(true);
    }

    private static NodeGroupTaintArgs taintArgs(AwsEksNodeGroupSpec.Taint taint) {
        NodeGroupTaintArgs.Builder args =
                NodeGroupTaintArgs.builder().key(taint.getKey()).effect(Nodes.EFFECT_AT_EKS.convert(taint.getEffect()));
        return (taint.getValue().isEmpty() ? args : args.value(taint.getValue())).build();
    }

    private static AddonArgs addonArgs(AwsSite site, AwsEksNodeGroupSpec spec, AwsEksNodeGroupSpec.Addon addon) {
        AddonArgs.Builder args = AddonArgs.builder()
                .clusterName(site.locals().resolve(spec.getClusterName()))
                .addonName(addon.getName())
                // Every cluster starts with unmanaged copies of some.
                .resolveConflictsOnCreate("OVERWRITE")
                .resolveConflictsOnUpdate("OVERWRITE")
                // The cluster's DNS, network and volumes must outlast any one node group.
                .preserve(true)
                .tags(site.tags());
        if (!addon.getVersion().isEmpty()) {
            args.addonVersion(addon.getVersion());
        }
        if (addon.hasRoleArn()) {
            args.serviceAccountRoleArn(site.locals().resolve(addon.getRoleArn()));
        }
        if (addon.hasConfiguration()) {
            args.configurationValues(Json.compact(Data.of(addon.getConfiguration())));
        }
        return args.build();
    }

    /** Sorted, so that another order in the manifest changes nothing. */
    private static Output<List<String>> asSet(AwsSite site, List<StringOrRef> ids) {
        return Output.all(ids.stream().map(site.locals()::resolve).toList())
                .applyValue(known -> known.stream().sorted().toList());
    }
}
