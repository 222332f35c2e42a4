package dev.plinth.kubernetes.common.release;

import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Json;
import dev.plinth.kubernetes.common.NodePlacement;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A choice of nodes, as pods and the KubeVirt family's custom resources write it. */
public final class Nodes {
    private Nodes() {}

    public static Map<String, @Nullable Object> of(NodePlacement placement) {
        Map<String, String> selector = new TreeMap<>(placement.getNodeSelectorMap());
        selector.putIfAbsent("kubernetes.io/os", "linux");
        Map<String, @Nullable Object> nodes = Json.object("nodeSelector", selector);
        if (placement.getTolerationsCount() > 0) {
            nodes.put(
                    "tolerations",
                    placement.getTolerationsList().stream().map(Values::toData).toList());
        }
        return nodes;
    }

    /** Sends an operator's own pods to these nodes. */
    public static PodEdit edit(NodePlacement placement) {
        return new PodEdit("run on " + Json.compact(of(placement)), pods -> pods.place(placement));
    }
}
