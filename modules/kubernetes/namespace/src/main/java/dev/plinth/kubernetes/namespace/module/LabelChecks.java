package dev.plinth.kubernetes.namespace.module;

import dev.plinth.core.manifest.Findings;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.kubernetes.namespace.KubernetesNamespaceSpec;
import dev.plinth.v1.Metadata;
import java.util.Map;
import java.util.TreeMap;

/** Finds the labels and annotations that would be overwritten, or that would override a field. */
final class LabelChecks {
    private LabelChecks() {}

    static void run(KubernetesNamespaceSpec spec, Findings findings) {
        Metadata metadata = findings.manifest().metadata();
        Map<String, String> labels = new TreeMap<>(Switches.labels(spec));
        labels.put(Switches.NAME, spec.getName());
        check("labels", metadata.getLabelsMap(), spec.getLabelsMap(), labels, findings);
        Map<String, String> annotations = new TreeMap<>(Switches.annotations(spec));
        annotations.put("pulumi.com/deletionPropagationPolicy", "background");
        check("annotations", metadata.getAnnotationsMap(), spec.getAnnotationsMap(), annotations, findings);

        if (labels.containsKey(Switches.ISTIO_REVISION)
                && (spec.containsLabels(Switches.ISTIO_INJECTION)
                        || metadata.containsLabels(Switches.ISTIO_INJECTION))) {
            findings.error(
                    "spec.serviceMeshConfig.revisionTag",
                    "Istio ignores the revision of a namespace that has the label " + Switches.ISTIO_INJECTION,
                    "Remove that label.");
        }
    }

    private static void check(
            String field,
            Map<String, String> inMetadata,
            Map<String, String> inSpec,
            Map<String, String> fixed,
            Findings findings) {
        refuseOverwritten("metadata." + field, inMetadata, fixed, findings);
        refuseOverwritten("spec." + field, inSpec, fixed, findings);
        inMetadata.forEach((key, value) -> {
            if (!inSpec.getOrDefault(key, value).equals(value)) {
                findings.warning(
                        path("metadata." + field, key),
                        "on the namespace, the value in spec." + field + " replaces this one",
                        "Keep one of them.");
            }
        });
    }

    private static void refuseOverwritten(
            String field, Map<String, String> given, Map<String, String> fixed, Findings findings) {
        fixed.forEach((key, value) -> {
            if (!given.getOrDefault(key, value).equals(value)) {
                findings.error(
                        path(field, key),
                        key + " would be overwritten with '" + value + "'",
                        "Remove it, or change the field of the spec that sets it.");
            }
        });
    }

    private static String path(String field, String key) {
        return FieldPath.parse(field).key(key).toString();
    }
}
