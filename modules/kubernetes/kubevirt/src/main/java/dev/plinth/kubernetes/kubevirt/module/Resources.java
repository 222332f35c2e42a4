package dev.plinth.kubernetes.kubevirt.module;

import dev.plinth.kubernetes.common.PodSecurity;
import dev.plinth.kubernetes.common.release.Installation;
import dev.plinth.kubernetes.common.release.Layout;
import dev.plinth.kubernetes.common.release.Nodes;
import dev.plinth.kubernetes.common.release.OwnObject;
import dev.plinth.kubernetes.common.release.PodEdit;
import dev.plinth.kubernetes.kubevirt.KubernetesKubeVirtSpec;
import dev.plinth.kubernetes.kubevirt.Locals;
import dev.plinth.kubernetes.kubevirt.Outputs;
import dev.plinth.runtime.ModuleContext;
import java.util.Map;

/** The resources of a KubernetesKubeVirt. */
public final class Resources {
    private static final Layout LAYOUT =
            new Layout("kubevirt", "Deployment.apps/virt-operator", "kubevirts.kubevirt.io");

    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        KubernetesKubeVirtSpec spec = locals.spec();
        String tag = locals.release().tag();
        Installation installation = Installation.ofOperator(
                context,
                locals,
                spec.getSetup(),
                LAYOUT,
                PodSecurity.PRIVILEGED,
                new PodEdit("require no control-plane node", ControlPlaneAffinity::lift),
                Nodes.edit(spec.getInfra()));

        installation.add(OwnObject.namespaced("kubevirt.io/v1", "KubeVirt", "kubevirt")
                .with("spec.uninstallStrategy", spec.getUninstallStrategy())
                .with("spec.configuration.developerConfiguration.useEmulation", spec.getUseEmulation())
                .with("spec.configuration.developerConfiguration.featureGates", spec.getFeatureGatesList())
                // Without a placement, the operator would require control-plane nodes for these pods.
                .with("spec.infra.nodePlacement", Nodes.of(spec.getInfra()))
                .with("spec.workloads.nodePlacement", Nodes.of(spec.getWorkloads()))
                // It stays available during an upgrade, so only its version shows that one has ended.
                .awaited(spec.getSetup(), Map.of("observedKubeVirtVersion", tag)));

        return Outputs.builder().namespace(installation.site().namespace()).version(tag);
    }
}
