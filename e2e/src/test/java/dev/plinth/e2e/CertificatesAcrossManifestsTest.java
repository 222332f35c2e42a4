package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Workspace;
import dev.plinth.runtime.plan.Plan;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is checked between cert-manager, its issuers, their certificates and what those rest on. */
class CertificatesAcrossManifestsTest {
    private static final String MANAGER = "KubernetesCertManager manager namespace: cert-manager";
    private static final String ACCOUNT = "acme: {email: ops@shop.example}";
    private static final String TOKEN = "digitalOcean: {apiToken: {fromEnv: TOKEN}}";
    private static final String WITH_ZONE =
            MANAGER + ", " + ACCOUNT + ", dnsProviders: [{name: dns, dnsZones: [example.org], " + TOKEN + "}]";
    private static final String BY_DNS = issuer("dnsDomain: example.org, " + TOKEN);
    private static final String BY_GATEWAY =
            issuer("dnsDomain: example.org, http01: {gateway: {name: public, namespace: edge}}");
    private static final String OPEN_PORT_80 =
            "{name: http, port: 80, protocol: HTTP, allowedRoutes: {namespaces: {from: All}}}";

    private static String issuer(String fields) {
        return "KubernetesClusterIssuer issuer " + ACCOUNT + ", " + fields;
    }

    private static String certificate(String issuer, String fields) {
        return "KubernetesCertificate web namespace: shop, secretName: tls, issuerRef: {clusterIssuer: {name: " + issuer
                + "}}, " + fields;
    }

    private static String certificate(String fields) {
        return certificate("example.org", fields);
    }

    /** Each is its severity and its field. */
    private static List<String> found(Loaded loaded) {
        return loaded.problems().sorted().stream()
                .map(problem -> problem.severity() + " " + problem.path())
                .toList();
    }

    private static Loaded withGateway(String listeners, String... more) {
        return Loaded.ofManifests(Stream.concat(
                        Stream.of(
                                "KubernetesGatewayApiCrds crds version: v1.5.1",
                                "KubernetesGatewayClass envoy controllerName: example.org/gateways",
                                "KubernetesGateway public namespace: edge, gatewayClassName: envoy, listeners: ["
                                        + listeners + "]"),
                        Stream.of(more))
                .toArray(String[]::new));
    }

    @Test
    void eachComesAfterWhatItNamesAsText() {
        Loaded loaded = Loaded.ofManifests(certificate("dnsNames: [example.org, '*.example.org']"), BY_DNS, MANAGER);

        assertThat(loaded.report()).isEmpty();
        assertThat(loaded.links()).containsExactly("issuer after manager", "web after issuer");
    }

    @Test
    void anIssuerThatNoManifestCreatesIsWarnedOf() {
        Loaded loaded = Loaded.ofManifests(MANAGER, BY_DNS, certificate("exampel.org", "dnsNames: [example.org]"));

        assertThat(loaded.marked()).isEqualTo("exampel.org");
        assertThat(loaded.report()).contains("warning", "Did you mean 'example.org'?");
    }

    @Test
    void anIssuerNeedsCertManagerUnlessThatComesFromElsewhere() {
        String certificate = certificate("dnsNames: [example.org]");
        assertThat(Loaded.ofManifests(BY_DNS, certificate).report())
                .contains("Add a KubernetesCertManager.", "list Controller/cert-manager in metadata.external");

        String text = Workspace.manifest(
                        "KubernetesClusterIssuer",
                        "issuer, external: [Controller/cert-manager, WorkloadIdentity/eks]",
                        ACCOUNT + ", dnsDomain: example.org, awsRoute53: {}")
                + Workspace.manifest("KubernetesNamespace", "shop", "name: shop");
        assertThat(Loaded.ofText(text).report()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "dnsDomain: example.org",
                "issuerName: cluster-selfsigned-issuer",
                "issuerName: cluster-selfsigned-issuer-root"
            })
    void anIssuerMayNotHaveTheNameOfOneOfCertManagers(String name) {
        assertThat(Loaded.ofManifests(WITH_ZONE, issuer(name + ", " + TOKEN)).codes())
                .containsExactly("error two-owners");
    }

    @Test
    void aTokenMustBeInCertManagersNamespace() {
        String elsewhere = "KubernetesCertManager manager namespace: certs";

        assertThat(Loaded.ofManifests(elsewhere, BY_DNS).codes())
                .containsExactly("error rule.cert_manager_namespace.not_its_own");
        assertThat(Loaded.ofManifests(elsewhere, BY_DNS + ", certManagerNamespace: {valueFrom: {name: manager}}")
                        .report())
                .isEmpty();
        assertThat(Loaded.ofManifests(elsewhere, issuer("issuerName: any, http01: {ingressClassName: nginx}"))
                        .report())
                .isEmpty();
    }

