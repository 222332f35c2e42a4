package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Workspace;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Routes, gateways, classes and their CRDs are checked against each other. */
class GatewaysAcrossManifestsTest {
    private static final String CRDS = "KubernetesGatewayApiCrds crds version: v1.5.1";
    private static final String CLASS = "KubernetesGatewayClass envoy controllerName: example.com/envoy";
    private static final String SERVICES = "KubernetesManifest services namespace: shop, manifestYaml: \""
            + "{apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 80}]}}\\n---\\n"
            + "{apiVersion: v1, kind: Service, metadata: {name: api, namespace: backend}, spec: {ports: [{port: 80}]}}\"";
    private static final String RULES = ", rules: [{backendRefs: [{name: web, port: 80}]}]";
    private static final String OPEN =
            "{name: web, port: 80, protocol: HTTP, allowedRoutes: {namespaces: {from: All}}}";
    private static final String PARENT = "parentRefs: [{name: main, namespace: edge}]";

    private static String gateway(String listeners) {
        return "KubernetesGateway main namespace: edge, gatewayClassName: envoy, listeners: [" + listeners + "]";
    }

    private static String route(String fields) {
        return "KubernetesHttpRoute route namespace: shop, " + fields;
    }

    private static Loaded load(String... manifests) {
        return Loaded.ofManifests(
                Stream.concat(Stream.of(manifests), Stream.of(CLASS, SERVICES)).toArray(String[]::new));
    }

    @Test
    void eachComesAfterWhatItNames() {
        Loaded loaded = load(route(PARENT + RULES), gateway(OPEN), CRDS);
        loaded.assertReports(null);
        assertThat(loaded.links())
                .contains("envoy after crds", "main after envoy", "route after main", "route after services");
    }

