package dev.plinth.kubernetes.deployment.module;

import dev.plinth.core.kind.Verdicts;
import dev.plinth.kubernetes.common.pods.PodChanges;
import dev.plinth.kubernetes.deployment.KubernetesDeploymentSpec;

/** Guards the claims and the load balancer of a deployment, and says when its pods restart. */
public final class ChangeChecks {
    private ChangeChecks() {}

    public static void run(KubernetesDeploymentSpec before, KubernetesDeploymentSpec after, Verdicts verdicts) {
        PodChanges pods =
                new PodChanges(name -> Checks.workload(name, before), name -> Checks.workload(name, after), verdicts);
        pods.guardServing(before.getServing(), after.getServing());
        pods.noteNewPods("the pods restart", !before.getVersion().equals(after.getVersion()));
    }
}
