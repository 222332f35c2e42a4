package dev.plinth.e2e;

import static dev.plinth.e2e.harness.Workspace.manifest;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Workspace;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is known of a {@code fromSops} secret with no key and no sops command. */
class SopsFilesTest {
    private static final String ENCRYPTED = "ENC[AES256_GCM,data:%s,iv:aXY=,tag:dGFn,type:str]";
    private static final String ONE = ENCRYPTED.formatted("b25l");

    private final Workspace shop = new Workspace();

    private Loaded load(String file, String text, String key) {
        shop.write(file, text)
                .write(
                        "a.yaml",
                        manifest(
                                "KubernetesHelmRelease",
                                "web",
                                "namespace: shop, repo: 'oci://example.org', name: web, version: 1.0.0, secretValues: {a: {fromSops: {file: %s, key: '%s'}}, b: {fromSops: {file: %1$s, key: other}}}"
                                        .formatted(file, key)));
        return Loaded.at(shop.folder());
    }

    private static String yaml(String content) {
        return content.replace("SECRET", "'" + ONE + "'") + "\nother: " + ONE + "\nsops: {mac: '" + ONE
                + "', version: 3.13.1}\n";
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            web: {apiKey: SECRET} => web.apiKey
            data: {tls.key: SECRET} => data.tls.key
            users: [{name: SECRET}] => users[0].name
            kind: SECRET => kind
            """)
    void findsAKey(String content, String key) {
        assertThat(load("s.enc.yaml", yaml(content), key).report()).isEmpty();
    }

    @Test
    void readsJsonAndDotenv() {
        assertThat(load("s.env", "A=" + ONE + "\r\nother=" + ONE + "\r\nsops_mac=" + ONE + "\r\n", "A")
                        .report())
                .isEmpty();
        assertThat(load("s.json", Json.pretty(Data.parse("s.yaml", yaml("a: SECRET"))), "a")
                        .report())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '`', textBlock = """
            web: {apiKey: SECRET} => web.apiKy => error => Did you mean 'web.apiKey'?
            web: {apiKey: SECRET} => web => error => such as 'web.apiKey'
            web: {apiKey: SECRET} => sops.mac => error => there is no key
            web: '' => web => error => is empty
            a.b: SECRET\\na: {b: SECRET} => a.b => error => two values
            web: hunter2 => web => warning => not encrypted there
            """)
    void saysWhatIsWrongWithAKey(String content, String key, String severity, String advice) {
        Loaded loaded = load("s.enc.yaml", yaml(content.replace("\\n", "\n")), key);

        assertThat(loaded.marked()).isEqualTo("'" + key + "'");
        assertThat(loaded.report()).contains(severity + "[", advice).doesNotContain("hunter2");
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", textBlock = """
            s.yaml => a: hunter2 => SOPS has not encrypted it
            s.env => a=hunter2 => SOPS has not encrypted it
            s.yaml => a: "hunter2 => on its line 1, this quote is never closed
            s.ini => a=hunter2 => its name must end in
            """)
    void saysWhatIsWrongWithAFileAndQuotesNothingOfIt(String file, String text, String advice) {
        Loaded loaded = load(file, text, "a");

        assertThat(loaded.codes()).containsOnly("error secret-unavailable");
        assertThat(loaded.report()).contains(advice, "a.yaml:5").doesNotContain("hunter2");
    }

    @Test
    void diffShowsOnlyTheSecretThatChanged() {
        assertThat(load("s.enc.yaml", yaml("a: SECRET"), "a").report()).isEmpty();
        shop.commit();
        shop.write("s.enc.yaml", yaml("a: " + ENCRYPTED.formatted("dHdv")));

        assertThat(shop.plinth("diff --git HEAD").succeeded().output())
                .isEqualTo("~ update   KubernetesHelmRelease/web  spec.secretValues.a\n");
    }

    @Test
    void aMissingCommandIsReportedAtTheField() {
        Loaded loaded = load("s.enc.yaml", yaml("a: SECRET"), "a");
        Secrets.read(loaded.only(), Map.of("PATH", shop.folder().toString()), loaded.problems());

        assertThat(loaded.report())
                .contains("a.yaml:5", "error[secret-unavailable]", "the sops command is not on PATH");
    }
}
