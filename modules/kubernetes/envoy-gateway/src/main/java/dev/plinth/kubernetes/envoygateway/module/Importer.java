package dev.plinth.kubernetes.envoygateway.module;

import static dev.plinth.runtime.ImportContext.withoutDefaults;

import dev.plinth.kubernetes.common.helm.ReleaseImport;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of an Envoy Gateway that Helm has installed, from its release's id {@code NAMESPACE/NAME}. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        return specOf(ReleaseImport.of(context, "gateway-helm"), context);
    }

    static Map<String, @Nullable Object> specOf(ReleaseImport release, ImportContext context) throws IOException {
        String controller = release.takeText(Names.CONTROLLER_KEY);
        if (!controller.isEmpty() && !controller.equals(Names.CONTROLLER)) {
            throw new IOException(
                    "its controller has another name than the chart's own; import it as a KubernetesHelmRelease");
        }
        Map<String, @Nullable Object> spec = release.spec();
        spec.putAll(withoutDefaults(
                "replicas", release.take(Names.REPLICAS_KEY), "resources", release.takeResources(Names.RESOURCES_KEY)));
        spec.put("createGatewayClass", false);
        context.note("Its GatewayClasses and EnvoyProxies are left as they are, and are not in this manifest."
                + " A KubernetesGatewayClass can adopt a class.");
        if (!Boolean.FALSE.equals(release.take(Names.CRDS_KEY))) {
            context.note("The release holds the Gateway API's upgrade policy, which an adoption may not delete."
                    + " First run `helm upgrade` with --reuse-values --set crds.enabled=false; the CRDs stay.");
        }
        release.noteTheRest();
        return spec;
    }
}
