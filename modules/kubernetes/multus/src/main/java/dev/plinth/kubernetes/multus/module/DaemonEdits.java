package dev.plinth.kubernetes.multus.module;

import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Json;
import dev.plinth.kubernetes.common.release.PodEdit;
import dev.plinth.kubernetes.multus.KubernetesMultusSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the release's DaemonSet is changed. */
final class DaemonEdits {
    private static final String IMAGE = "multus-cni";
    private static final String NETNS = "/run/netns";

    private DaemonEdits() {}

    static PodEdit[] of(KubernetesMultusSpec spec, String tag) {
        // The file names the branch's image at every tag.
        String imageTag = (tag.equals("master") ? "snapshot" : tag) + "-thick";
        List<PodEdit> edits = new ArrayList<>();
        edits.add(new PodEdit("pin the image " + IMAGE + " to " + imageTag, pods -> {
            pods.pin("containers", IMAGE, imageTag);
            pods.pin("initContainers", IMAGE, imageTag);
        }));
        if (!spec.getNetnsPath().equals(NETNS)) {
            edits.add(new PodEdit(
                    "take network namespaces from " + spec.getNetnsPath(),
                    pods -> pods.moveHostPath(NETNS, spec.getNetnsPath())));
        }
        if (spec.hasResources()) {
            Map<String, @Nullable Object> resources = Values.toData(spec.getResources());
            edits.add(new PodEdit(
                    "set resources to " + Json.compact(resources),
                    pods -> pods.editContainers(
                            "containers", IMAGE, container -> container.put("resources", resources))));
        }
        return edits.toArray(PodEdit[]::new);
    }
}
