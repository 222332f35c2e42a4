package dev.plinth.kubernetes.certmanager.module;

import dev.plinth.kubernetes.certmanager.KubernetesCertManagerSpec;
import dev.plinth.kubernetes.certmanager.KubernetesCertManagerSpec.DnsProvider;
import dev.plinth.kubernetes.certmanager.KubernetesCertManagerSpec.WorkloadIdentity;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Who cert-manager is at each cloud. A service account can have only one identity there. */
record Identities(Optional<String> google, Optional<String> aws, Optional<String> azure) {
    static Identities of(KubernetesCertManagerSpec spec) {
        WorkloadIdentity given = spec.getWorkloadIdentity();
        return new Identities(
                first(
                        given.getGke().getServiceAccountEmail(),
                        spec,
                        dns -> dns.getGcpCloudDns().getServiceAccountEmail()),
                first(
                        given.getEks().getRoleArn(),
                        spec,
                        dns -> dns.getAwsRoute53().getRoleArn()),
                first(
                        given.getAks().getClientId(),
                        spec,
                        dns -> dns.getAzureDns().getClientId()));
    }

    /** For the service account. */
    Map<String, String> annotations() {
        Map<String, String> annotations = new TreeMap<>();
        google.ifPresent(account -> annotations.put("iam.gke.io/gcp-service-account", account));
        aws.ifPresent(role -> annotations.put("eks.amazonaws.com/role-arn", role));
        azure.ifPresent(client -> annotations.put("azure.workload.identity/client-id", client));
        return annotations;
    }

    private static Optional<String> first(
            String given, KubernetesCertManagerSpec spec, Function<DnsProvider, String> identityOf) {
        return Stream.concat(
                        Stream.of(given), spec.getDnsProvidersList().stream().map(identityOf))
                .filter(identity -> !identity.isEmpty())
                .findFirst();
    }
}
