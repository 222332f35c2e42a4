package dev.plinth.e2e;

import static dev.plinth.e2e.harness.Loaded.KINDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.KindModule;
import dev.plinth.runtime.provider.StoredResource;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Droplets, and what surrounds them: the checks across their manifests, and their importers on simulated replies. */
class DigitalOceanComputeTest {
    private static final String NET = "{valueFrom: {name: net}}";
    private static final String ID = "5a4981aa-9653-4bd1-bef5-d6bff52042e4";
    private static final String OTHER_ID = "0d3176ad-41e0-4021-b831-0c5c45c60959";
    private static final String VPC = "DigitalOceanVpc net region: fra1";
    private static final String VOLUME = "DigitalOceanVolume data volumeName: data, sizeGib: 10, region: ";
    private static final String DATA = ", volumeIds: [{valueFrom: {name: data}}]";

    private static String droplet(String name, String region, String vpc) {
        return "DigitalOceanDroplet %s dropletName: a, size: s-1vcpu-2gb, image: debian-13-x64, sshKeys: [1], region: %s, vpc: %s"
                .formatted(name, region, vpc);
    }

    private static String balancer(String region, String vpc, String certificate) {
        return ("DigitalOceanLoadBalancer front loadBalancerName: front, region: %s, vpc: %s, dropletIds: [{valueFrom: {name: web}}],"
                        + " forwardingRules: [{entryPort: 443, entryProtocol: https, targetPort: 80, targetProtocol: http, certificateName: %s}]")
                .formatted(region, vpc, certificate);
    }

    private static String certificate(String domains) {
        return "DigitalOceanCertificate tls certificateName: shop, type: lets_encrypt, letsEncrypt: {domains: ["
                + domains + "]}";
    }

    private static String withIds(String vpc) {
        return Map.of("one", ID, "another", OTHER_ID).getOrDefault(vpc, vpc);
    }

    private static List<String> codes(String... manifests) {
        return Loaded.ofManifests(manifests).codes();
    }

    @Test
    void allMustBeInOneRegion() {
        assertThat(codes(VPC, VOLUME + "fra1", droplet("web", "fra1", NET) + DATA, balancer("fra1", NET, "shop")))
                .isEmpty();
        assertThat(codes(VPC, droplet("web", "ams3", NET))).containsExactly("error rule.region.not_the_vpcs");
        assertThat(codes(VOLUME + "ams3", droplet("web", "fra1", ID) + DATA))
                .containsExactly("error rule.region.not_the_volumes");
        assertThat(codes(VPC, droplet("web", "ams3", ID), balancer("ams3", NET, "shop")))
                .containsExactly("error rule.region.not_the_vpcs");
        assertThat(codes(droplet("web", "ams3", ID), balancer("fra1", OTHER_ID, "shop")))
                .containsExactly("error rule.region.not_the_droplets");
    }

    @Test
    void aVolumeIsAttachedToOneDroplet() {
        Loaded twice =
                Loaded.ofManifests(VOLUME + "fra1", droplet("a", "fra1", ID) + DATA, droplet("b", "fra1", ID) + DATA);

        assertThat(twice.codes()).containsExactly("error two-owners");
        assertThat(twice.report()).contains("attachment of the volume DigitalOceanVolume/data");
        assertThat(codes(
                        droplet("a", "fra1", ID) + ", volumeIds: " + List.of(ID, OTHER_ID),
                        droplet("b", "fra1", ID) + ", volumeIds: " + List.of(OTHER_ID)))
                .containsExactly("error two-owners");
    }

    @Test
    void aVolumesNameIsUniqueInItsRegion() {
        String second = VOLUME.replaceFirst("data", "copy");

        assertThat(codes(VOLUME + "fra1", second + "fra1")).containsExactly("error two-owners");
        assertThat(codes(VOLUME + "fra1", second + "ams3")).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        {valueFrom: {name: net}} | {valueFrom: {name: lab}}                         | true
        one                      | another                                          | true
        one                      | one                                              | false
        one                      | {valueFrom: {name: net}}                         | false
        {valueFrom: {name: net}} | {valueFrom: {kind: DigitalOceanDroplet, name: web, fieldPath: status.outputs.vpc_uuid}} | false
        """)
    void aBalancersDropletsAreInItsVpcWhereThatCanBeTold(String droplets, String balancers, boolean refused) {
        assertThat(codes(
                        VPC,
                        "DigitalOceanVpc lab region: fra1",
                        droplet("web", "fra1", withIds(droplets)),
                        balancer("fra1", withIds(balancers), "shop")))
                .isEqualTo(refused ? List.of("error rule.droplet_ids.other_vpc") : List.of());
    }

    @Test
    void aBalancerComesAfterTheCertificateThatItNamesAndThatAfterItsZone() {
        assertThat(Loaded.ofManifests(
                                balancer("fra1", ID, "shop"),
                                droplet("web", "fra1", ID),
                                certificate("example.org"),
                                "DigitalOceanDnsZone zone domainName: example.org")
                        .links())
                .contains("front after tls", "tls after zone");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        example.org, '*.Example.org', a.b.example.org | example.org             | false
        shop.example.org, example.net                 | example.org example.net | false
        example.net                                   | example.org             | true
        notexample.org                                | example.org             | true
        example.org, example.com                      | example.org example.net | true
        """)
    void aDomainIsInAZoneOfTheProject(String domains, String zones, boolean warned) {
        Stream<String> others = Stream.of(zones.split(" ", -1))
                .map(zone -> "DigitalOceanDnsZone " + zone.replace('.', '-') + " domainName: " + zone);

        assertThat(codes(Stream.concat(Stream.of(certificate(domains)), others).toArray(String[]::new)))
                .isEqualTo(warned ? List.of("warning invalid-content") : List.of());
        assertThat(codes(certificate(domains))).isEmpty();
    }