    @Test
    void aSecretThatAnIssuerNamesIsLookedFor() {
        assertThat(Loaded.ofManifests(
                                MANAGER,
                                issuer(
                                        "dnsDomain: example.org, cloudflare: {apiTokenSecretRef: {name: dns, key: token}}"))
                        .report())
                .contains("creates the Secret 'dns' in 'cert-manager'");
    }

    @Test
    void thatSecretMustHaveTheKey() {
        String secret = "KubernetesSecret dns namespace: cert-manager, opaque: {data: {token: {fromEnv: TOKEN}}}";
        String issuer = issuer("dnsDomain: example.org, cloudflare: {apiTokenSecretRef: {name: dns, key: token}}");

        assertThat(Loaded.ofManifests(MANAGER, secret, issuer).report()).isEmpty();
        assertThat(Loaded.ofManifests(MANAGER, secret, issuer.replace("key: token", "key: tokne"))
                        .marked())
                .isEqualTo("tokne");
    }

    @Test
    void aSecretHasOneOwner() {
        String first = certificate("cluster-selfsigned-issuer", "dnsNames: [a]");

        assertThat(Loaded.ofManifests(MANAGER, first, first.replace(" web ", " other "))
                        .report())
                .contains("both own the Secret 'tls' in 'shop'");
    }

    @ParameterizedTest
    @ValueSource(strings = {"example.org", "{valueFrom: {name: issuer}}"})
    void aNameMustBeInItsIssuersDomain(String issuer) {
        assertThat(Loaded.ofManifests(MANAGER, BY_DNS, certificate(issuer, "dnsNames: [a.Example.org, myexample.org]"))
                        .marked())
                .isEqualTo("myexample.org");
    }

    @Test
    void aZoneOfCertManagersLimitsNamesToo() {
        assertThat(Loaded.ofManifests(WITH_ZONE, certificate("dnsNames: [example.org, example.net]"))
                        .marked())
                .isEqualTo("example.net");
    }

    @Test
    void aDomainIsFollowedToItsZoneAndANameThatWaitsIsLeftAlone() {
        Loaded loaded = Loaded.ofManifests(
                MANAGER,
                "DigitalOceanDnsZone zone domainName: example.org",
                issuer("dnsDomain: {valueFrom: {kind: DigitalOceanDnsZone, name: zone, fieldPath: zone_name}}, "
                        + TOKEN),
                certificate("dnsNames: [{$expr: 'www.${DigitalOceanDnsZone.zone.zone_name}'}, example.net]"));

        assertThat(loaded.marked()).isEqualTo("example.net");
    }

