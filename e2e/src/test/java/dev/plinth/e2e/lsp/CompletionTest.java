package dev.plinth.e2e.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.LspClient;
import java.util.List;
import org.eclipse.lsp4j.CompletionItem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest extends SharedEditor {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            cluster.yaml | DigitalOceanKubernetesCluster | DigitalOceanKub¦ | DigitalOceanKubernetesCluster | kind: DigitalOceanKubernetesCluster
            cluster.yaml | DigitalOceanKubernetesCluster | ¦ | Team | kind: Team
            cluster.yaml | plinth.dev/v1 | pl¦ | plinth.dev/v1 | apiVersion: plinth.dev/v1
            cluster.yaml | region: fra1 | reg¦ | region | region:
            cluster.yaml | region: fra1 | ¦ | region | region:
            cluster.yaml | region: fra1 | reg¦: fra1 | region | region: fra1
            cluster.yaml | clusterName: shop | clu¦ | clusterName | clusterName:
            cluster.yaml | nodeCount: 3 | node¦ | nodeCount | nodeCount:
            cluster.yaml | size: s-2vcpu-4gb\\n    nodeCount: 3 | ¦ | size | size:
            cluster.yaml | region: fra1 | highlyAvailable: ¦ | true | highlyAvailable: true
            cluster.yaml | {name: net}} | {name: ¦ | net | vpc: {valueFrom: {name: net
            cluster.yaml | {name: net}} | {na¦}} | name | vpc: {valueFrom: {name: }}
            cluster.yaml | {valueFrom: {name: net}} | ¦ | net | vpc: {valueFrom: {name: net}}
            cluster.yaml | {name: net}} | {name: net, fieldPath: status.outputs.¦}} | vpc_id | vpc: {valueFrom: {name: net, fieldPath: status.outputs.vpc_id}}
            cluster.yaml | DigitalOceanVpc/net]} | DigitalOceanVpc/¦ | net | metadata: {name: main, dependsOn: [DigitalOceanVpc/net
            cluster.yaml | dependsOn: [DigitalOceanVpc/net]} | environments: [p¦]} | prod | metadata: {name: main, environments: [prod]}
            cluster.yaml | region: fra1 | broken: "open\\n  tags: [a\\n  reg¦ | region | region:
            network.yaml | network}.0.0/20"} | ¦ | network | ipRangeCidr: {$expr: "${vars.network
            network.yaml | network} | dns.z¦} | zone | ipRangeCidr: {$expr: "${vars.dns.zone}.0.0/20"}
            network.yaml | vars.network} | size(e¦} | env | ipRangeCidr: {$expr: "${size(env}.0.0/20"}
            app.yaml | size: small | size: ¦ | large | size: large
            app.yaml | owner: payments | ow¦ | owner | owner:
            app.yaml | clusterName: main | clusterName: ¦ | main | targetCluster: {clusterName: main}
            app.yaml | name: blue-space | name: ¦ | blue-space | namespace: {valueFrom: {name: blue-space}}
            app.yaml | Team.blue.home | Te¦ | Team | team: {$expr: "${Team}"}
            app.yaml | Team.blue.home | Team.blue.¦ | home | team: {$expr: "${Team.blue.home}"}
            app.yaml | Team.blue.home | KubernetesNamespace.b¦ | blue-space | team: {$expr: "${KubernetesNamespace['blue-space']}"}
            app.yaml | Team.blue.home | KubernetesNamespace['blue-space'].¦ | namespace | team: {$expr: "${KubernetesNamespace['blue-space'].namespace}"}
            app.yaml | DigitalOceanVpc.net.vpc_id | KubernetesNamespace.¦ | blue-space | network: {$expr: '${KubernetesNamespace["blue-space"]}'}
            blueprints/team.yaml | inputs.owner}"} | inputs.¦ | owner | name: {$expr: "team-${inputs.owner
            blueprints/team.yaml | space.namespace | space.¦ | namespace | home: {$expr: "${space.namespace}"}
            blueprints/team.yaml | targetCluster: {clusterName: main} | targ¦ | targetCluster | targetCluster:
            blueprints/team.yaml | type: string | type: ¦ | secret | owner: {type: secret, required: true, description: Who answers for it.}
            policies/sizes.yaml | nodeCount >= 3 | ¦ | nodeCount | expression: spec.defaultNodePool.nodeCount
            policies/sizes.yaml | message: production needs three nodes | sev¦ | severity | severity:
            policies/sizes.yaml | message: production needs three nodes | changes: [¦] | * | `changes: ["*"]`
            environments/prod.yaml | extends: dev | extends: ¦ | dev | extends: dev
            environments/prod.yaml | description: production | ipR¦ | ipRangeCidr | ipRangeCidr:
            environments/prod.yaml | description: production | locked: [reg¦] | region | locked: [region]
            environments/prod.yaml | [net] | [¦] | net | nameSelector: [net]
            environments/dev.yaml | vpc: | kubernetes_c¦: | kubernetes_cluster | kubernetes_cluster:
            plinth.yaml | name: shop | lib¦ | libraries | libraries:
            """)
    void completesWhatIsHalfTyped(String file, String old, String typed, String label, String line) {
        assertThat(editor.complete(edit(file, old, typed), label).strip()).isEqualTo(line);
    }

    @Test
    void offersOnlyTheManifestsThatAFieldCanRead() {
        assertThat(labels(edit("cluster.yaml", "{name: net}", "{name: ¦}"))).containsExactly("net");
    }

    @Test
    void leavesOutTheKeysThatAreThere() {
        assertThat(labels(edit("cluster.yaml", "region: fra1", "¦")))
                .contains("region")
                .doesNotContain("clusterName", "vpc");
    }

    @Test
    void knowsTheManifestsAfterABrokenDocument() {
        assertThat(labels(edit("app.yaml", "{name: blue}", "{name: blue, dependsOn: [¦")))
                .contains("web", "net");
    }

    @Test
    void startsAnEmptyFile() {
        assertThat(labels(edit("network.yaml", SmallProject.NETWORK, "¦")))
                .containsExactlyInAnyOrder("apiVersion", "kind", "metadata", "spec");
    }

    @Test
    void putsNoColonIntoAQuotedKey() {
        LspClient.Place place =
                edit("network.yaml", SmallProject.NETWORK, "{\"kind\": \"DigitalOceanVpc\", \"spec\": {\"reg¦\"}}");
        assertThat(editor.complete(place, "region")).endsWith("{\"region\"}}");
    }

    @Test
    void offersNothingInCommentsPlainTextOrOtherToolsFiles() {
        assertThat(labels(at("network.yaml", "# sha¦red"))).isEmpty();
        assertThat(labels(at("network.yaml", ".0.¦0/20"))).isEmpty();
        assertThat(labels(edit("cluster.yaml", SmallProject.CLUSTER, "apiVersion: v1\nkind: Pod\n¦")))
                .isEmpty();
    }

    private List<String> labels(LspClient.Place place) {
        return editor.completions(place).stream().map(CompletionItem::getLabel).toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        "engine": ¦          | postgres | "engine": "postgres"
        "engine": "p¦"       | postgres | "engine": "postgres"
        ¦                    | engine   | "engine":
        "namespace": ¦       | blue-space | "namespace": {"valueFrom":{"name":"blue-space"}}
        """)
    void writesJsonInAJsonFile(String typed, String label, String written) {
        String text = "{\"apiVersion\": \"plinth.dev/v1\", \"kind\": \"Database\", \"spec\": {\n" + typed + "\n}}";

        assertThat(editor.complete(editor.type("db.json", text), label).strip()).isEqualTo(written);
        editor.close("db.json");
    }
}
