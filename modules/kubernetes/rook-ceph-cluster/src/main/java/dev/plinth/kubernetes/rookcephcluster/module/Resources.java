package dev.plinth.kubernetes.rookcephcluster.module;

import com.pulumi.core.Output;
import com.pulumi.resources.Resource;
import dev.plinth.kubernetes.common.Chart;
import dev.plinth.kubernetes.common.HelmRelease;
import dev.plinth.kubernetes.common.HelmValues;
import dev.plinth.kubernetes.common.Placement;
import dev.plinth.kubernetes.common.PodSecurity;
import dev.plinth.kubernetes.common.Site;
import dev.plinth.kubernetes.rookcephcluster.KubernetesRookCephClusterSpec;
import dev.plinth.kubernetes.rookcephcluster.Locals;
import dev.plinth.kubernetes.rookcephcluster.Outputs;
import dev.plinth.runtime.ModuleContext;
import java.util.Optional;

/** The resources of a KubernetesRookCephCluster. */
public final class Resources {
    /** A removal waits for the operator to take the pools down. */
    private static final int TIMEOUT_SECONDS = 600;

    private static final int DASHBOARD_PORT = 8443;

    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        KubernetesRookCephClusterSpec spec = locals.spec();
        Placement placement = spec.getPlacement().toBuilder()
                .setCreateNamespace(spec.getPlacement().getCreateNamespace() && !sharesOperatorsNamespace(spec))
                .build();
        Site site = new Site(context, locals, placement, PodSecurity.PRIVILEGED);
        Resource[] after =
                spec.getEnableMonitoring() ? new Resource[] {MonitoringAccess.grant(site, locals)} : new Resource[0];
        HelmValues values = ClusterValues.of(locals, site.namespace());
        site.install(
                "cluster",
                new HelmRelease(locals.name(), Chart.of(context, locals), values, TIMEOUT_SECONDS, Optional.empty()),
                after);

        boolean dashboard = spec.getEnableDashboard();
        return Outputs.builder()
                .namespace(site.namespace())
                .helmReleaseName(locals.name())
                .cephClusterName(locals.name())
                .blockPoolNames(Store.names(Store.blockPools(spec)))
                .blockStorageClassNames(Store.classNames(Store.blockPools(spec)))
                .filesystemNames(Store.names(Store.filesystems(spec)))
                .filesystemStorageClassNames(Store.classNames(Store.filesystems(spec)))
                .objectStoreNames(Store.names(Store.objectStores(spec)))
                .objectStorageClassNames(Store.classNames(Store.objectStores(spec)))
                .dashboardPortForwardCommand(
                        kubectl(dashboard, site, "port-forward service/rook-ceph-mgr-dashboard " + DASHBOARD_PORT))
                .dashboardUrl(dashboard ? "https://localhost:" + DASHBOARD_PORT : "")
                .dashboardPasswordCommand(kubectl(
                        dashboard,
                        site,
                        "get secret rook-ceph-dashboard-password -o jsonpath='{.data.password}' | base64 -d"))
                .toolboxExecCommand(
                        kubectl(spec.getEnableToolbox(), site, "exec -it deployment/rook-ceph-tools -- bash"));
    }

    /** That namespace exists already, and deleting it would take the operator away. */
    static boolean sharesOperatorsNamespace(KubernetesRookCephClusterSpec spec) {
        return spec.getPlacement().getNamespace().equals(spec.getOperatorNamespace());
    }

    private static Output<String> kubectl(boolean available, Site site, String arguments) {
        return available
                ? site.namespace().applyValue(namespace -> "kubectl -n " + namespace + " " + arguments)
                : Output.of("");
    }
}
