package dev.plinth.multi.database.module;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.pulumi.core.Output;
import com.pulumi.kubernetes.apps.v1.StatefulSet;
import com.pulumi.kubernetes.apps.v1.StatefulSetArgs;
import com.pulumi.kubernetes.apps.v1.inputs.StatefulSetSpecArgs;
import com.pulumi.kubernetes.core.v1.PersistentVolumeClaim;
import com.pulumi.kubernetes.core.v1.PersistentVolumeClaimArgs;
import com.pulumi.kubernetes.core.v1.Secret;
import com.pulumi.kubernetes.core.v1.SecretArgs;
import com.pulumi.kubernetes.core.v1.Service;
import com.pulumi.kubernetes.core.v1.ServiceArgs;
import com.pulumi.kubernetes.core.v1.inputs.PersistentVolumeClaimSpecArgs;
import com.pulumi.kubernetes.core.v1.inputs.PodTemplateSpecArgs;
import com.pulumi.kubernetes.core.v1.inputs.ResourceRequirementsArgs;
import com.pulumi.kubernetes.core.v1.inputs.ServicePortArgs;
import com.pulumi.kubernetes.core.v1.inputs.ServiceSpecArgs;
import com.pulumi.kubernetes.meta.v1.inputs.LabelSelectorArgs;
import com.pulumi.kubernetes.meta.v1.inputs.ObjectMetaArgs;
import com.pulumi.kubernetes.networking.v1.NetworkPolicy;
import com.pulumi.kubernetes.networking.v1.NetworkPolicyArgs;
import com.pulumi.kubernetes.networking.v1.inputs.IPBlockArgs;
import com.pulumi.kubernetes.networking.v1.inputs.NetworkPolicyIngressRuleArgs;
import com.pulumi.kubernetes.networking.v1.inputs.NetworkPolicyPeerArgs;
import com.pulumi.kubernetes.networking.v1.inputs.NetworkPolicyPortArgs;
import com.pulumi.kubernetes.networking.v1.inputs.NetworkPolicySpecArgs;
import com.pulumi.resources.Resource;
import dev.plinth.kubernetes.common.Placement;
import dev.plinth.kubernetes.common.Site;
import dev.plinth.multi.database.DatabaseSpec;
import dev.plinth.multi.database.Locals;
import dev.plinth.runtime.Connection;
import dev.plinth.runtime.FirstValue;
import dev.plinth.runtime.ModuleContext;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** One pod with a volume, for development. Every object takes the volume's name, which has a random suffix. */
final class KubernetesDatabase {
    private final ModuleContext context;
    private final Locals locals;
    private final DatabaseSpec spec;
    private final Site site;

    KubernetesDatabase(ModuleContext context, Locals locals) {
        this.context = context;
        this.locals = locals;
        this.spec = locals.spec();
        this.site = new Site(
                context,
                locals,
                Placement.newBuilder()
                        .setTargetCluster(spec.getTargetCluster())
                        .setNamespace(spec.getNamespace())
                        .build());
    }

    Connection create() {
        PersistentVolumeClaim volume = volume();
        Output<String> name =
                volume.metadata().applyValue(stored -> stored.name().orElseThrow());
        Secret secret = secret(name);
        server(name, volume, secret, service(name), policy(name));
        // A preview does not have the real suffix, so dependents get no name until the volume has an id.
        Output<String> finalName = context.isLive() ? volume.id().apply(id -> name) : name;
        return new Connection(
                Output.format("%s.%s.svc", finalName, site.namespace()),
                Output.of(Conventions.port(spec)),
                Output.of(Conventions.USER),
                Output.of(Conventions.DATABASE),
                secret.data()
                        .applyValue(stored -> new String(
                                Base64.getDecoder().decode(requireNonNull(stored.get(DatabasePod.PASSWORD_KEY))),
                                UTF_8)));
    }