    @Test
    void http01CannotProveAWildcard() {
        assertThat(Loaded.ofManifests(
                                MANAGER,
                                issuer("issuerName: any, http01: {ingressClassName: nginx}"),
                                certificate("any", "dnsNames: [example.net, '*.example.org']"))
                        .marked())
                .isEqualTo("'*.example.org'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            commonName: shop                  | error spec.commonName
            ipAddresses: [192.0.2.1]          | error spec.ipAddresses
            uris: ["spiffe://example.org/a"]  | warning spec.uris
            isCa: true                        | warning spec.isCa
            durationConfig: {duration: 8760h} | warning spec.durationConfig.duration
            privateKey: {algorithm: ed25519}  | warning spec.privateKey
            """)
    void anAcmeIssuerGrantsLessThanACa(String field, String problem) {
        String fields = "dnsNames: [example.org], " + field;

        assertThat(found(Loaded.ofManifests(MANAGER, BY_DNS, certificate(fields))))
                .containsExactly(problem);
        assertThat(Loaded.ofManifests(MANAGER, certificate("cluster-selfsigned-issuer", fields))
                        .report())
                .isEmpty();
    }

    @Test
    void letsEncryptRefusesAPrivateNameAndOneThatAWildcardCovers() {
        assertThat(found(Loaded.ofManifests(
                        MANAGER,
                        issuer("issuerName: any, " + TOKEN),
                        certificate(
                                "any", "dnsNames: ['*.example.org', a.example.org, a.b.example.org, web.shop.svc]"))))
                .containsExactly("warning spec.dnsNames[1]", "warning spec.dnsNames[3]");
    }

    private static Loaded onEks(String trusted, String zone, String domain) {
        return Loaded.ofManifests(
                "AwsIamRole role serviceAccount: {oidcProvider: 'arn:aws:iam::111122223333:oidc-provider/oidc.example.org/id/1', "
                        + trusted + "}",
                "AwsRoute53Zone zone " + zone,
                MANAGER + ", workloadIdentity: {eks: {roleArn: {valueFrom: {name: role}}}}",
                issuer("issuerName: public, dnsDomain: " + domain
                        + ", awsRoute53: {zoneId: {valueFrom: {name: zone}}}"));
    }

    @Test
    void onEksTheRoleAndTheZoneComeByReference() {
        Loaded loaded =
                onEks("namespace: cert-manager, name: manager", "zoneName: example.org", "{valueFrom: {name: zone}}");

        assertThat(loaded.links()).containsOnly("manager after role", "issuer after zone", "issuer after manager");
        assertThat(loaded.plan("manager")
                        .resource("release")
                        .input("values", "serviceAccount", "annotations", "eks.amazonaws.com/role-arn"))
                .isEqualTo(Plan.UNKNOWN);
        Plan.Resource issuer = loaded.plan("issuer").resource("issuer");
        assertThat(issuer.input("spec", "acme", "solvers", 0, "selector", "dnsZones", 0))
                .isEqualTo("example.org");
        assertThat(issuer.input("spec", "acme", "solvers", 0, "dns01", "route53", "hostedZoneID"))
                .isEqualTo(Plan.UNKNOWN);
        assertThat(loaded.report()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"namespace: cert-manager, name: cert-manager", "namespace: certs, name: manager"})
    void theRoleMustTrustCertManagersServiceAccount(String trusted) {
        assertThat(onEks(trusted, "zoneName: example.org", "example.org")
                        .problems()
                        .sorted())
                .extracting(Diagnostic::message)
                .containsExactly("AwsIamRole/role does not trust the service account 'manager' in 'cert-manager'");
    }

    @Test
    void theZoneMustHoldTheDomainAndBePublic() {
        String trusted = "namespace: cert-manager, name: manager";

        assertThat(found(onEks(trusted, "zoneName: example.org", "example.net")))
                .containsExactly("error spec.dnsDomain");
        assertThat(found(onEks(
                        trusted,
                        "zoneName: example.org, isPrivate: true, vpcAssociations: [{vpcId: vpc-0123456789abcdef0, vpcRegion: eu-west-1}]",
                        "example.org")))
                .containsExactly("warning spec.awsRoute53.zoneId");
    }

    @Test
    void aCloudsDnsNeedsAnIdentityAtThatCloud() {
        assertThat(Loaded.ofManifests(MANAGER, issuer("dnsDomain: example.org, awsRoute53: {}"))
                        .report())
                .contains("needs workloadIdentity.eks");
    }

    @Test
    void http01ThroughAGatewayNeedsCertManagersSupportAndThatNeedsTheCrds() {
        assertThat(withGateway(OPEN_PORT_80, MANAGER, BY_GATEWAY).codes())
                .containsExactly("error rule.http01.without_gateway_api");
        assertThat(Loaded.ofManifests(MANAGER + ", enableGatewayApi: true", BY_GATEWAY)
                        .report())
                .contains("Add a KubernetesGatewayApiCrds.", "creates the Gateway 'public' in 'edge'");
    }

    @Test
    void theGatewayThatProvesACertificateStillComesAfterIt() {
        Loaded loaded = withGateway(
                OPEN_PORT_80
                        + ", {name: https, port: 443, protocol: HTTPS, hostname: example.org, tls: {certificateRefs: [{name: tls}]}}",
                MANAGER + ", enableGatewayApi: true",
                BY_GATEWAY,
                certificate("dnsNames: [example.org]").replace("namespace: shop", "namespace: edge"));

        assertThat(loaded.report()).isEmpty();
        assertThat(loaded.links())
                .contains("manager after crds", "issuer after manager", "web after issuer", "public after web")
                .doesNotContain("issuer after public", "web after public");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            port: 8080, allowedRoutes: {namespaces: {from: All}}                        | false | spec.http01.gateway  | at port 80
            port: 80                                                                    | false | spec.dnsNames[0]     | from the namespace 'shop'
            port: 80, hostname: a.example.org, allowedRoutes: {namespaces: {from: All}} | false | spec.dnsNames[0]     | for 'example.org'
            port: 80, allowedRoutes: {namespaces: {from: All}}                          | true  | spec.waitUntilIssued | might never end
            """)
    void aChallengeMustGetThroughTheGatewayAndIsNotWaitedFor(
            String listener, boolean waits, String path, String words) {
        Loaded loaded = withGateway(
                "{name: http, protocol: HTTP, " + listener + "}",
                MANAGER + ", enableGatewayApi: true",
                BY_GATEWAY,
                certificate("dnsNames: [example.org], waitUntilIssued: " + waits));

        assertThat(found(loaded)).containsExactly("error " + path);
        assertThat(loaded.report()).contains(words);
    }
}
