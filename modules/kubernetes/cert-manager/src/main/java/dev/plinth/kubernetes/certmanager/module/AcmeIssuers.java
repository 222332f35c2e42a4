package dev.plinth.kubernetes.certmanager.module;

import com.pulumi.core.Output;
import com.pulumi.kubernetes.core.v1.Secret;
import com.pulumi.kubernetes.core.v1.SecretArgs;
import com.pulumi.resources.Resource;
import dev.plinth.kubernetes.certmanager.KubernetesCertManagerSpec.Acme;
import dev.plinth.kubernetes.certmanager.KubernetesCertManagerSpec.AwsRoute53;
import dev.plinth.kubernetes.certmanager.KubernetesCertManagerSpec.AzureDns;
import dev.plinth.kubernetes.certmanager.KubernetesCertManagerSpec.DnsProvider;
import dev.plinth.kubernetes.certmanager.Locals;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One ACME issuer for each DNS zone. None is waited for, so an outage of the ACME server fails no deployment. */
record AcmeIssuers(Registrar registrar, Locals locals, Identities identities) {
    private static final String TOKEN_KEY = "api-token";

    void create(DnsProvider provider) {
        Resource[] after = provider.hasCloudflare() || provider.hasDigitalOcean()
                ? new Resource[] {tokenSecret(provider)}
                : new Resource[0];
        Acme account = locals.spec().getAcme();
        for (String zone : provider.getDnsZonesList()) {
            Map<String, Object> acme = Map.of(
                    "email", account.getEmail(),
                    "server", account.getServer(),
                    "privateKeySecretRef", Map.of("name", "letsencrypt-" + zone + "-account-key"),
                    "solvers",
                            List.of(Map.of(
                                    "selector", Map.of("dnsZones", List.of(zone)), "dns01", solver(provider, zone))));
            registrar.clusterIssuer("acme/" + zone, zone, Map.of(), Map.of("acme", acme), after);
        }
    }

    String secretName(DnsProvider provider) {
        return locals.name() + "-" + provider.getName() + "-credentials";
    }

    private Secret tokenSecret(DnsProvider provider) {
        Output<String> token = locals.resolve(
                (provider.hasCloudflare() ? provider.getCloudflare() : provider.getDigitalOcean()).getApiToken());
        return new Secret(
                locals.resourceName("token/" + provider.getName()),
                SecretArgs.builder()
                        .metadata(
                                registrar.site().metadata(secretName(provider)).build())
                        .stringData(token.applyValue(text -> Map.of(TOKEN_KEY, text)))
                        .build(),
                registrar.site().options().build());
    }

    private Map<String, Object> solver(DnsProvider provider, String zone) {
        Map<String, String> token = Map.of("name", secretName(provider), "key", TOKEN_KEY);
        return switch (provider.getProviderCase()) {
            case CLOUDFLARE -> Map.of("cloudflare", Map.of("apiTokenSecretRef", token));
            case DIGITAL_OCEAN -> Map.of("digitalocean", Map.of("tokenSecretRef", token));
            case GCP_CLOUD_DNS ->
                Map.of("cloudDNS", Map.of("project", provider.getGcpCloudDns().getProjectId()));
            case AWS_ROUTE53 -> Map.of("route53", route53(provider.getAwsRoute53()));
            case AZURE_DNS -> Map.of("azureDNS", azure(provider.getAzureDns(), zone));
            case PROVIDER_NOT_SET -> throw new IllegalStateException("the rules require a provider");
        };
    }

    /** A role may not assume itself unless its trust policy says so. */
    private Map<String, String> route53(AwsRoute53 dns) {
        return identities.aws().equals(Optional.of(dns.getRoleArn()))
                ? Map.of("region", dns.getRegion())
                : Map.of("region", dns.getRegion(), "role", dns.getRoleArn());
    }

    private static Map<String, Object> azure(AzureDns dns, String zone) {
        return Map.of(
                "subscriptionID", dns.getSubscriptionId(),
                "resourceGroupName", dns.getResourceGroup(),
                "hostedZoneName", zone,
                "managedIdentity", Map.of("clientID", dns.getClientId()));
    }
}
