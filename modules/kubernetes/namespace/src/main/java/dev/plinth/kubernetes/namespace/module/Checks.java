package dev.plinth.kubernetes.namespace.module;

import dev.plinth.core.manifest.Findings;
import dev.plinth.kubernetes.namespace.KubernetesNamespaceSpec;

/** What the rules of a KubernetesNamespace cannot state. */
public final class Checks {
    private Checks() {}

    public static void run(KubernetesNamespaceSpec spec, Findings findings) {
        LabelChecks.run(spec, findings);
        if (spec.getResourceProfile().hasCustom()) {
            AmountChecks.run(spec.getResourceProfile().getCustom(), findings);
        }
    }
}
