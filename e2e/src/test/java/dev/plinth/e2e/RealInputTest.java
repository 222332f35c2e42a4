package dev.plinth.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Cli;
import dev.plinth.e2e.harness.Loaded;
import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Workspace;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Values, objects and single fields as people write them. The inputs are in src/test/inputs. */
class RealInputTest {
    private static final String RELEASE =
            "--- {apiVersion: plinth.dev/v1, kind: KubernetesHelmRelease, metadata: {name: %s}, spec: {namespace: a, repo: 'https://charts.example.com', name: web, version: 1.0.0, %s}}\n";

    private static Run plinth(String arguments) {
        return Cli.run(Loaded.FOLDER, Map.of(), arguments.split(" "));
    }

    private static Loaded release(String spec, String valuesFile) {
        return Loaded.at(new Workspace()
                .write("a.yaml", RELEASE.formatted("web", spec))
                .write("values.yaml", valuesFile)
                .folder());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        01-dotted-key/release.yaml | "values":{"grafana.ini":{"server":{"domain":"charts.example.com"}},"rules":{"yaml"
        02-no-and-off/release.yaml | "values":{"country":"no","debug":false,"public":false,"trace":false}
        02-no-and-off/objects.yaml | "hostNetwork":false
        03-octal/release.yaml      | "values":{"defaultMode":420,"mask":31}
        04-null/release.yaml       | "values":{"nameOverride":null,"securityContext":{"runAsUser":null}}
        """)
    void aPlanHasWhatHelmAndKubectlWouldRead(String file, String json) {
        assertThat(plinth("plan --format json " + file).succeeded().out().replaceAll("\\s", ""))
                .contains(json);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        01-dotted-key/release.yaml            | warning invalid-content | 'rules\\.yaml' for one key, or 'rules: {yaml: ...}'
        08-unresolved-secrets/release.yaml    | error placeholder;error placeholder;error placeholder;error placeholder | Argo CD
        08-unresolved-secrets/whole-file.yaml | error placeholder | still encrypted
        09-ipv6-address/mirrors.yaml          | `` | ``
        10-single-rules/prefix.yaml           | warning rule.prefix.literal;warning rule.prefix.literal | literally
        10-single-rules/contact.yaml          | warning rule.email.example_domain | Let's Encrypt
        10-single-rules/pre-release.yaml      | `` | ``
        """)
    void drawsExactlyTheseProblems(String file, String codes, String text) {
        Loaded loaded = Loaded.at(file);
        assertThat(String.join(";", loaded.codes())).isEqualTo(codes);
        assertThat(loaded.report()).contains(text);
    }

    @Test
    void aChartsWholeKeyStartsAPathAndAFileMergesAsInHelm() {
        String release =
                "{apiVersion: plinth.dev/v1, kind: KubernetesHelmRelease, metadata: {name: web}, spec: {namespace: a, path: '%s', valuesFiles: [values.yaml], values: {grafana.ini.server.domain: b}}}";
        Workspace project = new Workspace()
                .write(
                        "a.yaml",
                        release.formatted(Loaded.FOLDER.resolve("chart").toAbsolutePath()))
                .write("values.yaml", "{base: &base {a: 1, b: 1}, late: {a: 2, <<: *base, b: 2}, tag: !!binary aGk=}");
        assertThat(Cli.run(project.folder(), Map.of(), "plan", "--format", "json", "a.yaml")
                        .succeeded()
                        .out()
                        .replaceAll("\\s", ""))
                .contains(
                        "\"grafana.ini\":{\"server\":{\"domain\":\"b\"}}",
                        "\"late\":{\"a\":1,\"b\":2}",
                        "\"tag\":\"hi\"");
    }

    @ParameterizedTest
    @CsvSource({"'hello, you!'", "a"})
    void binaryThatIsNotBase64IsRefused(String text) {
        Workspace project = new Workspace()
                .write("a.yaml", RELEASE.formatted("web", "valuesFiles: [values.yaml]"))
                .write("values.yaml", "a: !!binary " + text);
        assertThat(Loaded.at(project.folder().resolve("a.yaml")).report())
                .contains("values.yaml:1:4: error[syntax]: the text after !!binary is not base64");
    }

    @Test
    void aStepThatRdsWouldRoundUpIsStopped() {
        assertThat(plinth("diff 10-single-rules/size-before.yaml 10-single-rules/size-after.yaml")
                        .failed()
                        .err())
                .contains("at least 10%", "110");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        valuesFiles: [values.yaml]                  | {kind: Deployment, a.b: {c: 1}} | ``
        valuesFiles: [values.yaml]                  | ``                              | ``
        valuesFiles: [values.yaml]                  | {a: 1, a: <your-name>}          | warning duplicate-key;warning placeholder
        valuesFiles: [values.yaml]                  | {a: 'ref+vault://b#/c'}         | error placeholder
        valuesFiles: [values.yaml], values: {b: ~}  | {a: ~, c: {d: ~}}               | warning invalid-content
        valuesFiles: [absent.yaml]                  | ``                              | error invalid-content
        values: {account: 012345678901}             | ``                              | error ambiguous-number
        values: {a: !!str 'ref+vault://b#/c'}       | ``                              | ``
        secretValues: {a: '${{ secrets.A }}'}       | ``                              | error placeholder
        secretValues: {a: '${A:-b}'}                | ``                              | error placeholder
        secretValues: {a: '{{ requiredEnv "A" }}'}  | ``                              | error placeholder
        secretValues: {a: 'op://team/db/password'}  | ``                              | error placeholder
        secretValues: {a: 'mysql://b:${A}@db/c'}    | ``                              | error placeholder
        secretValues: {a: '$Tr0ng${x}'}             | ``                              | ``
        """)
    void aValuesFileIsTakenAsItIs(String spec, String file, String codes) {
        assertThat(release(spec, file).codes())
                .containsExactlyInAnyOrderElementsOf(codes.isEmpty() ? List.of() : List.of(codes.split(";")));
    }

    @Test
    void aReferenceAmongSecretsIsShown() {
        assertThat(release(
                                "secretValues: {a: {valueFrom: {kind: Database, name: db, fieldPath: pasword}}, b: hunter2}",
                                "")
                        .report())
                .contains("{kind: Database, name: db, fieldPath: pasword}")
                .doesNotContain("hunter2");
    }

    @Test
    void tooDeepOrTooMuchIsRefusedAtItsPlace() {
        String deep = "? " + "a.".repeat(5_000) + "a";
        assertThat(release("values: {" + deep + " : 1}", "").codes()).containsExactly("error limit");
        assertThat(Loaded.at(new Workspace()
                                .write("plinth.yaml", deep + "\n: 1")
                                .write("a.yaml", RELEASE.formatted("web", "values: {}"))
                                .folder())
                        .report())
                .contains("plinth.yaml:1:3: error[limit]");

        StringBuilder many = new StringBuilder();
        for (int i = 0; i < 21; i++) {
            many.append(RELEASE.formatted("web" + i, "values: {items: [" + "{a: 1},".repeat(100_000) + "]}"));
        }
        Workspace project = new Workspace().write("a.yaml", many.toString());
        project.environment().put("PLINTH_JAVA_OPTS", "-Xmx256m");
        assertThat(project.plinth("plan a.yaml").failed().err()).containsPattern("a.yaml:[12]:5: error\\[limit]");
    }

    @Test
    void aFilesNameCannotDriveTheTerminal() {
        Workspace project = new Workspace().write("a\u001b[2J\nb.yaml", "kind: Nothing");
        for (String format : List.of("text", "github")) {
            assertThat(project.plinth("validate --format " + format + " .")
                            .failed()
                            .output())
                    .contains("a?[2J?b.yaml")
                    .doesNotContain("\u001b");
        }
    }
}
