package dev.plinth.kubernetes.rookcephoperator.module;

import com.pulumi.kubernetes.helm.v3.Release;
import dev.plinth.kubernetes.common.Chart;
import dev.plinth.kubernetes.common.HelmRelease;
import dev.plinth.kubernetes.common.Offline;
import dev.plinth.kubernetes.common.Site;
import dev.plinth.kubernetes.rookcephoperator.KubernetesRookCephOperatorSpec;
import dev.plinth.kubernetes.rookcephoperator.Locals;
import dev.plinth.kubernetes.rookcephoperator.Outputs;
import dev.plinth.runtime.ModuleContext;
import java.net.URI;

/** The resources of a KubernetesRookCephOperator. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        KubernetesRookCephOperatorSpec spec = locals.spec();
        Site site = new Site(context, locals, spec.getPlacement());

        Chart chart = Chart.of(context, locals);
        Release operator = site.install("operator", new HelmRelease(locals.name(), chart, RookValues.operator(spec)));

        if (RookValues.needsDriversChart(spec)) {
            Offline.check(
                    context,
                    "spec.driversChart.repository",
                    URI.create(spec.getDriversChart().getRepository()));
            Chart drivers = new Chart(
                    spec.getDriversChart().getRepository(),
                    RookValues.DRIVERS_CHART,
                    spec.getDriversChart().getVersion());
            site.install(
                    "csi-drivers",
                    new HelmRelease(drivers.name(), drivers, RookValues.drivers(spec.getCsi(), site.namespace())),
                    operator);
        }

        return Outputs.builder()
                .namespace(site.namespace())
                .helmReleaseName(locals.name())
                .webhookService("");
    }
}
