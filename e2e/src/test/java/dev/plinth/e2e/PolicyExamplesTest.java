package dev.plinth.e2e;

import static dev.plinth.e2e.harness.Loaded.KINDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.e2e.harness.Workspace;
import dev.plinth.runtime.policytest.PolicyTests;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code plinth policy test}. */
class PolicyExamplesTest {
    private static final Map<String, String> RULES = Map.of(
            "plain", "kinds: [AwsRdsInstance], expression: spec.multiAz, field: spec.multiAz, exemptable: true",
            "when", "kinds: [AwsRdsInstance], when: \"spec.engine == 'mysql'\", expression: spec.multiAz",
            "each", "kinds: [KubernetesJob], each: spec.args, expression: \"item != 'x'\"",
            "vars", "kinds: [AwsRdsInstance], expression: \"spec.engine == vars.engine && project == 'shop'\"",
            "link", "kinds: [KubernetesJob], expression: \"spec.namespace == 'shop'\"",
            "resource", "resources: ['aws:sqs/*'], expression: inputs.fifoQueue",
            "secret", "resources: ['kubernetes:core/v1:Secret'], expression: \"has(inputs.data.key)\"",
            "change", "changes: [update], expression: 'change.properties.all(p, p.new >= p.old)'");

    private final Workspace project = new Workspace().write("plinth.yaml", "name: shop\nvars: {engine: postgres}");
    private final Diagnostics problems = new Diagnostics();

    private static String policy(String name, String rule, String... examples) {
        return """
                apiVersion: plinth.dev/v1
                kind: Policy
                metadata: {name: %s}
                spec:
                  environments: [prod, staging]
                  rules:
                    - {id: r, message: it must hold, %s, tests: [
                        %s]}
                """.formatted(name, RULES.get(rule), String.join(",\n        ", examples));
    }

    private List<PolicyTests.Tested> run(String... paths) throws IOException {
        return new PolicyTests(new ProjectLoader(KINDS, project.environment(), problems), problems)
                .run(Stream.of(paths)
                        .map(path -> project.folder().resolve(path).toString())
                        .toList());
    }

