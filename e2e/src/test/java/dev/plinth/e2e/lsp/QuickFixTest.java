package dev.plinth.e2e.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.eclipse.lsp4j.CodeAction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuickFixTest extends SharedEditor {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            cluster.yaml | region: | reg¦oin:
            cluster.yaml | kind: DigitalOceanKubernetesCluster | kind: DigitalOceanKuberntes¦Cluster
            cluster.yaml | {name: net} | {name: n¦ett}
            cluster.yaml | Vpc/net | Vpc/n¦ett
            cluster.yaml | DigitalOceanVpc/ | DigitalOcen¦Vpc/
            network.yaml | vars.network | vars.net¦wrok
            network.yaml | vars.network | var¦.network
            network.yaml | vars.network | net¦work
            app.yaml | size: small | size: sma¦l
            app.yaml | blue.home | blue.ho¦mme
            app.yaml | Vpc.net. | Vpc.n¦ett.
            app.yaml | clusterName: main | clusterName: m¦ian
            blueprints/team.yaml | inputs.owner | inputs.ow¦nr
            policies/sizes.yaml | nodeCount >= | node¦Cuont >=
            environments/prod.yaml | [net] | [n¦ett]
            environments/prod.yaml | extends: dev | extends: d¦evv
            environments/dev.yaml | vpc: | v¦pcc:
            """)
    void undoesASlip(String file, String right, String wrong) {
        String before = editor.text(file);
        List<CodeAction> fixes = editor.fixes(edit(file, right, wrong));
        assertThat(fixes).as("the fixes of %s", editor.diagnostics(file)).hasSize(1);
        editor.apply(fixes.get(0).getEdit());
        assertThat(editor.text(file)).isEqualTo(before);
    }

    @Test
    void aNameWithAHyphenGoesInBrackets() {
        editor.apply(editor.fixes(edit("app.yaml", "Team.blue.home", "KubernetesNamespace.blue¦space.namespace"))
                .get(0)
                .getEdit());
        assertThat(editor.text("app.yaml")).contains("${KubernetesNamespace['blue-space'].namespace}");
    }

    @Test
    void aProblemWithNoSuggestionHasNoFix() {
        assertThat(editor.fixes(edit("cluster.yaml", "nodeCount: 3", "nodeCount: ma¦ny")))
                .isEmpty();
    }
}
