package dev.plinth.e2e.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NavigationTest extends SharedEditor {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            cluster.yaml | {name: n¦et} | network.yaml:4:9
            cluster.yaml | Vpc/n¦et | network.yaml:4:9
            app.yaml | [n¦et] | network.yaml:4:9
            app.yaml | Vpc.n¦et | network.yaml:4:9
            app.yaml | clusterName: ma¦in | cluster.yaml:3:18
            app.yaml | blue-sp¦ace | app.yaml:3:18
            app.yaml | kind: Te¦am | blueprints/team.yaml:5:9
            app.yaml | ow¦ner | blueprints/team.yaml:8:5
            app.yaml | blue.ho¦me | blueprints/team.yaml:18:5
            network.yaml | vars.net¦work | plinth.yaml:3:3 environments/prod.yaml:2:8
            blueprints/team.yaml | inputs.si¦ze | blueprints/team.yaml:9:5
            blueprints/team.yaml | {sp¦ace. | blueprints/team.yaml:11:5
            environments/prod.yaml | extends: d¦ev | environments/dev.yaml:1:1
            environments/prod.yaml | [n¦et] | network.yaml:4:9
            """)
    void goesToTheDefinition(String file, String marked, String places) {
        assertThat(editor.definitions(at(file, marked))).containsExactly(places.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            network.yaml | name: n¦et | app.yaml:10:35 app.yaml:18:41 cluster.yaml:3:52 cluster.yaml:8:27 environments/prod.yaml:6:22
            cluster.yaml | name: ma¦in | app.yaml:12:32 blueprints/team.yaml:14:38
            plinth.yaml | net¦work | network.yaml:6:32
            blueprints/team.yaml | ow¦ner: | app.yaml:5:3 blueprints/team.yaml:15:38
            blueprints/team.yaml | kind: Te¦am | app.yaml:2:7 app.yaml:19:22
            """)
    void findsTheReferences(String file, String marked, String places) {
        assertThat(editor.references(at(file, marked))).containsExactlyInAnyOrder(places.split(" "));
    }

    @Test
    void findsAManifestThatHasAnErrorAndIsNotSaved() {
        edit("network.yaml", "apiVersion", "\n\nnonsense: 1\napiVersion");
        assertThat(editor.definitions(at("cluster.yaml", "{name: n¦et}"))).containsExactly("network.yaml:7:9");
    }

    @Test
    void aNamesakeOfAnotherKindIsNoReference() {
        edit("cluster.yaml", "name: main", "name: web");
        assertThat(editor.references(at("app.yaml", "{name: w¦eb"))).isEmpty();
    }
}