    private String report() {
        return TextReport.plain(problems.sorted());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            plain    | expect: pass, manifest: {spec: {multiAz: true}}
            plain    | expect: fail, at: spec.multiAz, manifest: {}
            plain    | expect: fail, env: staging, at: spec.multi_az, manifest: {spec: {multi_az: false}}
            plain    | expect: skip, env: dev, manifest: {}
            plain    | expect: exempt, manifest: {metadata: {exemptions: {p.r: it is small}}}
            vars     | expect: pass, project: shop, vars: {engine: mysql}, manifest: {spec: {engine: {$expr: '${vars.engine}'}}}
            link     | expect: pass, manifest: {spec: {namespace: {valueFrom: {name: a}}}}, others: [{kind: KubernetesNamespace, metadata: {name: a}, spec: {name: shop}}]
            resource | expect: fail, resource: {type: 'aws:sqs/queue:Queue', inputs: {fifoQueue: false}}
            resource | expect: pass, manifest: {kind: AwsSqsQueue, spec: {region: eu-west-1, fifoQueue: true}}
            secret   | expect: pass, manifest: {kind: KubernetesSecret, spec: {opaque: {data: {key: {fromEnv: KEY}}}}}
            change   | expect: fail, change: {action: update, type: 'a:b:C', properties: [{path: size, old: 20, new: 10}]}
            change   | expect: pass, change: {action: update, type: 'a:b:C', properties: [{path: size, old: 20, new: 30}]}
            """)
    void anExampleThatGetsItsVerdictPasses(String rule, String example) throws IOException {
        project.write("p.yaml", policy("p", rule, "{" + example + "}"));

        List<PolicyTests.Tested> tested = run("");

        assertThat(problems.hasErrors()).as(report()).isFalse();
        assertThat(tested.get(0).outcomes()).singleElement().matches(PolicyTests.Outcome::passed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            plain    | expect: pass, manifest: {}                                           | policy-test        | but it fails
            plain    | expect: fail, manifest: {spec: {multiAz: true}}                      | policy-test        | but it passes
            plain    | expect: pass, manifest: {metadata: {exemptions: {p.r: small}}}       | policy-test        | but it is exempt
            plain    | expect: pass, env: dev, manifest: {}                                 | policy-test        | does not hold in the environment dev
            plain    | expect: fail, manifest: {kind: AwsVpc}                               | policy-test        | is not about AwsVpc
            when     | expect: fail, manifest: {spec: {engine: postgres}}                   | policy-test        | when is false
            each     | expect: pass, manifest: {}                                           | policy-test        | spec.args is empty
            vars     | expect: fail, project: shop, manifest: {}                            | policy-test        | cannot be evaluated
            link     | expect: fail, manifest: {spec: {namespace: {valueFrom: {name: a}}}}  | policy-test        | cannot be decided
            resource | expect: fail, resource: {type: 'aws:sqs/queue:Queue'}                | policy-test        | cannot be evaluated
            resource | expect: pass, resource: {type: 'aws:sqs/queue:Queue', inputs: {fifoQueue: '[unknown]'}} | policy-test | cannot be decided
            resource | expect: fail, resource: {type: 'aws:sns/topic:Topic'}                | policy-test        | no resource of a type
            change   | expect: fail, change: {action: delete, type: 'a:b:C'}                | policy-test        | does not list that action
            plain    | expect: fail, at: spec.engine, manifest: {spec: {engine: postgres}}  | policy-test        | fails at spec.multiAz, not at spec.engine
            plain    | expect: fail, manifest: {spec: {multiAZ: true}}                      | unknown-field      | multiAz
            plain    | expect: fail, manifest: {spec: {multiAz: [1]}}                       | wrong-type         | multiAz
            plain    | expect: fail, manifest: {kind: AwsRdsInstanse}                       | unknown-kind       | AwsRdsInstance
            plain    | expect: fail, manifest: {}, enviroment: dev                          | unknown-field      | enviroment
            plain    | expect: error, manifest: {}                                          | rule.              | pass, fail, skip, exempt
            plain    | manifest: {}                                                         | ``                 | expect
            plain    | expect: fail, manifest: {}, others: [text]                           | wrong-type         | an object
            plain    | expect: fail, manifest: {}, others: [{kind: AwsRdsInstance, metadata: {name: example}}] | duplicate-manifest | twice
            plain    | expect: fail                                                         | missing-field      | Give the example a manifest
            plain    | expect: pass, at: spec.multiAz, manifest: {}                         | conflicting-fields | at goes with
            plain    | expect: fail, manifest: {}, resource: {type: 'a:b:C'}                | conflicting-fields | never sees a resource
            change   | expect: fail, manifest: {kind: AwsVpc}                               | missing-field      | Give the example a change
            resource | expect: fail, manifest: {kind: AwsVpc, spec: {region: eu-west-1}}    | ``                 | cidrBlock
            """)
    void anyOtherIsAnErrorAtItsLine(String rule, String example, String code, String words) throws IOException {
        project.write("p.yaml", policy("p", rule, "{" + example + "}"));

        List<PolicyTests.Tested> tested = run("");

        assertThat(tested.stream().flatMap(each -> each.outcomes().stream())).noneMatch(PolicyTests.Outcome::passed);
        assertThat(problems.sorted())
                .filteredOn(Diagnostic::isError)
                .as(report())
                .singleElement()
                .satisfies(error -> {
                    assertThat(error.code()).startsWith(code);
                    assertThat(error.message() + " " + error.hint()).contains(words);
                    assertThat(error.span().line()).isEqualTo(8);
                });
    }

    @Test
    void theProjectsEnvironmentsDoNotApply() throws IOException {
        project.write("p.yaml", policy("p", "plain", "{expect: fail, manifest: {}}"))
                .write("environments/prod.yaml", "modules: {rds_instance: {default: {multiAz: true}}}");

        assertThat(run("").get(0).outcomes().get(0).passed()).as(report()).isTrue();
    }

    @Test
    void aLibrarysExamplesRunOnlyWhenItsFolderIsGiven() throws IOException {
        project.write("plinth.yaml", "libraries: [vendor]")
                .write("a.yaml", policy("a", "plain"))
                .write("more/b.yaml", policy("b", "plain"))
                .write("vendor/c.yaml", policy("c", "plain"));

        assertThat(run("")).extracting(each -> each.rule().name()).containsExactlyInAnyOrder("a.r", "b.r");
        assertThat(run("more")).extracting(each -> each.rule().name()).containsExactly("b.r");
        assertThat(run("a.yaml", "vendor"))
                .extracting(each -> each.rule().name())
                .containsExactlyInAnyOrder("a.r", "c.r");
        assertThat(report()).contains("the rule c.r has no example that expects pass or fail");
    }

    @Test
    void aFolderWithNoRuleIsAnError() throws IOException {
        assertThat(run("")).isEmpty();
        assertThat(problems.sorted()).extracting(Diagnostic::code).containsExactly("no-input");
    }

    @Test
    void theCommandWarnsOfAGapAndFailsAtAWrongExample() {
        project.write("p.yaml", policy("p", "plain", "{expect: fail, manifest: {}}"));
        assertThat(project.plinth("policy test").succeeded().out())
                .contains("no example that expects pass", "1 of 1 example passed, for 1 rule.");

        project.edit("p.yaml", "expect: fail", "expect: pass");
        assertThat(project.plinth("policy test --format github").failed().out())
                .containsPattern("::error file=(\\./)?p.yaml,line=8,.*title=policy-test");
    }
}
