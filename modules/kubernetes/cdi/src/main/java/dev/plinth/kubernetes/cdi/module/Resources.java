package dev.plinth.kubernetes.cdi.module;

import dev.plinth.kubernetes.cdi.KubernetesCdiSpec;
import dev.plinth.kubernetes.cdi.Locals;
import dev.plinth.kubernetes.cdi.Outputs;
import dev.plinth.kubernetes.common.NodePlacement;
import dev.plinth.kubernetes.common.release.Installation;
import dev.plinth.kubernetes.common.release.Layout;
import dev.plinth.kubernetes.common.release.Nodes;
import dev.plinth.kubernetes.common.release.OwnObject;
import dev.plinth.runtime.ModuleContext;
import java.util.Map;

/** The resources of a KubernetesCdi. */
public final class Resources {
    private static final Layout LAYOUT = new Layout("cdi", "Deployment.apps/cdi-operator", "cdis.cdi.kubevirt.io");

    /** The release's operator has this one, and its other components should go where it can. */
    private static final NodePlacement.Toleration ADD_ON_NODES = NodePlacement.Toleration.newBuilder()
            .setKey("CriticalAddonsOnly")
            .setOperator("Exists")
            .build();

    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        KubernetesCdiSpec spec = locals.spec();
        String tag = locals.release().tag();
        NodePlacement infra =
                spec.getInfra().toBuilder().addTolerations(ADD_ON_NODES).build();
        Installation installation =
                Installation.ofOperator(context, locals, spec.getSetup(), LAYOUT, Map.of(), Nodes.edit(infra));

        installation.add(OwnObject.clusterWide("cdi.kubevirt.io/v1beta1", "CDI", "cdi")
                .with("spec.uninstallStrategy", spec.getUninstallStrategy())
                .with("spec.imagePullPolicy", "IfNotPresent")
                .with("spec.config.featureGates", spec.getFeatureGatesList())
                .with("spec.config.scratchSpaceStorageClass", spec.getScratchSpaceStorageClass())
                .with("spec.infra", Nodes.of(infra))
                .with("spec.workload", Nodes.of(spec.getWorkloads()))
                // It stays available during an upgrade, so only its version shows that one has ended.
                .awaited(spec.getSetup(), Map.of("observedVersion", tag)));

        return Outputs.builder().namespace(installation.site().namespace()).version(tag);
    }
}
