package dev.plinth.core;

import static dev.plinth.core.UnsavedProject.blueprint;
import static dev.plinth.core.UnsavedProject.document;
import static dev.plinth.core.UnsavedProject.widget;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.fixture.WidgetSpec;
import dev.plinth.core.policy.KnownManifest;
import dev.plinth.core.policy.Stage;
import dev.plinth.core.policy.Subject;
import dev.plinth.core.policy.Verdict;
import dev.plinth.core.project.Graph;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyRulesTest {
    @TempDir
    Path folder;

    private static String policy(String more, String rule) {
        return document("Policy", "p", more + "rules: [{id: r, message: it must hold, " + rule + "}]");
    }

    private UnsavedProject project(String rule, String manifests) {
        return new UnsavedProject(folder)
                .write("rules/p.yaml", policy("", rule))
                .write("app.yaml", manifests);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        spec.count == 2 && spec.enabled && spec.tuning.threads == 4        |                                   | pass
        spec.count > 2                                                     |                                   | fail
        spec.url == '' && spec.ratio == 0.0 && spec.colour == '' && size(spec.tags) == 0 && spec.backup.threads == 0 | | pass
        has(spec.url)                                                      |                                   | fail
        has(spec.backup) && has(spec.values.a) && !has(spec.values.b)      | backup: {}, values: {a: 1}        | pass
        spec.minSize == 1 && spec.max_size == 3 && spec.bigNumber < 9      | minSize: 1, maxSize: 3            | pass
        spec.zone == name && kind == 'Widget' && metadata.name == 'a'      |                                   | pass
        env + project + vars.domain == 'defaultshopexample.org'            |                                   | pass
        spec.colour in ['red'] && spec.parts.all(p, p.tuning.threads < 5)  | colour: red, parts: [{name: x}]   | pass
        spec.licence.source == 'value' && spec.hiddenValues.k.source == 'fromEnv' | licence: hunter2, hiddenValues: {k: {fromEnv: K}} | pass
        spec.network == 'v'                                                | network: {valueFrom: {name: b, fieldPath: spec.version}} | pass
        spec.network == 'x'                                                | network: {valueFrom: {name: b}}   | note
        spec.count > 0                                                     | count: <<${Widget.b.port}>>       | note
        spec.url != 'x'                                                    | url: <<x${Widget.b.id}>>          | note
        spec.values.a != 0                                                 | values: {a: <<${Widget.b.port}>>} | note
        size(spec.tags) < 9                                                | tags: <<${Widget.b.nodeIds}>>     | note
        spec.count > 0 && !spec.enabled                                    | count: <<${Widget.b.port}>>       | fail
        spec.values.b == 1 && has(spec.values.a)                           | values: {a: <<${Widget.b.port}>>, b: 1} | pass
        manifests.Widget.exists(w, w.name == 'b' && w.spec.count == 2)     |                                   | pass
        size(manifests.Widget) == 1                                        |                                   | fail
        cel.bind(v, spec.values, v.?a.?b.orValue(true) && v.?c.orValue(0) == 1) | values: {c: 1} | pass
        spec.values.?a.orValue(0) == 0 | values: {a: <<${Widget.b.port}>>} | note
        spec.labels.team == 'red' |                                   | error
        spec.values.a                                                      | values: {a: text}                 | error
        """)
    void aRuleReadsTheEffectiveManifest(String expression, String spec, String outcome) {
        UnsavedProject.Result result = project(
                        "kinds: [Widget], when: name == 'a', expression: \"" + expression + "\"",
                        widget("a", Objects.toString(spec, "")) + widget("b", ""))
                .load();

        assertThat(result.problems())
                .as(result.report())
                .isEqualTo(
                        outcome.equals("pass")
                                ? List.of()
                                : List.of(
                                        (outcome.equals("note") ? "note" : "error") + " policy.p.r in app.yaml at a"));
        assertThat(result.report().contains("the rule fails at"))
                .as(result.report())
                .isEqualTo(outcome.equals("error"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        kinds: [Wigdet], expression: 'true'                             | unknown-kind  | Wigdet
        kinds: [Widget], expression: spec.cuont > 1                     | expression    | cuont
        kinds: [Widget], expression: has(spec.cuont)                    | expression    | cuont
        kinds: [Widget], expression: spec.count == 'a'                  | expression    | =
        kinds: [Widget], expression: spec.count                         | expression    | spec.count
        kinds: [Widget], expression: spec.colour != 'rde'               | expression    | 'rde'
        kinds: [Widget], expression: spec.licence.value != ''           | expression    | value
        kinds: [Widget], expression: size(manifests.Wigdet) > 0         | expression    | Wigdet
        kinds: [Widget], expression: inputs.a                           | expression    | inputs
        kinds: [Widget], expression: 'true', when: spec.enabeld         | expression    | enabeld
        kinds: [Widget], expression: 'true', field: spec.tuning.thraeds | unknown-field | thraeds
        kinds: [Widget], expression: 'true', field: spec.parts.name     | unknown-field | name
        kinds: [Widget], expression: 'true', field: count               | policy        | count
        kinds: [Widget], expression: 'true', each: spec.count           | policy        | spec.count
        kinds: [Widget], expression: item.nmae != '', each: spec.parts  | expression    | nmae
        kinds: ['*'], expression: metadata.lables.a == ''               | expression    | lables
        changes: [delete], expression: change.acton == ''               | expression    | acton
        changes: ['*'], expression: change.action != 'deleted'          | expression    | 'deleted'
        kinds: ['*'], expression: "!(kind in ['Widget', 'widget'])"     | expression    | 'widget'
        kinds: ['Wid*'], expression: 'true'                             | policy        | 'Wid*'
        kinds: [Widget], expression: spec.licence.source != 'literal'   | expression    | 'literal'
        kinds: [Widget], expression: "name.matches('[a-')"              | expression    | '[a-'
        changes: [deleted], expression: 'false'                         | rule.string.in | deleted
        resources: [Instance], expression: 'false'                      | rule.resource_type | Instance
        expression: 'true'                                              | rule.subject  | id
        kinds: [Widget], expression: 'true', severity: fatal            | unknown-value | fatal
        """)
    void aRuleIsCheckedWithNothingToMatch(String rule, String code, String marked) {
        UnsavedProject.Result result = project(rule, "").load();

        assertThat(result.problems()).as(result.report()).containsExactly("error " + code + " in p.yaml at " + marked);
    }

    @Test
    void aViolationIsAtTheFieldOrAtEachItem() {
        String manifest =
                widget("a", "count: 1, labels: {ok: x, no: y}, parts: [{name: x}, {name: y, tuning: {threads: 9}}]");

        assertThat(project(
                                "kinds: [Widget], expression: spec.count > 1, field: spec.count, severity: warning",
                                manifest)
                        .load()
                        .problems())
                .containsExactly("warning policy.p.r in app.yaml at 1");
        assertThat(project(
                                "kinds: [Widget], each: spec.parts, expression: item.tuning.threads < 5, field: item.tuning.threads",
                                manifest)
                        .load()
                        .problems())
                .containsExactly("error policy.p.r in app.yaml at 9");
        assertThat(project("kinds: ['*'], each: spec.labels, expression: key == 'ok'", manifest)
                        .load()
                        .problems())
                .containsExactly("error policy.p.r in app.yaml at y");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        "env != 'production'"                        | there is no environment 'production'
        "spec.enabled = false"                       | operators are ==
        "spec.enabled and spec.count > 1"            | operators are ==
        <<${spec.enabled}>>                          | This is CEL already
        "env == 'prod' && ['x'].all(env, env == 'prd')" | ``
        """)
    void aSlipInAConditionIsNamed(String expression, String words) {
        String report = project("kinds: [Widget], expression: " + expression, "")
                .write("environments/prod.yaml", "{}")
                .load()
                .report();

        assertThat(report).contains(words);
        assertThat(report.isEmpty()).as(report).isEqualTo(words.isEmpty());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        kind: Policy  | kind: Polcy    | Polcy
        kind: Policy  | kind: Policies | Policies
        kind: Policy  | kind: Rules    | Rules
        kind: Policy  | Kind: Policy   | apiVersion
        kind: Policy, | ''             | apiVersion
        plinth.dev/v1 | plnth.dev/v1   | plnth.dev/v1
        """)
    void aSlipInItsEnvelopeDoesNotSwitchAPolicyOff(String right, String slip, String marked) {
        UnsavedProject project = project("", widget("a", ""))
                .write(
                        "rules/p.yaml",
                        policy("", "kinds: [Widget], expression: 'false'").replace(right, slip));

        assertThat(project.load("app.yaml", project.loader()).problems())
                .containsExactly("error unknown-kind in p.yaml at " + marked);
    }

    @Test
    void otherDocumentsMayHaveRules() {
        String rules = "rules: [{id: r, expression: x}]";
        UnsavedProject project = project("", document("Alerts", "a", rules))
                .write(
                        "rules/p.yaml",
                        UnsavedProject.blueprint(
                                "Alerts",
                                "inputs: {rules: {type: list, items: object}}, manifests: {w: {kind: Widget, spec: {version: v, values: <<${inputs}>>}}}"))
                .write("other.yaml", document("Policy", "p", rules).replace("plinth.dev", "example.org"));

        assertThat(project.load("app.yaml", project.loader()).names()).containsExactly("a-w");
    }

    @Test
    void aPolicyHoldsOnlyInItsEnvironmentsAndASlipThereIsAnError() {
        UnsavedProject project = project("", widget("a", "zone: <<${env}>>"))
                .write("environments/prod.yaml", "{}")
                .write("environments/dev.yaml", "{}");
        String rule = "kinds: [Widget], expression: 'false'";

        project.write("rules/p.yaml", policy("environments: [prod], ", rule));
        assertThat(project.loadIn("dev").report()).isEmpty();
        assertThat(project.loadIn("prod").only().code()).isEqualTo("policy.p.r");
        assertThat(project.write("rules/p.yaml", policy("environments: [prdo], ", rule))
                        .loadIn("prod")
                        .problems())
                .containsExactly("error wrong-environment in p.yaml at prdo");
    }

    @Test
    void aRunThatIsGivenOneFileHasThePoliciesAndTheOtherManifests() {
        UnsavedProject project = project("kinds: [Widget], expression: size(manifests.Widget) == 1", widget("a", ""))
                .write("other/b.yaml", widget("b", ""));

        assertThat(project.load("app.yaml", project.loader().keepingOutlines(true))
                        .problems())
                .containsExactly("error policy.p.r in app.yaml at a");
        assertThat(project.load("app.yaml", project.loader().checkingPolicies(false))
                        .report())
                .isEmpty();
        project.write("other/b.yaml", widget("b", "count: x"));
        assertThat(project.load("app.yaml", project.loader()).problems())
                .containsExactly("note policy.p.r in app.yaml at a");
        project.write("rules/p.yaml", "apiVersion: plinth.dev/v1\nkind: Policy\nspec: [");
        assertThat(project.load("app.yaml", project.loader()).only().code()).isEqualTo("syntax");
    }

    @Test
    void aPlainPulumiStackHasThePoliciesOfItsName() throws IOException {
        UnsavedProject project = new UnsavedProject(folder)
                .write("p.yaml", policy("environments: [prod], ", "kinds: [Widget, Unknown], expression: 'false'"));
        Path input = Files.writeString(folder.resolve("app.yaml"), widget("a", ""));
        Function<String, List<String>> inStack = stack -> new UnsavedProject.Result(
                        project.loader(Map.of("STACK_INPUT_FILE", input.toString(), "PULUMI_STACK", stack))
                                .loadStackInput())
                .problems();

        assertThat(inStack.apply("prod")).containsExactly("error policy.p.r in app.yaml at a");
        assertThat(inStack.apply("dev")).isEmpty();
    }

    @Test
    void withNoSettingsFileOnlyTheUsualFolderIsSearched() {
        String rule = "kinds: [Widget], expression: 'false'";
        UnsavedProject project = project(rule, widget("a", "")).remove("plinth.yaml");

        assertThat(project.load("app.yaml", project.loader()).report()).isEmpty();
        assertThat(project.write("policies/p.yaml", policy("", rule))
                        .load("app.yaml", project.loader())
                        .only()
                        .code())
                .isEqualTo("policy.p.r");
    }

    @Test
    void anotherToolsPolicyAndACompanysKindOfThatNameAreLeftAlone() {
        UnsavedProject project = new UnsavedProject(folder).write("app.yaml", widget("a", ""));

        assertThat(project.write("p.yaml", "apiVersion: kyverno.io/v1\nkind: Policy\n")
                        .load()
                        .only()
                        .code())
                .isEqualTo("foreign-document");
        assertThat(project.knowing(Widget.KINDS.with(List.of(new Tool("Policy", WidgetSpec.getDefaultInstance()))))
                        .write(
                                "p.yaml",
                                document("Policy", "theirs", "version: v")
                                        + policy("", "kinds: [Policy], expression: 'false'")
                                                .replace("kind: Policy", "kind: plinth.Policy"))
                        .load()
                        .problems())
                .containsExactly("error policy.p.r in p.yaml at theirs");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        true  | p.r: it is old        | note policy.p.r
        true  | policy.p.r: it is old | note policy.p.r
        true  | p.r: " "              | error policy.p.r, error policy
        true  | p.x: it is old        | error policy.p.r, warning no-effect
        false | p.r: it is old        | error policy.p.r, error policy
        """)
    void anExemptionNeedsARuleThatAllowsItAndAReason(boolean exemptable, String claim, String expected) {
        UnsavedProject.Result result = project(
                        "kinds: [Widget], expression: 'false', exemptable: " + exemptable,
                        widget("a, exemptions: {" + claim + "}", ""))
                .load();

        assertThat(result.problems().stream().map(problem -> problem.replaceFirst(" in .*", "")))
                .containsExactly(expected.split(", "));
    }

    @Test
    void aRuleSeesInstancesAndTheirChildren() {
        String web = blueprint(
                "Web",
                "inputs: {n: int}, manifests: {a: {kind: Widget, spec: {version: v, count: <<${inputs.n}>>}}, b: {kind: Widget, spec: {version: v}}}");
        String ofChildren = "kinds: [Widget], expression: spec.count > 1, field: spec.count, exemptable: true";
        String ofInstances = "kinds: [Web], expression: spec.n > 1, field: spec.n";

        assertThat(project(ofChildren, web + document("Web", "x", "n: 1"))
                        .load()
                        .problems())
                .containsExactly("error policy.p.r in app.yaml at 1");
        assertThat(project(ofInstances, web + document("Web", "x", "n: 1"))
                        .load()
                        .problems())
                .containsExactly("error policy.p.r in app.yaml at 1");
        assertThat(project(ofChildren, web + document("Web", "x, exemptions: {p.r: small}", "n: 1"))
                        .load()
                        .only()
                        .message())
                .isEqualTo("Web/x is exempt from 'it must hold': small");
        assertThat(project(ofInstances, web + widget("w", "") + document("Web", "x", "n: <<${Widget.w.port}>>"))
                        .load()
                        .only())
                .matches(problem -> problem.isError() && problem.message().contains("cannot be decided"));
    }

    @Test
    void resourcesAndChangesAreMatchedByTypeAndActionAndAnUnknownNeverPasses() {
        Graph graph = project(
                        "resources: ['aws:rds/*'], expression: inputs.encrypted && int(inputs.password) > 0}, {id: c, message: m, changes: [delete], expression: 'false'",
                        widget("a", ""))
                .load()
                .graph();
        KnownManifest owner = graph.known(graph.order().get(0));
        Diagnostics problems = new Diagnostics();
        BiFunction<String, Object, Verdict> resource = (type, encrypted) -> graph.policies()
                .check(
                        Subject.ofResource(
                                owner, type, "db", Map.of("encrypted", encrypted, "password", "hunter2"), true),
                        Stage.LAST,
                        problems);
        Function<String, Verdict> change = action -> graph.policies()
                .check(
                        Subject.ofChange(Subject.Holder.of(owner.manifest()), action, "a:b:C", "db", List.of()),
                        Stage.LAST,
                        problems);

        assertThat(resource.apply("aws:s3/bucket:Bucket", false)).isEqualTo(Verdict.SKIP);
        assertThat(change.apply("update")).isEqualTo(Verdict.SKIP);
        assertThat(problems.sorted()).isEmpty();
        assertThat(resource.apply("aws:rds/instance:Instance", false)).isEqualTo(Verdict.FAIL);
        assertThat(resource.apply("aws:rds/instance:Instance", true)).isEqualTo(Verdict.ERROR);
        assertThat(resource.apply("aws:rds/instance:Instance", UnknownText.SHOWN))
                .isIn(Verdict.UNDECIDED, Verdict.ERROR);
        assertThat(change.apply("delete")).isEqualTo(Verdict.FAIL);
        assertThat(problems.errorCount()).isEqualTo(4);
        assertThat(TextReport.plain(problems.sorted())).doesNotContain("hunter2");
    }
}
