package dev.plinth.kubernetes.rookcephoperator.module;

import com.pulumi.core.Output;
import dev.plinth.core.schema.Versions;
import dev.plinth.kubernetes.common.HelmValues;
import dev.plinth.kubernetes.rookcephoperator.KubernetesRookCephOperatorSpec;
import dev.plinth.kubernetes.rookcephoperator.KubernetesRookCephOperatorSpec.Csi;
import java.util.Map;

/** Maps the spec to Helm values. The charts ignore a key that they do not know, so each goes only where it exists. */
final class RookValues {
    static final String DRIVERS_CHART = "ceph-csi-drivers";

    private RookValues() {}

    static boolean needsDriversChart(KubernetesRookCephOperatorSpec spec) {
        return !runsDriversItself(spec) && !spec.getCsi().getDisableCsiDriver();
    }

    static HelmValues operator(KubernetesRookCephOperatorSpec spec) {
        HelmValues values = new HelmValues()
                .set("crds.enabled", spec.getCrdsEnabled())
                .setResources("resources", spec.getContainer().getResources());
        if (!runsDriversItself(spec)) {
            return values;
        }
        Csi csi = spec.getCsi();
        if (!Versions.isLower(spec.getOperatorVersion(), "1.14")) {
            // The chart has this one as text.
            values.set("csi.disableCsiDriver", Boolean.toString(csi.getDisableCsiDriver()));
        }
        return values.set("csi.enableRbdDriver", csi.getEnableRbdDriver())
                .set("csi.enableCephfsDriver", csi.getEnableCephfsDriver())
                .set("csi.enableCSIHostNetwork", csi.getEnableCsiHostNetwork())
                .set("csi.provisionerReplicas", csi.getProvisionerReplicas())
                .set("csi.csiAddons.enabled", csi.getEnableCsiAddons())
                .set("csi.nfs.enabled", csi.getEnableNfsDriver());
    }

    /** The drivers chart's own defaults do not work with Rook. */
    static HelmValues drivers(Csi csi, Output<String> namespace) {
        HelmValues values = new HelmValues()
                .set("operatorConfig.namespace", namespace)
                .set("operatorConfig.driverSpecDefaults.imageSet.name", "rook-csi-operator-image-set-configmap")
                .set("operatorConfig.driverSpecDefaults.nodePlugin.priorityClassName", "system-node-critical")
                .set("operatorConfig.driverSpecDefaults.controllerPlugin.priorityClassName", "system-cluster-critical");
        Map.of(
                        "rbd",
                        csi.getEnableRbdDriver(),
                        "cephfs",
                        csi.getEnableCephfsDriver(),
                        "nfs",
                        csi.getEnableNfsDriver(),
                        "nvmeof",
                        false)
                .forEach((driver, enabled) -> values.set("drivers." + driver + ".enabled", enabled)
                        .set(
                                "drivers." + driver + ".name",
                                namespace.applyValue(name -> name + "." + driver + ".csi.ceph.com"))
                        // The chart writes these on each driver, where they win over the operator's defaults.
                        .set("drivers." + driver + ".deployCsiAddons", csi.getEnableCsiAddons())
                        .set("drivers." + driver + ".controllerPlugin.hostNetwork", csi.getEnableCsiHostNetwork())
                        .set("drivers." + driver + ".controllerPlugin.replicas", csi.getProvisionerReplicas()));
        return values;
    }

    private static boolean runsDriversItself(KubernetesRookCephOperatorSpec spec) {
        return Versions.isLower(spec.getOperatorVersion(), "1.20");
    }
}
