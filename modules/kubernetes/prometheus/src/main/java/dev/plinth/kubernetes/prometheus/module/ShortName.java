package dev.plinth.kubernetes.prometheus.module;

import com.pulumi.core.Output;
import com.pulumi.kubernetes.core.v1.Service;
import com.pulumi.kubernetes.core.v1.ServiceArgs;
import com.pulumi.kubernetes.core.v1.inputs.ServicePortArgs;
import com.pulumi.kubernetes.core.v1.inputs.ServiceSpecArgs;
import com.pulumi.resources.Resource;
import dev.plinth.kubernetes.common.Site;
import dev.plinth.kubernetes.prometheus.Locals;
import java.util.Map;
import java.util.TreeMap;

/** The Services that give each server a short name, beside the chart's long one. */
enum ShortName {
    PROMETHEUS("prometheus", 9090, 9090, "operator.prometheus.io/name", Resources.RELEASE + "-prometheus"),
    ALERTMANAGER("alertmanager", 9093, 9093, "alertmanager", Resources.RELEASE + "-alertmanager"),
    GRAFANA("grafana", 80, 3000, "app.kubernetes.io/instance", Resources.RELEASE);

    private final String server;
    private final int port;
    private final int podPort;
    private final String instanceLabel;
    private final String instance;

    ShortName(String server, int port, int podPort, String instanceLabel, String instance) {
        this.server = server;
        this.port = port;
        this.podPort = podPort;
        this.instanceLabel = instanceLabel;
        this.instance = instance;
    }

    /** Gives the Service's address. */
    Output<String> create(Site site, Locals locals, Resource release) {
        Map<String, String> annotations = new TreeMap<>(locals.annotations());
        // Pulumi would wait for pods behind it, and a user's values may turn that server off.
        annotations.put("pulumi.com/skipAwait", "true");
        var unused = new Service(
                locals.resourceName(server),
                ServiceArgs.builder()
                        .metadata(site.metadata(server).annotations(annotations).build())
                        .spec(ServiceSpecArgs.builder()
                                .selector(new TreeMap<>(
                                        Map.of("app.kubernetes.io/name", server, instanceLabel, instance)))
                                .ports(ServicePortArgs.builder()
                                        .name("http")
                                        .port(port)
                                        .targetPort(podPort)
                                        .build())
                                .build())
                        .build(),
                site.options(release).build());
        return site.namespace().applyValue(namespace -> "http://" + server + "." + namespace + ".svc:" + port);
    }
}
