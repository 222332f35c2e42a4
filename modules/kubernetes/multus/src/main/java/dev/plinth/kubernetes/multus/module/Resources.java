package dev.plinth.kubernetes.multus.module;

import com.pulumi.core.Output;
import dev.plinth.kubernetes.common.release.Installation;
import dev.plinth.kubernetes.common.release.Layout;
import dev.plinth.kubernetes.multus.KubernetesMultusSpec;
import dev.plinth.kubernetes.multus.KubernetesMultusSpec.Attachment;
import dev.plinth.kubernetes.multus.Locals;
import dev.plinth.kubernetes.multus.Outputs;
import dev.plinth.runtime.ModuleContext;
import java.util.List;

/** The resources of a KubernetesMultus. */
public final class Resources {
    private static final Layout LAYOUT = new Layout(
            "kube-system", "DaemonSet.apps/kube-multus-ds", "network-attachment-definitions.k8s.cni.cncf.io");

    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        KubernetesMultusSpec spec = locals.spec();
        String tag = locals.release().tag();
        Installation installation =
                Installation.ofAddOn(context, locals, spec.getPlacement(), LAYOUT, DaemonEdits.of(spec, tag));

        List<Attachment> attachments = Attachments.of(spec);
        attachments.forEach(attachment -> installation.add(Attachments.definition(attachment)));

        Output<String> namespace = installation.site().namespace();
        return Outputs.builder()
                .namespace(namespace)
                .version(tag)
                .networkAttachmentDefinition(
                        attachments.isEmpty() ? "" : attachments.get(0).getName())
                .networks(namespace.applyValue(usual -> attachments.stream()
                        .map(attachment -> (attachment.getNamespace().isEmpty() ? usual : attachment.getNamespace())
                                + "/" + attachment.getName())
                        .toList()));
    }
}
