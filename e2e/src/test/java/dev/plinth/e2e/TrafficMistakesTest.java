package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.change.ChangeAnalysis;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.e2e.harness.Loaded;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Routes and ingresses that a cluster accepts, and that would not serve their requests. */
class TrafficMistakesTest {
    private static final String WAITS =
            "{valueFrom: {kind: KubernetesGatewayApiCrds, name: crds, fieldPath: installed_channel}}";
    private static final String TO_WEB = "backendRefs: [{name: web, port: 80}]";
    private static final String WEB = workload("enabled: false");
    private static final String ISSUER = "KubernetesClusterIssuer acme issuerName: acme, dnsDomain: example.org,"
            + " acme: {email: ops@shop.example}, cloudflare: {apiToken: {fromEnv: TOKEN}}";
    private static final String[] PLATFORM = {
        "KubernetesGatewayApiCrds crds version: v1.5.1",
        "KubernetesGatewayClass envoy controllerName: example.org/envoy",
        "KubernetesCertManager manager namespace: cert-manager, enableGatewayApi: true",
        "KubernetesSecret tls namespace: shop, tls: {tlsCrt: {fromEnv: CRT}, tlsKey: {fromEnv: KEY}}",
        "KubernetesGateway public namespace: shop, gatewayClassName: envoy, listeners: [{name: http, port: 80, protocol: HTTP},"
                + " {name: https, port: 443, protocol: HTTPS, hostname: '*.example.org', tls: {certificateRefs: [{name: tls}]}}]",
        "KubernetesGateway offloaded namespace: shop, gatewayClassName: envoy, listeners: [{name: http, port: 443, protocol: HTTP}]"
    };

    private static String workload(String ingress) {
        return "KubernetesDeployment web namespace: shop, container: {app: {image: {repo: web, tag: '1'}, ports: ["
                + "{name: http, containerPort: 80}, {name: quic, containerPort: 80, networkProtocol: UDP, servicePort: 443},"
                + " {name: https, containerPort: 443}, {name: dns, containerPort: 5353, servicePort: 53, networkProtocol: UDP}]}},"
                + " ingress: {" + ingress + "}";
    }

    private static String route(String name, String parent, String hostnames, String rules) {
        return "KubernetesHttpRoute " + name + " namespace: shop, parentRefs: [{" + parent + "}], hostnames: ["
                + hostnames + "], rules: [" + rules + "]";
    }

    private static String certificate(String names) {
        return "KubernetesCertificate www namespace: shop, secretName: www-tls, dnsNames: [" + names
                + "], issuerRef: {clusterIssuer: {name: acme}}";
    }

    private static String edge(String listeners) {
        return "KubernetesGateway edge namespace: shop, gatewayClassName: envoy, listeners: [" + listeners + "]";
    }

    private static String https(String name, int port, String host, String certificates) {
        return "{name: " + name + ", port: " + port + ", protocol: HTTPS, "
                + (host.isEmpty() ? "" : "hostname: '" + host + "', ") + "tls: {certificateRefs: [" + certificates
                + "]}}";
    }

    private static String redirect(String fields) {
        return "filters: [{type: RequestRedirect, requestRedirect: {" + fields + "}}]";
    }

