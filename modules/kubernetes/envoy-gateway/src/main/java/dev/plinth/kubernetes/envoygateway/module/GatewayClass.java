package dev.plinth.kubernetes.envoygateway.module;

import com.pulumi.resources.Resource;
import dev.plinth.kubernetes.common.Site;
import dev.plinth.kubernetes.common.gateway.GatewayApi;
import dev.plinth.kubernetes.common.release.OwnObject;
import dev.plinth.kubernetes.envoygateway.Locals;
import java.util.Map;

/** The GatewayClass, and the EnvoyProxy of the same name that holds its settings. */
record GatewayClass(Site site, Locals locals) {
    /** Both go before the release, whose controller must remove the class's finalizer. */
    void create(Resource release) {
        String name = locals.spec().getGatewayClassName();
        Resource proxy = OwnObject.namespaced(Names.API_VERSION, "EnvoyProxy", name)
                .with("spec", ProxySettings.of(locals))
                .registerForQuickDeletion("proxy", site, locals, site.options(release));
        OwnObject.clusterWide(GatewayApi.API_VERSION, "GatewayClass", name)
                .with("spec.controllerName", Names.CONTROLLER)
                .with(
                        "spec.parametersRef",
                        Map.of("group", Names.GROUP, "kind", "EnvoyProxy", "name", name, "namespace", site.namespace()))
                .registerForQuickDeletion("gateway-class", site, locals, site.options(proxy));
    }
}
