package dev.plinth.kubernetes.rookcephoperator.module;

import dev.plinth.core.manifest.Findings;
import dev.plinth.kubernetes.common.Chart;
import dev.plinth.kubernetes.rookcephoperator.KubernetesRookCephOperatorSpec;

/** What the rules of a KubernetesRookCephOperator cannot state. */
public final class Checks {
    private Checks() {}

    public static void run(KubernetesRookCephOperatorSpec spec, Findings findings) {
        Chart.checkReleaseName(findings);
        if (findings.manifest().name().equals(RookValues.DRIVERS_CHART) && RookValues.needsDriversChart(spec)) {
            findings.error("metadata.name", "the drivers' own release has this name", "Choose another.");
        }
    }
}
