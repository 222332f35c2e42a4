package dev.plinth.kubernetes.namespace.module;

import com.pulumi.kubernetes.meta.v1.inputs.LabelSelectorArgs;
import com.pulumi.kubernetes.networking.v1.inputs.IPBlockArgs;
import com.pulumi.kubernetes.networking.v1.inputs.NetworkPolicyEgressRuleArgs;
import com.pulumi.kubernetes.networking.v1.inputs.NetworkPolicyIngressRuleArgs;
import com.pulumi.kubernetes.networking.v1.inputs.NetworkPolicyPeerArgs;
import com.pulumi.kubernetes.networking.v1.inputs.NetworkPolicyPortArgs;
import com.pulumi.kubernetes.networking.v1.inputs.NetworkPolicySpecArgs;
import dev.plinth.kubernetes.namespace.NamespaceNetwork;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The network policies of a namespace. No rule's list of peers is ever empty, since that would allow everything. */
final class Policies {
    private static final int DNS_PORT = 53;

    private Policies() {}

    static NetworkPolicySpecArgs ingress(NamespaceNetwork network) {
        return NetworkPolicySpecArgs.builder()
                .podSelector(everyPod())
                .policyTypes("Ingress")
                .ingress(NetworkPolicyIngressRuleArgs.builder()
                        .from(ownPodsAnd(network.getAllowedIngressNamespacesList())
                                .toList())
                        .build())
                .build();
    }

    static NetworkPolicySpecArgs egress(NamespaceNetwork network) {
        // A long answer makes a resolver ask again over TCP.
        NetworkPolicyEgressRuleArgs dns = NetworkPolicyEgressRuleArgs.builder()
                .to(namespace("kube-system"))
                .ports(dnsOver("UDP"), dnsOver("TCP"))
                .build();
        NetworkPolicyEgressRuleArgs allowed = NetworkPolicyEgressRuleArgs.builder()
                .to(Stream.concat(
                                ownPodsAnd(network.getAllowedEgressNamespacesList()),
                                network.getAllowedEgressCidrsList().stream().map(Policies::range))
                        .toList())
                .build();
        return NetworkPolicySpecArgs.builder()
                .podSelector(everyPod())
                .policyTypes("Egress")
                .egress(dns, allowed)
                .build();
    }

    private static LabelSelectorArgs everyPod() {
        return LabelSelectorArgs.builder().build();
    }

    private static Stream<NetworkPolicyPeerArgs> ownPodsAnd(List<String> namespaces) {
        return Stream.concat(
                Stream.of(
                        NetworkPolicyPeerArgs.builder().podSelector(everyPod()).build()),
                namespaces.stream().map(Policies::namespace));
    }

    private static NetworkPolicyPeerArgs namespace(String name) {
        return NetworkPolicyPeerArgs.builder()
                .namespaceSelector(LabelSelectorArgs.builder()
                        .matchLabels(Map.of(Switches.NAME, name))
                        .build())
                .build();
    }

    private static NetworkPolicyPeerArgs range(String cidr) {
        return NetworkPolicyPeerArgs.builder()
                .ipBlock(IPBlockArgs.builder().cidr(cidr).build())
                .build();
    }

    private static NetworkPolicyPortArgs dnsOver(String protocol) {
        return NetworkPolicyPortArgs.builder().protocol(protocol).port(DNS_PORT).build();
    }
}
