package dev.plinth.kubernetes.certmanager.module;

import com.pulumi.resources.CustomResource;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.Resource;
import dev.plinth.kubernetes.certmanager.Locals;
import dev.plinth.kubernetes.common.Site;
import dev.plinth.runtime.Inputs;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Registers objects after the release, which brings their CRDs and their controller. They are removed before it. */
record Registrar(Site site, Locals locals, Resource release) {
    static final String WAIT_FOR = "pulumi.com/waitFor";
    static final Map<String, String> WHEN_READY = Map.of(WAIT_FOR, "condition=Ready");

    Resource clusterIssuer(
            String role, String name, Map<String, String> annotations, Map<String, ?> spec, Resource... after) {
        return custom("ClusterIssuer", role, metadata(name, annotations), spec, after);
    }

    Resource certificate(String role, String name, Map<String, ?> spec, Resource... after) {
        Map<String, Object> metadata = metadata(name, WHEN_READY);
        metadata.put("namespace", site.namespace());
        return custom("Certificate", role, metadata, spec, after);
    }

    /** For an object outside any namespace. */
    Map<String, Object> metadata(String name, Map<String, ?> annotations) {
        Map<String, Object> all = new TreeMap<>(locals.annotations());
        all.putAll(annotations);
        // A foreground deletion waits until the garbage collector has discovered the CRD.
        all.put("pulumi.com/deletionPropagationPolicy", "background");
        return new TreeMap<>(Map.of("name", name, "labels", locals.labels(), "annotations", all));
    }

    CustomResourceOptions.Builder options(Resource... after) {
        return site.options(Stream.concat(Stream.of(release), Stream.of(after)).toArray(Resource[]::new));
    }

    private Resource custom(
            String kind, String role, Map<String, Object> metadata, Map<String, ?> spec, Resource... after) {
        return new CustomResource(
                "kubernetes:cert-manager.io/v1:" + kind,
                locals.resourceName(role),
                Inputs.of(Map.of("apiVersion", "cert-manager.io/v1", "kind", kind, "metadata", metadata, "spec", spec)),
                options(after).build());
    }
}