    @Test
    void theWarningLeadsWithTheDomainThatIsInNoZone() {
        assertThat(Loaded.ofManifests(
                                certificate("example.org, example.net"),
                                "DigitalOceanDnsZone zone domainName: example.org")
                        .report())
                .contains(": 'example.net' is in none of the project's zones");
    }

    private record Import(Loaded loaded, List<String> notes) {
        Map<String, Object> inputs(String resource) {
            return loaded.plan("it").resource(resource).inputs();
        }
    }

    private static Import imported(String kindName, String id, String outputs) throws IOException {
        KindModule kind = (KindModule) KINDS.find(kindName).orElseThrow();
        ImportContext context = new ImportContext(
                id,
                Map.of(),
                Map.of("DIGITALOCEAN_TOKEN", "t"),
                (pulumiPackage, settings, ids) -> ids.stream()
                        .map(sought ->
                                new StoredResource(Json.object("type", sought.getKey(), "outputs", data(outputs))))
                        .toList());
        String manifest = Yaml.write(context.toManifest(kind, Optional.of("it"), kind.importSpec(context)));
        return new Import(Loaded.ofText(manifest), context.notes());
    }

    private static Map<String, Object> data(String yaml) {
        return Data.mapAt(Data.parse("reply", yaml));
    }

    @Test
    void anImportedDropletPlansWhatExists() throws IOException {
        String droplet = """
                {name: Shop.example.org, region: fra1, size: 512mb, image: '187204331', vpcUuid: net, publicNetworking: true,
                 ipv6: true, backups: true, monitoring: false, volumeIds: [v], tags: [k8s, web], resizeDisk: false}""";
        Import found = imported("DigitalOceanDroplet", "412870093", droplet);

        assertThat(found.inputs("droplet")).isEqualTo(data(droplet));
        assertThat(found.notes()).anyMatch(note -> note.contains("sshKeys and userData"));
        assertThatThrownBy(() -> imported("DigitalOceanDroplet", "shop", droplet))
                .hasMessageContaining("is a number");
    }

    @Test
    void anImportedVolumePlansWhatExists() throws IOException {
        String same = "{name: data, region: fra1, size: 50, description: ours, tags: [a], ";
        Import found = imported("DigitalOceanVolume", "id", same + "filesystemType: xfs, dropletIds: [412870093]}");

        assertThat(found.inputs("volume")).isEqualTo(data(same + "initialFilesystemType: xfs}"));
        assertThat(found.notes()).singleElement().asString().contains("droplet 412870093");
    }

    @Test
    void anImportedFirewallPlansWhatExists() throws IOException {
        String firewall = """
                {name: Web.1, dropletIds: [412870093], tags: [web],
                 inboundRules: [{protocol: tcp, portRange: all, sourceAddresses: ['::/0'], sourceDropletIds: [7], sourceTags: [a],
                                 sourceKubernetesIds: [k], sourceLoadBalancerUids: [l]}],
                 outboundRules: [{protocol: icmp, destinationAddresses: [10.0.0.1], destinationDropletIds: [8], destinationTags: [b],
                                  destinationKubernetesIds: [k], destinationLoadBalancerUids: [l]}]}""";

        assertThat(imported("DigitalOceanFirewall", "id", firewall).inputs("firewall"))
                .isEqualTo(data(firewall));
    }

    @Test
    void anImportedBalancerPlansWhatExists() throws IOException {
        String same = """
                {name: web, region: fra1, vpcUuid: net, sizeUnit: 2, dropletTag: web, redirectHttpToHttps: true,
                 httpIdleTimeoutSeconds: 90, enableProxyProtocol: true, enableBackendKeepalive: true, disableLetsEncryptDnsRecords: true,
                 forwardingRules: [{entryPort: 443, entryProtocol: http2, targetPort: 80, targetProtocol: http, certificateName: shop, tlsPassthrough: false}],
                 healthcheck: {port: 80, protocol: http, path: /up, checkIntervalSeconds: 9, responseTimeoutSeconds: 8, healthyThreshold: 7, unhealthyThreshold: 6},
                 stickySessions: {type: cookies, cookieName: shop, cookieTtlSeconds: 60},
                """;
        Import found = imported(
                "DigitalOceanLoadBalancer",
                "id",
                same + "ip: 10.1.0.4, dropletIds: [7], firewall: {denies: ['ip:192.0.2.1']}}");

        assertThat(found.inputs("load-balancer")).isEqualTo(data(same + "network: INTERNAL}"));
        assertThat(found.notes()).anyMatch(note -> note.endsWith("its firewall."));
        assertThatThrownBy(() -> imported("DigitalOceanLoadBalancer", "id", "{type: GLOBAL}"))
                .hasMessageContaining("global");
    }

    @Test
    void anImportedCertificatePlansWhatExistsOrAsksForItsTexts() throws IOException {
        String certificate = "{name: shop, type: lets_encrypt, domains: [example.org]}";
        Import custom =
                imported("DigitalOceanCertificate", "shop", "{name: shop, type: custom, sha1Fingerprint: 0a1b}");

        assertThat(imported("DigitalOceanCertificate", "shop", certificate).inputs("certificate"))
                .isEqualTo(data(certificate));
        assertThat(custom.loaded().codes()).containsExactly("error rule.required");
        assertThat(custom.notes()).singleElement().asString().contains("Add leafCertificate", "0a1b");
    }
}
