package dev.plinth.kubernetes.hostpathprovisioner.module;

import com.pulumi.resources.Resource;
import dev.plinth.core.syntax.Json;
import dev.plinth.kubernetes.common.PodSecurity;
import dev.plinth.kubernetes.common.release.Installation;
import dev.plinth.kubernetes.common.release.Layout;
import dev.plinth.kubernetes.common.release.Nodes;
import dev.plinth.kubernetes.common.release.OwnObject;
import dev.plinth.kubernetes.hostpathprovisioner.KubernetesHostpathProvisionerSpec;
import dev.plinth.kubernetes.hostpathprovisioner.Locals;
import dev.plinth.kubernetes.hostpathprovisioner.Outputs;
import dev.plinth.runtime.ModuleContext;
import java.util.List;
import java.util.Map;

/** The resources of a KubernetesHostpathProvisioner. */
public final class Resources {
    private static final Layout LAYOUT = new Layout(
            "hostpath-provisioner",
            "Deployment.apps/hostpath-provisioner-operator",
            "hostpathprovisioners.hostpathprovisioner.kubevirt.io");

    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        KubernetesHostpathProvisionerSpec spec = locals.spec();
        String tag = locals.release().tag();
        Installation installation = Installation.ofOperator(
                context, locals, spec.getSetup(), LAYOUT, PodSecurity.PRIVILEGED, OwnImages.pinnedTo(tag));

        Resource provisioner = installation.add(OwnObject.clusterWide(
                        "hostpathprovisioner.kubevirt.io/v1beta1", "HostPathProvisioner", "hostpath-provisioner")
                .with("spec.imagePullPolicy", "IfNotPresent")
                .with("spec.storagePools", List.of(Json.object("name", spec.getPoolName(), "path", spec.getHostpath())))
                .with("spec.workload", Nodes.of(spec.getWorkloads()))
                .awaited(spec.getSetup(), Map.of()));

        installation.add(
                OwnObject.clusterWide("storage.k8s.io/v1", "StorageClass", spec.getStorageClassName())
                        .annotated(
                                "storageclass.kubernetes.io/is-default-class",
                                Boolean.toString(spec.getDefaultStorageClass()))
                        .with("provisioner", "kubevirt.io.hostpath-provisioner")
                        .with("parameters.storagePool", spec.getPoolName())
                        .with("reclaimPolicy", spec.getReclaimPolicy())
                        .with("volumeBindingMode", spec.getVolumeBindingMode()),
                // The provider does not know that these cannot be updated. Volumes outlive their class.
                installation
                        .options(provisioner)
                        .replaceOnChanges("reclaimPolicy", "volumeBindingMode")
                        .deleteBeforeReplace(true));

        return Outputs.builder()
                .namespace(installation.site().namespace())
                .version(tag)
                .storageClassName(spec.getStorageClassName());
    }
}