    private static void assertReports(String expected, String... manifests) {
        Loaded.ofManifests(Stream.concat(Stream.of(manifests), Stream.of(PLATFORM))
                        .map(manifest -> manifest.replace("WAITS", WAITS))
                        .toArray(String[]::new))
                .assertReports(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        http01: {gateway: {name: public, namespace: shop}}                  | acme | warning: through the Gateway 'shop/public'
        http01: {gateway: {name: public, namespace: shop}} | {valueFrom: {name: acme}} | warning: through the Gateway 'shop/public'
        http01: {ingressClassName: nginx}                                   | acme | warning: through an Ingress
        http01: {gateway: {name: web, namespace: shop}}                     | acme |
        http01: {gateway: {name: web, namespace: shop, sectionName: https}} | acme | error: has no listener 'https' at port 80
        cloudflare: {apiToken: {fromEnv: TOKEN}}                            | acme |
        """)
    void anOwnGatewayMustBeTheOneThatAnswersItsChallenge(String solver, String issuer, String expected) {
        assertReports(
                expected,
                "KubernetesClusterIssuer acme issuerName: acme, dnsDomain: example.org, acme: {email: ops@shop.example}, "
                        + solver,
                workload("enabled: true, hostname: a.example.org, gatewayClassName: envoy, clusterIssuer: " + issuer));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a.example.org | name: public                                     |
        a.example.com | name: public                                     | warning: no listener for HTTPS takes 'a.example.com'
        a.example.com | name: public, listener: http                     |
        a.example.com | name: offloaded                                  |
        WAITS         | name: public                                     |
        a.example.com | name: public, listener: WAITS                    |
        a.example.org | name: public, listener: https, redirectFrom: WAITS |
        """)
    void anIngressIsEncryptedUnlessItNamesAPlainListener(String host, String gateway, String expected) {
        assertReports(expected, workload("enabled: true, hostname: " + host + ", gateway: {" + gateway + "}"));
    }

    @Test
    void aRedirectToHttpsNeedsAListenerForThat() {
        assertReports(
                "warning: this listener serves plain HTTP",
                "KubernetesGateway plain namespace: shop, gatewayClassName: envoy, listeners:"
                        + " [{name: a, port: 80, protocol: HTTP}, {name: b, port: 8080, protocol: HTTP}]",
                workload(
                        "enabled: true, hostname: a.example.org, gateway: {name: plain, listener: b, redirectFrom: a}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        `*.example.org` | www.example.org           | www.example.org |
        `*.example.org` | WWW.example.org           | www.example.org |
        `*.example.org` | www.example.org           | a.example.org   | warning: 'a.example.org' is not among the names of KubernetesCertificate/www
        ``              | www.example.org           | a.example.org   | warning: browsers would refuse this host name
        `*.example.org` | `'*.example.org'`         | a.example.org   |
        `*.example.org` | `'*.example.org'`         | a.b.example.org | warning: * stands for one label only
        `*.example.org` | www.example.org           | `'*.example.org'` |
        a.example.org   | www.example.org           | a.example.org   | warning: browsers would refuse this listener
        `*.example.org` | www.example.org, WAITS    | a.example.org   |
        `*.example.org` | www.example.org           | WAITS           |
        """)
    void aListenersCertificateMustCoverTheHostName(String listener, String names, String host, String expected) {
        for (String secret : List.of("www-tls", "{valueFrom: {name: www}}")) {
            String gateway = edge(https("a", 443, listener, "{name: " + secret + "}"));
            String ingress = workload("enabled: true, hostname: " + host + ", gateway: {name: edge}");
            String route = route("api", "name: edge", host, "{" + TO_WEB + "}");
            assertReports(expected, ISSUER, certificate(names), gateway, ingress);
            assertReports(expected, ISSUER, certificate(names), gateway, WEB, route);
        }
    }

    @Test
    void aCertificateWhoseNamesAreNotKnownMayCoverTheHostName() {
        String ingress = workload("enabled: true, hostname: a.example.org, gateway: {name: edge}");
        String www = certificate("www.example.org");
        assertReports(null, ISSUER, www, ingress, edge(https("a", 443, "", "{name: www-tls}, {name: tls}")));
        assertReports(
                null,
                ISSUER,
                www,
                ingress,
                edge(https("a", 443, "", "{name: www-tls}") + ", " + https("b", 443, "a.example.org", "{name: tls}")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        8443 | listener: a, redirectFrom: http | warning: redirects to port 443, but the listener 'a' is at port 8443
        8443 | listener: a                     |
        443  | listener: a, redirectFrom: http |
        """)
    void aRedirectNeedsItsListenerAtPort443(int port, String fields, String expected) {
        assertReports(
                expected,
                edge("{name: http, port: 80, protocol: HTTP}, " + https("a", port, "", "{name: tls}")),
                workload("enabled: true, hostname: a.example.org, gateway: {name: edge, " + fields + "}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        other.example | gateway-httproute          | a.example.org | warning: has a host name in the zone 'other.example'
        example.org   | gateway-httproute          | a.example.org |
        other.example | gateway-httproute, service | a.example.org |
        other.example | gateway-httproute          | WAITS         |
        """)
    void externalDnsNeedsAHostNameInItsZone(String zone, String sources, String host, String expected) {
        String dns = "KubernetesExternalDns dns sources: [" + sources + "], ";
        String ocean = dns + "digitalOcean: {apiToken: {fromEnv: TOKEN}, dnsZone: " + zone + "}";
        String ingress = workload("enabled: true, hostname: " + host + ", gateway: {name: public}");
        assertReports(expected, ocean, ingress);
        assertReports(expected, ocean, WEB, route("api", "name: public", host, "{" + TO_WEB + "}"));
        assertReports(null, ocean, ingress, route("any", "name: offloaded", "", "{" + TO_WEB + "}"));
        assertReports(
                expected,
                "AwsRoute53Zone zone region: eu-west-1, zoneName: " + zone,
                dns + "eks: {route53ZoneId: {valueFrom: {name: zone}}, roleArn: 'arn:aws:iam::123456789012:role/dns'}",
                ingress);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        REF  | ``               | namespace: shop  | false
        REF  | namespace: shop  | ``               | false
        shop | ``               | namespace: REF   | false
        shop | namespace: shop  | namespace: REF   | false
        REF  | ``               | namespace: own   | true
        REF  | namespace: edge  | ``               | true
        edge | ``               | namespace: REF   | true
        """)
    void namingTheSameNamespaceIsNoMoveToAnotherGateway(String home, String before, String after, boolean stopped) {
        for (String kind : List.of("KubernetesDeployment", "KubernetesStatefulSet")) {
            Manifest old = inNamespace(kind, home, before).named("web");
            Loaded loaded = inNamespace(kind, home, after);
            Manifest now = loaded.named("web");
            ChangeAnalysis analysis = new ChangeAnalysis(loaded.graph(), Set.of());

            assertThat(List.of(analysis.compare(old, now), analysis.compareStored(stored(old), now, stored(now))))
                    .allMatch(changes ->
                            changes.stream().anyMatch(change -> change.hazard().isPresent()) == stopped);
        }
    }

    private static Loaded inNamespace(String kind, String home, String gateway) {
        return Loaded.ofManifests(
                "KubernetesNamespace own name: shop",
                workload("enabled: true, hostname: a.example.org, gateway: {name: public, " + gateway + "}")
                        .replace("KubernetesDeployment web namespace: shop", kind + " web namespace: " + home)
                        .replace("REF", "{valueFrom: {name: own}}"));
    }

    /** As a stack keeps it, with the value beside each reference. */
    private static Object stored(Manifest manifest) {
        Object data = manifest.toDataWithTarget();
        for (String field : List.of("spec.namespace", "spec.ingress.gateway.namespace")) {
            FieldPath path = FieldPath.parse(field);
            Object reference = Data.at(path.valueIn(data), "valueFrom");
            if (reference != null) {
                data = path.replaceIn(data, Json.object("valueFrom", reference, "value", "shop"));
            }
        }
        return data;
    }

    @Test
    void aStarInAnIngressPrefixIsNoWildcard() {
        assertReports(
                "warning: no wildcard",
                workload("enabled: true, hostname: a.example.org, pathPrefix: /api/*, gateway: {name: public}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        listener: https | sectionName: https | a.example.org | path: {value: /api/}             | warning: both own the route for 'a.example.org/api'
        listener: https | ``                 | a.example.org | path: {value: /api}              | warning: KubernetesDeployment/web has a route for
        listener: https | port: 443          | a.example.org | path: {value: /api}              | warning: on the listener 'https' too
        ``              | sectionName: http  | a.example.org | path: {value: /api}              | warning: KubernetesHttpRoute/api has a route for
        listener: https, redirectFrom: http | sectionName: http | a.example.org | path: {value: /api} | warning: both own the route for
        listener: https | sectionName: http  | a.example.org | path: {value: /api}              |
        listener: https | port: 80           | a.example.org | path: {value: /api}              |
        listener: https | sectionName: https | b.example.org | path: {value: /api}              |
        listener: https | sectionName: https | a.example.org | path: {value: /api/v2}           |
        listener: https | sectionName: https | a.example.org | path: {type: Exact, value: /api} |
        listener: https | sectionName: https | a.example.org | path: {value: /api}, headers: [{name: canary, value: a}] |
        """)
    void aRouteAndAnIngressMayNotClaimOneHostAndPath(
            String listener, String parent, String host, String match, String expected) {
        assertReports(
                expected,
                workload("enabled: true, hostname: a.example.org, pathPrefix: /api, gateway: {name: public, " + listener
                        + "}"),
                route("api", "name: public, " + parent, host, "{matches: [{" + match + "}], " + TO_WEB + "}"));
    }

    @Test
    void twoRoutesMayShareAnAddressOnlyToRedirectToHttps() {
        String http = "name: public, sectionName: http";
        String toHttps = "{" + redirect("scheme: https") + "}";
        assertReports(null, route("a", http, "", toHttps), route("b", http, "", toHttps));
        assertReports(
                "warning: both own the route for '*'",
                WEB,
                route("a", http, "", toHttps),
                route("b", http, "", "{" + TO_WEB + "}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        ``                 | a.example.org | scheme: https                          | https
        ``                 | ``            | scheme: https, port: 443               | https
        sectionName: http  | a.example.org | scheme: http                           | http
        sectionName: http  | a.example.org | port: 80                               | http
        sectionName: http  | a.example.org | scheme: https                          |
        port: 80           | a.example.org | scheme: https                          |
        sectionName: WAITS | a.example.org | scheme: https                          |
        ``                 | a.example.com | scheme: https                          |
        ``                 | a.example.org | scheme: https, port: 8443              |
        ``                 | ``            | scheme: https, hostname: b.example.org |
        """)
    void aRedirectMustLeaveItsListeners(String parent, String hostnames, String fields, String listener) {
        assertReports(
                listener == null ? null : "warning: on the listener '" + listener + "', this redirect leads back",
                route("loop", "name: public, " + parent, hostnames, "{" + redirect(fields) + "}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        value: /docs              | ReplaceFullPath, replaceFullPath: /docs/        | true
        value: /api               | ReplacePrefixMatch, replacePrefixMatch: /api/v2 | true
        value: /                  | ReplaceFullPath, replaceFullPath: /login        | true
        value: /                  | ReplaceFullPath, replaceFullPath: /app/start    | false
        value: /docs, type: Exact | ReplaceFullPath, replaceFullPath: /docs/        | false
        value: /api               | ReplacePrefixMatch, replacePrefixMatch: /apis   | false
        """)
    void aRedirectMustLeaveItsPathsUnlessAnotherRouteTakesTheNewOne(String path, String change, boolean endless) {
        assertReports(
                endless ? "warning: would never end" : null,
                workload("enabled: true, hostname: a.example.org, pathPrefix: /app, gateway: {name: public}"),
                route(
                        "loop",
                        "name: public, sectionName: https",
                        "a.example.org",
                        "{matches: [{path: {" + path + "}}], " + redirect("path: {type: " + change + "}") + "}"));
    }

    @Test
    void aRuleThatAsksForAHeaderMayEndARedirect() {
        String encrypted = "{matches: [{headers: [{name: X-Forwarded-Proto, value: https}]}], " + TO_WEB + "}";
        assertReports(
                null, WEB, route("loop", "name: public", "", encrypted + ", {" + redirect("scheme: https") + "}"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        53  | error: the port 53 of KubernetesDeployment/web is for UDP
        443 |
        80  |
        """)
    void aBackendsPortMustTakeTcp(int port, String expected) {
        assertReports(
                expected, WEB, route("api", "name: public", "", "{backendRefs: [{name: web, port: " + port + "}]}"));
    }
}
