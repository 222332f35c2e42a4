package dev.plinth.kubernetes.multus.module;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.kubernetes.common.release.OwnObject;
import dev.plinth.kubernetes.multus.KubernetesMultusSpec;
import dev.plinth.kubernetes.multus.KubernetesMultusSpec.Attachment;
import dev.plinth.kubernetes.multus.KubernetesMultusSpec.Bridge;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A spec's networks, as NetworkAttachmentDefinitions. */
final class Attachments {
    /** Plugins of every age speak this one. */
    private static final String CNI_VERSION = "0.3.1";

    private Attachments() {}

    /** That of bridgeName comes first. */
    static List<Attachment> of(KubernetesMultusSpec spec) {
        List<Attachment> attachments = new ArrayList<>(spec.getAttachmentsList());
        if (!spec.getBridgeName().isEmpty()) {
            attachments.add(
                    0,
                    Attachment.newBuilder()
                            .setName(spec.getBridgeName())
                            .setBridge(Bridge.newBuilder().setName(spec.getBridgeName()))
                            .build());
        }
        return attachments;
    }

    static OwnObject definition(Attachment attachment) {
        Map<String, @Nullable Object> config = Json.object("cniVersion", CNI_VERSION, "name", attachment.getName());
        config.putAll(attachment.hasBridge() ? plugins(attachment.getBridge()) : Data.of(attachment.getConfig()));
        return OwnObject.namespaced("k8s.cni.cncf.io/v1", "NetworkAttachmentDefinition", attachment.getName())
                .with("metadata.namespace", attachment.getNamespace())
                .with("spec.config", Json.compact(config));
    }

    /** The tuning plugin is what gives an interface the MAC address that its pod asks for. */
    private static Map<String, @Nullable Object> plugins(Bridge bridge) {
        Map<String, @Nullable Object> plugin =
                Json.object("type", "bridge", "bridge", bridge.getName(), "ipam", Data.of(bridge.getIpam()));
        if (bridge.getVlan() > 0) {
            plugin.put("vlan", bridge.getVlan());
        }
        return Json.object("plugins", List.of(plugin, Map.of("type", "tuning")));
    }
}