    @Test
    void whatNothingCreatesDrawsAWarning() {
        Loaded loaded = Loaded.ofManifests(gateway(OPEN), route("parentRefs: [{name: mian, namespace: edge}]" + RULES));
        assertThat(loaded.codes()).hasSize(5).allMatch(code -> code.startsWith("warning"));
        assertThat(loaded.report())
                .contains("'gateways.gateway.networking.k8s.io'", "'httproutes.gateway.networking.k8s.io'")
                .contains("the GatewayClass 'envoy'", "the Service 'web' in 'shop'", "Did you mean 'main'?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        HTTP, ALL                            | sectionName: web, port: 80 | a.test |
        HTTP, ALL                            | sectionName: wbe  | a.test | error: KubernetesGateway/main has no listener 'wbe'
        HTTP, ALL                            | port: 443         | a.test | error: has no listener at port 443
        TCP, ALL                             | port: 80          | a.test | error: that takes an HTTPRoute
        HTTP, allowedRoutes: {kinds: [{kind: GRPCRoute}]} | port: 80 | a.test | error: that takes an HTTPRoute
        HTTP                                 | port: 80          | a.test | error: admits routes from the namespace 'shop'
        HTTP, PICK matchLabels: {NAME: shop}}}}    | port: 80    | a.test |
        HTTP, PICK matchLabels: {NAME: other}}}}   | port: 80    | a.test | error: admits routes from
        HTTP, PICK matchLabels: {team: shop}}}}    | port: 80    | a.test |
        HTTP, PICK matchExpressions: [{key: NAME, operator: NotIn, values: [shop]}]}}} | port: 80 | a.test | error: admits routes from
        HTTP, ALL, hostname: '*.test'        | port: 80          | a.b.test |
        HTTP, ALL, hostname: b.test          | port: 80          | a.test | error: has no listener at port 80 for 'a.test'
        HTTP, ALL, hostname: b.test          | port: 80  | a.test, b.test | warning: no listener that takes this route serves 'a.test'
        HTTP, ALL, hostname: {valueFrom: {kind: KubernetesGatewayApiCrds, name: crds, fieldPath: installed_channel}} | port: 80 | a.test |
        """)
    void aRouteMustFindAListener(String listener, String parent, String hostnames, String expected) {
        String written = listener.replace("ALL", "allowedRoutes: {namespaces: {from: All}}")
                .replace("PICK", "allowedRoutes: {namespaces: {from: Selector, selector: {")
                .replace("NAME", "kubernetes.io/metadata.name");
        load(
                        CRDS,
                        gateway("{name: web, port: 80, protocol: " + written + "}"),
                        route("parentRefs: [{name: main, namespace: edge, " + parent + "}], hostnames: [" + hostnames
                                + "]" + RULES))
                .assertReports(expected);
    }

    @Test
    void aParentIsFollowedThroughReferences() {
        String main = "{valueFrom: {name: main}}";
        load(
                        CRDS,
                        gateway("{name: web, port: 80, protocol: HTTP}"),
                        route("parentRefs: [{name: " + main + ", namespace: " + main + "}]" + RULES))
                .assertReports("error: admits routes from the namespace 'shop'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        {name: web, port: 8080}                   |       | error: has no port 8080
        {name: api, port: 80, namespace: backend} |       | warning: only with a ReferenceGrant there
        {name: api, port: 80, namespace: backend} | true  |
        {name: api, port: 80, namespace: backend} | false |
        {name: web, port: 80, namespace: shop}    |       |
        {name: pool, group: example.com, kind: Pool} |    | warning: creates the Pool 'pool' in 'shop'
        """)
    void aBackendMustExistAndBeGranted(String backend, String grants, String expected) {
        String rest = grants == null ? "" : ", createReferenceGrants: " + grants;
        load(CRDS, gateway(OPEN), route(PARENT + ", rules: [{backendRefs: [" + backend + "]}]" + rest))
                .assertReports(expected);
    }

    @Test
    void aGrantFromAFileWillDoButNotAnotherRoutes() {
        String route = route(PARENT + ", rules: [{backendRefs: [{name: api, port: 80, namespace: backend}]}]");
        String file = "KubernetesManifest grant namespace: backend, manifestYaml: '{apiVersion:"
                + " gateway.networking.k8s.io/v1beta1, kind: ReferenceGrant, metadata: {name: shop}}'";
        String other = route.replace(" route ", " other ") + ", hostnames: [a.test], createReferenceGrants: true";
        load(CRDS, gateway(OPEN), route, file).assertReports(null);
        load(CRDS, gateway(OPEN), route, other).assertReports("warning: only with a ReferenceGrant there");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a.example.com   | web-tls                  |
        a.b.example.com | web-tls                  | warning: is not among the names of KubernetesCertificate/web
        example.com     | {valueFrom: {name: web}} | warning: is not among the names of KubernetesCertificate/web
        a.example.com   | web-tsl                  | warning: Did you mean 'web-tls'?
        """)
    void aListenersCertificateMustExistAndCoverIt(String hostname, String secret, String expected) {
        Loaded loaded = Loaded.ofText(Workspace.manifest("KubernetesGatewayApiCrds", "crds", "version: v1.5.1")
                + Workspace.manifest(
                        "KubernetesCertificate",
                        "web, external: [ClusterIssuer/own]",
                        "namespace: edge, secretName: web-tls, dnsNames: ['*.example.com'], issuerRef: {clusterIssuer: {name: own}}")
                + Workspace.manifest(
                        "KubernetesGateway",
                        "main, external: [GatewayClass/cilium]",
                        "namespace: edge, gatewayClassName: cilium, listeners: [{name: web, port: 443, protocol: HTTPS, hostname: "
                                + hostname + ", tls: {certificateRefs: [{name: " + secret + "}]}}]"));
        loaded.assertReports(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        v1.3.0 | standard     | name: all                         | error: v1.3.0 in the standard channel, lacks a rule's name
        v1.4.0 | standard     | name: all                         |
        v1.2.1 | experimental | name: all                         |
        v1.4.1 | standard     | filters: [{type: CORS, cors: {}}] | error: Raise its version to v1.5 or later
        v1.6.1 | standard     | retry: {attempts: 2}              | error: Only the experimental channel has that
        v1.5.1 | experimental | retry: {attempts: 2}              |
        """)
    void aFieldMustBeInTheInstalledCrd(String version, String channel, String field, String expected) {
        load(
                        "KubernetesGatewayApiCrds crds version: " + version + ", installChannel: {channel: " + channel
                                + "}",
                        gateway(OPEN),
                        route(PARENT + ", rules: [{backendRefs: [{name: web, port: 80}], " + field + "}]"))
                .assertReports(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        true  |
        false | error: Set waitForAddress: true
        """)
    void aRecordCanReadTheAddressOfAGatewayThatWaitsForIt(boolean waits, String expected) {
        load(
                        CRDS,
                        gateway(OPEN) + ", waitForAddress: " + waits,
                        "DigitalOceanDnsRecord www domain: example.com, name: www, type: A,"
                                + " value: {valueFrom: {kind: KubernetesGateway, name: main, fieldPath: status.outputs.address}}")
                .assertReports(expected);
    }
}
