package dev.plinth.e2e.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.LspClient;
import org.junit.jupiter.api.Test;

class HoverTest extends SharedEditor {
    @Test
    void showsTheValueInEachEnvironmentWithItsOrigin() {
        assertThat(editor.hover(at("network.yaml", "ipRange¦Cidr")))
                .startsWith("ipRangeCidr: text\n")
                .contains("""
                        In dev:
                          10.10.0.0/20, from manifest at network.yaml:6
                        """, """
                        In prod:
                          10.20.0.0/20, from manifest at network.yaml:6
                        """)
                .containsPattern(
                        "vars.network = 10.20, from .* at environments/prod.yaml:2\n +overrides 10.10, from .*plinth.yaml:3");
    }

    @Test
    void saysWhatAChangeDestroys() {
        assertThat(editor.hover(at("cluster.yaml", "reg¦ion")))
                .containsPattern("(?m)^Changing it deletes the cluster")
                .contains("In dev, prod:\n  fra1");
    }

    @Test
    void showsWhatAnObjectGetsFromElsewhere() {
        assertThat(editor.hover(at("network.yaml", "sp¦ec")))
                .containsPattern("spec.region = fra1, from .*environments/dev.yaml:3");
    }

    @Test
    void showsWhoGetsAnEnvironmentsValue() {
        assertThat(editor.hover(at("environments/dev.yaml", "reg¦ion")))
                .contains("For net in dev", "net in prod", "fra1, from ");
    }

    @Test
    void showsItInABlockOfSeveralLinesToo() {
        assertThat(editor.hover(edit(
                        "environments/dev.yaml",
                        "default: {region: fra1, vpcName: {$expr: \"shop-${env}\"}}",
                        "default:\n      vpcName: shop-dev\n      reg¦ion: fra1")))
                .contains("For net in dev", "fra1, from default at environments/dev.yaml:5");
    }

    @Test
    void describesBlueprintsAndTheirInputs() {
        assertThat(editor.hover(at("app.yaml", "kind: Te¦am")))
                .contains("A team's place.", "Defined at blueprints/team.yaml:5");
        assertThat(editor.hover(at("app.yaml", "ow¦ner")))
                .contains("Who answers for it.", "payments, from manifest at app.yaml:5");
    }

    @Test
    void describesAnOutputInAnExpression() {
        assertThat(editor.hover(at("app.yaml", "vpc¦_id")))
                .startsWith("vpcId: text\n")
                .contains("${DigitalOceanVpc.net.vpc_id}");
    }

    @Test
    void aManifestWithAnErrorStillHasDescriptions() {
        edit("cluster.yaml", "nodeCount: 3", "nodeCount: many");
        assertThat(editor.hover(at("cluster.yaml", "reg¦ion")))
                .startsWith("region: text")
                .endsWith("while the manifest has an error.");
    }

    @Test
    void masksASecret() {
        LspClient.Place place = edit("app.yaml", "  values:", "  secret¦Values: {token: hunter2-hunter2}\n  values:");
        assertThat(editor.hover(place)).contains("[secret]").doesNotContain("hunter2");
    }
}
