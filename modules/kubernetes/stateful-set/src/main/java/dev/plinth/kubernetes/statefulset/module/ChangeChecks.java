package dev.plinth.kubernetes.statefulset.module;

import dev.plinth.core.kind.Verdicts;
import dev.plinth.kubernetes.common.pods.PodChanges;
import dev.plinth.kubernetes.statefulset.KubernetesStatefulSetSpec;
import java.util.List;

/** Guards a stateful set's volumes and its load balancer, and says when its pods restart. */
public final class ChangeChecks {
    private static final String DELETE = "Delete";
    private static final List<String> REPLACING = List.of(
            "spec.name",
            "spec.volumeClaimTemplates",
            "spec.podManagementPolicy",
            "spec.headlessServiceName",
            "spec.selector");

    private ChangeChecks() {}

    public static void run(KubernetesStatefulSetSpec before, KubernetesStatefulSetSpec after, Verdicts verdicts) {
        PodChanges pods =
                new PodChanges(name -> Checks.workload(name, before), name -> Checks.workload(name, after), verdicts);
        pods.guardServing(before.getServing(), after.getServing());
        if (!after.getUpdateStrategy().equals("OnDelete")) {
            pods.noteNewPods("the pods restart", false);
        }
        if (before.getVolumeClaimTemplatesCount() > 0) {
            verdicts.guard(
                    "spec.name",
                    "replaces the stateful set, whose pods would start on new, empty claims",
                    "Deploy a second manifest with the new name, and copy the data.");
        }
        guardRetention(before, after, verdicts);
        for (int i = 0;
                i < Math.min(before.getVolumeClaimTemplatesCount(), after.getVolumeClaimTemplatesCount());
                i++) {
            if (ClaimSize.canonical(before.getVolumeClaimTemplates(i).getSize())
                    .equals(ClaimSize.canonical(after.getVolumeClaimTemplates(i).getSize()))) {
                verdicts.allow("spec.volumeClaimTemplates[" + i + "].size");
            }
        }
    }

    /** These delete volumes only because of the retention policy. */
    private static void guardRetention(
            KubernetesStatefulSetSpec before, KubernetesStatefulSetSpec after, Verdicts verdicts) {
        if (after.getPersistentVolumeClaimRetentionPolicy().getWhenScaled().equals(DELETE)
                && after.getAvailability().getReplicas()
                        < before.getAvailability().getReplicas()) {
            verdicts.guard(
                    "spec.availability.replicas",
                    "deletes the volumes of the pods that go",
                    "First deploy persistentVolumeClaimRetentionPolicy.whenScaled: Retain.");
        }
        if (before.getPersistentVolumeClaimRetentionPolicy().getWhenDeleted().equals(DELETE)) {
            REPLACING.forEach(path -> verdicts.guard(
                    path,
                    "replaces the stateful set, and so deletes the volumes of all its pods",
                    "First deploy persistentVolumeClaimRetentionPolicy.whenDeleted: Retain."));
        }
    }
}