    /** Not a claim template: a change to one's size would replace the StatefulSet and leave the volume as it was. */
    private PersistentVolumeClaim volume() {
        String name = Conventions.stem(locals.name()) + "-" + FirstValue.nameSuffix(context);
        return new PersistentVolumeClaim(
                // Another engine cannot use these files, so it gets another volume.
                locals.resourceName(spec.getEngine() + "-volume"),
                PersistentVolumeClaimArgs.builder()
                        .metadata(readyOnlyWithThePod(Output.of(name)))
                        .spec(PersistentVolumeClaimSpecArgs.builder()
                                .accessModes("ReadWriteOnce")
                                .resources(ResourceRequirementsArgs.builder()
                                        .requests(Map.of("storage", spec.getSize() + "Gi"))
                                        .build())
                                .build())
                        .build(),
                site.options().ignoreChanges("metadata.name").build());
    }

    private Secret secret(Output<String> name) {
        Output<Map<String, String>> data = FirstValue.password(context)
                .applyValue(password ->
                        Map.of(DatabasePod.PASSWORD_KEY, Base64.getEncoder().encodeToString(password.getBytes(UTF_8))));
        return new Secret(
                locals.resourceName("password"),
                SecretArgs.builder().metadata(metadata(name).build()).data(data).build(),
                site.options().ignoreChanges("data").build());
    }

    private Service service(Output<String> name) {
        return new Service(
                locals.resourceName("service"),
                ServiceArgs.builder()
                        .metadata(readyOnlyWithThePod(name))
                        .spec(ServiceSpecArgs.builder()
                                .clusterIP("None")
                                .selector(podLabels(name))
                                .ports(ServicePortArgs.builder()
                                        .port(Conventions.port(spec))
                                        .build())
                                .build())
                        .build(),
                site.options().build());
    }

    private NetworkPolicy policy(Output<String> name) {
        List<NetworkPolicyPeerArgs> clients = new ArrayList<>();
        clients.add(NetworkPolicyPeerArgs.builder()
                .podSelector(LabelSelectorArgs.builder().build())
                .build());
        for (String range : Conventions.allowedRanges(spec)) {
            clients.add(NetworkPolicyPeerArgs.builder()
                    .ipBlock(IPBlockArgs.builder().cidr(range).build())
                    .build());
        }
        return new NetworkPolicy(
                locals.resourceName("network-policy"),
                NetworkPolicyArgs.builder()
                        .metadata(metadata(name).build())
                        .spec(NetworkPolicySpecArgs.builder()
                                .podSelector(selector(name))
                                .policyTypes("Ingress")
                                .ingress(NetworkPolicyIngressRuleArgs.builder()
                                        .from(clients)
                                        .ports(NetworkPolicyPortArgs.builder()
                                                .protocol("TCP")
                                                .port(Conventions.port(spec))
                                                .build())
                                        .build())
                                .build())
                        .build(),
                site.options().build());
    }

    private void server(Output<String> name, Resource... after) {
        new StatefulSet(
                locals.resourceName("server"),
                StatefulSetArgs.builder()
                        .metadata(metadata(name).build())
                        .spec(StatefulSetSpecArgs.builder()
                                .replicas(1)
                                // Under the default policy, a pod that cannot start blocks the edit that would mend it.
                                .podManagementPolicy("Parallel")
                                .serviceName(name)
                                .selector(selector(name))
                                .template(PodTemplateSpecArgs.builder()
                                        .metadata(ObjectMetaArgs.builder()
                                                .labels(podLabels(name))
                                                .build())
                                        .spec(DatabasePod.of(spec, name))
                                        .build())
                                .build())
                        .build(),
                site.options(after).build());
    }

    private ObjectMetaArgs.Builder metadata(Output<String> name) {
        return site.metadata(locals.name()).name(name);
    }

    /** The pod waits for such an object, so Pulumi must not wait for the object to be ready. */
    private ObjectMetaArgs readyOnlyWithThePod(Output<String> name) {
        Map<String, String> annotations = new TreeMap<>(locals.annotations());
        annotations.put("pulumi.com/skipAwait", "true");
        return metadata(name).annotations(annotations).build();
    }

    private static LabelSelectorArgs selector(Output<String> name) {
        return LabelSelectorArgs.builder().matchLabels(podLabels(name)).build();
    }

    private static Output<Map<String, String>> podLabels(Output<String> name) {
        return name.applyValue(known -> Map.of("plinth.dev/database", known));
    }
}
