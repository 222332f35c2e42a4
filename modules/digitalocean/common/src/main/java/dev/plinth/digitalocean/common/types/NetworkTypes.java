package dev.plinth.digitalocean.common.types;

import dev.plinth.core.syntax.Data;
import dev.plinth.digitalocean.common.network.Networks;
import dev.plinth.digitalocean.common.sdk.Certificate;
import dev.plinth.digitalocean.common.sdk.Firewall;
import dev.plinth.digitalocean.common.sdk.LoadBalancer;
import dev.plinth.digitalocean.common.sdk.Vpc;
import dev.plinth.runtime.provider.ResourceType;
import dev.plinth.runtime.provider.StoredResource;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The types of a network, and of what guards and balances its traffic. */
final class NetworkTypes {
    static final List<ResourceType> ALL =
            List.of(new VpcType(), new ResourceType(Firewall.TYPE), new BalancerType(), new CertificateType());

    private NetworkTypes() {}

    private static final class VpcType extends ResourceType {
        VpcType() {
            super(Vpc.TYPE, "region", "ipRange");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of(
                    "vpcUrn", "do:vpc:" + id, "ipRange", text(inputs, "ipRange").orElse("10.116.0.0/20"));
        }
    }

    private static final class BalancerType extends ResourceType {
        BalancerType() {
            super(LoadBalancer.TYPE, "region", "vpcUuid", "type", "network", "networkStack");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of(
                    "ip", "INTERNAL".equals(inputs.get("network")) ? Addresses.privateOf(id) : Addresses.publicOf(id));
        }

        @Override
        public Optional<String> uniqueName(Map<String, @Nullable Object> inputs) {
            return text(inputs, "name");
        }

        /** The provider does not read the network. A public load balancer must not pass for an internal one. */
        @Override
        public StoredResource asAdopted(StoredResource found, Map<String, @Nullable Object> wanted) {
            return Networks.isPrivate(Data.textAt(found.outputs(), "ip"))
                    ? found.assuming(wanted, Set.of("network"))
                    : found;
        }

        /** Each update sends the whole load balancer, with the firewall and the project that were last read. */
        @Override
        public boolean resendsStoredValues(StoredResource resource) {
            return true;
        }
    }

    private static final class CertificateType extends ResourceType {
        CertificateType() {
            super(Certificate.TYPE, "name", "type", "domains", "leafCertificate", "privateKey", "certificateChain");
        }

        @Override
        public Map<String, Object> outputs(String id, Map<String, @Nullable Object> inputs) {
            return Map.of("state", "verified", "notAfter", "2099-01-01T00:00:00Z");
        }

        @Override
        public Optional<String> uniqueName(Map<String, @Nullable Object> inputs) {
            return text(inputs, "name");
        }

        @Override
        public Optional<String> idOf(Map<String, @Nullable Object> inputs) {
            return text(inputs, "name");
        }

        @Override
        public Set<String> neverRead() {
            return Set.of("leafCertificate", "privateKey", "certificateChain");
        }
    }
}
