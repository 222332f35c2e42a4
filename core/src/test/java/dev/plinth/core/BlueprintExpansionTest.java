package dev.plinth.core;

import static dev.plinth.core.UnsavedProject.blueprint;
import static dev.plinth.core.UnsavedProject.document;
import static dev.plinth.core.UnsavedProject.widget;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.change.ProjectDiff;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.ReferencedFile;
import dev.plinth.core.project.Graph;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What an instance expands to. */
class BlueprintExpansionTest {
    @TempDir
    Path folder;

    private UnsavedProject project(String inputs, String children) {
        return new UnsavedProject(folder)
                .write(
                        "blueprints/web.yaml",
                        blueprint("Web", "inputs: {" + inputs + "}, manifests: {" + children + "}"));
    }

    private UnsavedProject.Result load(String inputs, String children, String instance) {
        return project(inputs, children)
                .write("app.yaml", document("Web", "shop", instance) + widget("other", ""))
                .load();
    }

    private static String child(String id, String spec) {
        return id + ": {kind: Widget, spec: {version: v, " + spec + "}}";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a: text                                   | a: 1.30          | url: <<${inputs.a}>>            | url     | "1.30"
        a: {type: string, default: 1.30}          |                  | url: <<v${inputs.a}>>           | url     | "v1.30"
        a: {type: integer, default: 5}            | a: 0             | count: <<${inputs.a}>>          | count   | 0
        a: {type: boolean, default: true}         | a: false         | enabled: <<${inputs.a}>>        | enabled | false
        a: {type: number, default: 2}             |                  | ratio: <<${inputs.a / 4.0}>>    | ratio   | 0.5
        a: {type: choice, choices: [red]}         | a: red           | colour: <<${inputs.a}>>         | colour  | "red"
        maxSize: int                              | max_size: 3      | maxSize: <<${inputs.maxSize}>>  | maxSize | 3
        max_size: {type: int, default: 1}         | maxSize: 3       | maxSize: <<${inputs.max_size + inputs.maxSize}>> | maxSize | 6
        a: {type: list, items: string}            | a: [x, y]        | tags: <<${inputs.a + [name]}>>  | tags    | ["x","y","shop"]
        a: {type: list, items: string, default: [1.30]} |            | url: <<${inputs.a[0]}>>         | url     | "1.30"
        a: {type: map, items: string}             | a: {k: v}        | labels: <<${inputs.a}>>         | labels  | {"k":"v"}
        a: {type: object, fields: {threads: {type: int, default: 7}}} | | tuning: <<${inputs.a}>>      | tuning  | {"threads":7}
        a: object                                 | a: {k: [1, ~]}   | values: <<${inputs.a}>>         | values  | {"k":[1,null]}
        a: secret                                 | a: {fromEnv: K}  | licence: <<${inputs.a}>>        | licence | {"fromEnv":"K"}
        a: {type: secret, default: {fromEnv: D}}, b: secret |        | licence: <<${has(inputs.b) ? inputs.b : inputs.a}>> | licence | {"fromEnv":"D"}
        a: {type: map, items: secret}             | a: {k: hunter2}  | hiddenValues: <<${inputs.a}>>   | hiddenValues | {"k":"[secret]"}
        a: reference                              | a: net           | url: <<${inputs.a}>>            | url     | "net"
        a: int                                    |                  | count: <<${inputs.a}>>          | count   | 2
        a: int                                    |                  | values: {k: <<${inputs.a}>>, n: <<${null}>>, e: <<${''}>>} | values | {"n":null,"e":""}
        a: int | a: 3 | backup: {$when: has(inputs.a), threads: <<${inputs.a * 2}>>} | backup | {"threads":6}
        a: int | | backup: {$when: has(inputs.a), threads: <<${inputs.a * 2}>>} | backup | null
        a: int | | parts: [{$when: has(inputs.a), name: x}, {$when: "!has(inputs.a)", name: x, tuning: {threads: 1}}] | parts | [{"name":"x","tuning":{"threads":1}}]
        a: int | | url: {$when: has(inputs.a), $expr: "${inputs.a + 1}"}, file: {$when: "!has(inputs.a)", $expr: f} | file | "f"
        a: {type: map, items: string} | | url: <<${cel.bind(x, inputs.a.?k.orValue(name), x + x)}>> | url | "shopshop"
        a: {type: bool, default: false} | | tags: [x, <<${inputs.a ? 'y' : omit()}>>] | tags | ["x"]
        a: {type: bool, default: false}           |                  | values: <<${{'k': omit(), 'a': inputs.a}}>> | values | {"a":false}
        a: {type: bool, default: false}           |                  | url: <<${inputs.a ? c.id : env + project + vars.domain}>> | url | "defaultshopexample.org"
        a: {type: string, required: true}         | a: "${name} $"   | url: <<${inputs.a}{}>>          | url     | "${name} ${}"
        a: {type: string, required: true}         | a: x             | url: <<${inputs.a}-${names.c}>> | url     | "x-shop-c"
        """)
    void anInputReachesTheChild(String inputs, String given, String spec, String field, String json) {
        UnsavedProject.Result result =
                load(inputs, child("b", spec) + ", " + child("c", ""), Objects.toString(given, ""));

        assertThat(Json.compact(result.valueAt("shop-b", "spec." + field))).isEqualTo(json);
        assertThat(result.needsOf("shop-b")).isEmpty();
        assertThat(result.valueAt("shop-b", "metadata.ownedBy")).isEqualTo("Web/shop");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a: {type: string, default: x}    |                                 | ${inputs.a}:${c.port + 1}          | x:81      | shop-c
        a: {type: string, default: x}    | a: "'\\"} ${env} $"             | ${inputs.a}${c.id + inputs.a}      | '"} ${env} $shop-c'"} ${env} $ | shop-c
        a: string                        |                                 | ${has(inputs.a) ? inputs.a : c.id} | shop-c    | shop-c
        a: string                        | a: <<${Widget.other.port}>>     | ${has(inputs.a) ? inputs.a + '!' : c.id} | 80! | other
        a: {type: int, required: true}   | a: {valueFrom: {kind: Widget, name: other, fieldPath: port}} | ${inputs.a * 2} | 160 | other
        a: {type: reference, required: true, refersTo: {kind: Widget, output: id}} | a: {valueFrom: {name: other}} | //${inputs.a}/ | //other/ | other
        a: {type: object, required: true, fields: {h: {type: string, default: h}, k: secret}} | a: {k: hunter2} | ${inputs.a.h + c.id} | hshop-c | shop-c
        a: {type: list, items: string}   | a: [x, <<${Widget.other.id}>>]  | ${inputs.a.map(name, name + '.').join()} | x.other. | other
        a: {type: map, items: string} | a: {k: v} | ${cel.bind(x, c.id, x + inputs.a.?k.orValue(name))} | shop-cv | shop-c
        a: {type: string, default: oth}  |                                 | ${Widget[inputs.a + 'er'].id}      | other     | other
        """)
    void whatNeedsAnOutputBecomesAnOrdinaryExpression(
            String inputs, String given, String text, String completed, String needed) {
        UnsavedProject.Result result =
                load(inputs, child("b", "url: <<" + text + ">>") + ", " + child("c", ""), Objects.toString(given, ""));

        assertThat(result.completedAt("shop-b", "spec.url")).isEqualTo(completed);
        assertThat(result.needsOf("shop-b")).containsExactly(needed);
        assertThat(result.named("shop-b").toData().toString()).doesNotContain("hunter2");
    }

    @Test
    void aReferenceIsAValueFromWhereOneIsAtHomeAndAnExpressionInFreeFormValues() {
        UnsavedProject.Result result = load(
                "a: {type: reference, refersTo: {kind: Widget, output: id}}",
                child("b", "network: <<${inputs.a}>>, values: {k: <<${inputs.a}>>}") + ", " + child("namespace", "")
                        + ", " + child("c", "network: <<${namespace.id}>>"),
                "a: {valueFrom: {name: other}}");

        assertThat(result.valueAt("shop-b", "spec.network.valueFrom.name")).isEqualTo("other");
        assertThat(result.completedAt("shop-b", "spec.values.k")).isEqualTo("other");
        assertThat(result.valueAt("shop-c", "spec.network.valueFrom"))
                .isEqualTo(Map.of("kind", "Widget", "name", "shop-namespace", "fieldPath", "status.outputs.id"));
    }

    private static final String QUEUES =
            "q: {kind: Widget, forEach: inputs.a, key: item.key, when: item.value > 0, spec: {version: v, count: <<${item.value}>>}}";

    @Test
    void aLoopNamesEachChildByItsKey() {
        UnsavedProject.Result result = load(
                "a: {type: map, items: int}",
                QUEUES
                        + ", r: {kind: Widget, forEach: \"inputs.a.filter(k, inputs.a[k] > 0)\", key: item, spec: {version: v, url: <<${q[item].id}>>}}, "
                        + "all: {kind: Widget, metadata: {dependsOn: [r]}, spec: {version: v, url: <<${names.q.map(k, q[k].id).join(' ')}>>}}",
                "a: {x: 1, off: 0, y: 5}");

        assertThat(result.names()).containsExactly("shop-q-x", "shop-q-y", "shop-r-x", "shop-r-y", "shop-all", "other");
        assertThat(result.valueAt("shop-q-y", "spec.count")).isEqualTo(5L);
        assertThat(result.needsOf("shop-r-y")).containsExactly("shop-q-y");
        assertThat(result.needsOf("shop-all"))
                .containsExactlyInAnyOrder("shop-q-x", "shop-q-y", "shop-r-x", "shop-r-y");
        assertThat(result.completedAt("shop-all", "spec.url")).isEqualTo("shop-q-x shop-q-y");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a: {type: int, default: 1, rules: [{id: small, expression: this < 9, message: must be small}]} | count: <<${inputs.a}>> | a: 10 | rule.small | 10 |
        a: {type: choice, choices: [small]} | url: <<${inputs.a}>> | a: smal | rule.string.in | smal |
        a: {type: string, required: true} | url: <<${inputs.a}>> | `` | rule.required   | spec |
        a: int                             | count: <<${inputs.a}>>                   | b: 1     | unknown-field   | b    |
        a: int                             | tuning: {threads: <<${inputs.a}>>}       | a: 99    | rule.uint32.lte | 99   | "${inputs.a}"
        a: {type: int, default: 1}, b: {type: int, default: 1} | tuning: {threads: <<${inputs.a * inputs.b}>>} | b: 99 | rule.uint32.lte | 99 | "${inputs.a * inputs.b}"
        a: {type: int, default: 99}        | tuning: {threads: <<${inputs.a}>>}       | ``       | rule.uint32.lte | shop | "${inputs.a}"
        a: {type: list, items: string}     | tags: <<${inputs.a}>>                    | a: [x, Y] | rule.dns_label | Y    | "${inputs.a}"
        a: {type: map, items: string}      | labels: <<${inputs.a}>>                  | a: {x: v, _y: v} | rule.label_key | _y | "${inputs.a}"
        a: {type: int, default: 1}         | count: <<${10 / inputs.a}>>              | a: 0     | expression      | 0    | /
        """)
    void anErrorIsAtTheInputThatCausedIt(
            String inputs, String spec, String given, String code, String marked, String written) {
        UnsavedProject.Result result = load(inputs, child("b", spec), given);

        assertThat(result.problems())
                .as(result.report())
                .containsExactly("error " + code + " in app.yaml at " + marked);
        assertThat(result.only().span().trail().stream()
                        .map(step -> step.child() + " " + UnsavedProject.describe(step.written())))
                .isEqualTo(written == null ? List.of() : List.of("Widget/shop-b web.yaml at " + written));
    }

    @Test
    void theReportQuotesBothLinesAlsoFromAnOutline() {
        UnsavedProject project = project("a: reference", child("b", "network: <<${inputs.a}>>"))
                .write(
                        "app.yaml",
                        document("Web", "shop", "a: {valueFrom: {kind: Widget, name: nope, fieldPath: id}}"));

        assertThat(project.load("", project.loader().keepingOutlines(true)).report())
                .containsSubsequence(
                        "app.yaml:1:", "name: nope", "= in Widget/shop-b, by ", "web.yaml:1:", "${inputs.a}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a: {type: list, items: string} | b: {kind: Widget, forEach: inputs.a, key: item, spec: {version: v}} | a: [x, "x"] | duplicate-item | "x"
        a: {type: list, items: string} | b: {kind: Widget, forEach: inputs.a, key: item, spec: {version: v}} | a: [x, Y_]  | rule.dns_label | Y_
        a: {type: int, default: 1}     | b: {kind: Widget, when: inputs.a > 0, spec: {version: v}}  | a: <<${Widget.other.port}>> | reference | "${Widget.other.port}"
        a: {type: bool, default: true} | b: {kind: Widget, when: inputs.a, spec: {version: v}}, c: {kind: Widget, spec: {version: v, url: <<x${b.id}>>}} | a: false | reference | shop
        a: {type: bool, default: true} | b: {kind: Widget, when: inputs.a, spec: {version: v}}, c: {kind: Widget, spec: {version: v, network: <<${b.id}>>}} | a: false | reference | shop
        a: {type: int, default: 1}     | b: {kind: Widget, forEach: lists.range(inputs.a), key: string(item), spec: {version: v}} | a: 5000 | limit | 5000
        a: {type: int, default: 1}     | b: {kind: Widget, forEach: lists.range(inputs.a), key: string(item), spec: {version: v}} | a: 2000000000 | limit | 2000000000
        """)
    void childrenThatCannotBeKnownOrToldApartAreRefused(
            String inputs, String children, String given, String code, String marked) {
        UnsavedProject.Result result = load(inputs, children, given);

        assertThat(result.problems())
                .as(result.report())
                .containsExactly("error " + code + " in app.yaml at " + marked);
    }

    @Test
    void nestedLoopsShareOneLimit() {
        String loop = "manifests: {x: {kind: %s, forEach: lists.range(100), key: string(item), spec: {%s}}}";

        assertThat(new UnsavedProject(folder)
                        .write(
                                "b.yaml",
                                blueprint("A", loop.formatted("B", ""))
                                        + blueprint("B", loop.formatted("C", ""))
                                        + blueprint("C", loop.formatted("Widget", "version: v")))
                        .write("app.yaml", document("A", "a", ""))
                        .load()
                        .problems())
                .containsExactly("error limit in app.yaml at a");
    }

    @Test
    void aPlainInputThatBecomesASecretIsHiddenInTheInstance() {
        for (String value : List.of("<<${inputs.a}>>", "<<x${inputs.a}>>")) {
            UnsavedProject.Result result = load(
                    "a: {type: string, required: true}, n: int",
                    child("b", "licence: " + value + ", tuning: {threads: <<${inputs.n}>>}"),
                    "a: hunter2, n: 99");

            assertThat(result.report()).contains("n: 99").doesNotContain("hunter2");
        }
    }

    @Test
    void aPathStartsAtTheFileThatHasIt() {
        UnsavedProject.Result result = load(
                "a: secret",
                child("b", "licence: <<${inputs.a}>>, hiddenValues: {k: {fromFile: own.txt}}"),
                "a: {fromFile: given.txt}");

        assertThat(ReferencedFile.of(result.named("shop-b")).stream().map(ReferencedFile::path))
                .containsExactly(folder.resolve("given.txt"), folder.resolve("blueprints/own.txt"));
    }

    @Test
    void anEnvironmentGivesAndLocksInputsAndStillAppliesToTheChildren() {
        UnsavedProject project = project(
                        "a: int, key: secret", child("b", "count: <<${inputs.a}>>, licence: <<${inputs.key}>>"))
                .write(
                        "environments/prod.yaml",
                        "modules: {web: {default: {a: 7, locked: [a]}}, Widget: {default: {url: u}}}")
                .write("app.yaml", document("Web", "shop", ""));

        assertThat(Data.mapAt(project.loadIn("prod").valueAt("shop-b", "spec")))
                .containsEntry("count", 7L)
                .containsEntry("url", "u");
        assertThat(project.loadIn("prod").named("shop-b").env()).isEqualTo("prod");
        assertThat(project.write("app.yaml", document("Web", "shop", "a: 8"))
                        .loadIn("prod")
                        .problems())
                .containsExactly("error locked in app.yaml at 8");
        assertThat(project.write("environments/prod.yaml", "modules: {Widget: {default: {count: 7, locked: [count]}}}")
                        .loadIn("prod")
                        .problems())
                .containsExactly("error locked in app.yaml at 8");
        assertThat(project.write("environments/prod.yaml", "modules: {Web: {default: {key: hunter2}}}")
                        .loadIn("prod")
                        .only()
                        .code())
                .isEqualTo("literal-secret");
    }

    @Test
    void aChildHasTheInstancesMetadataUnderItsOwn() {
        UnsavedProject.Result result = project(
                        "", "b: {kind: Widget, metadata: {labels: {tier: <<${name}>>}}, spec: {version: v}}")
                .write(
                        "app.yaml",
                        document(
                                        "Web",
                                        "shop, protect: true, labels: {tier: x, team: red}, annotations: {a: b}, depends_on: [other]",
                                        "")
                                + widget("other", ""))
                .load();

        assertThat(result.report()).isEmpty();
        assertThat(result.valueAt("shop-b", "metadata"))
                .isEqualTo(Map.of(
                        "name",
                        "shop-b",
                        "labels",
                        Map.of("tier", "shop", "team", "red"),
                        "dependsOn",
                        List.of("other"),
                        "protect",
                        true,
                        "ownedBy",
                        "Web/shop"));
    }

    @Test
    void aNameThatIsTakenIsAnError() {
        assertThat(project("", child("b", ""))
                        .write("app.yaml", widget("shop-b", "") + document("Web", "shop", ""))
                        .load()
                        .problems())
                .containsExactly("error duplicate-manifest in app.yaml at shop");
    }

    @Test
    void onlyAChildHasAnOwner() {
        assertThat(project("", child("b", ""))
                        .write("app.yaml", widget("a, ownedBy: Web/shop", ""))
                        .load()
                        .problems())
                .containsExactly("error blueprint in app.yaml at Web/shop");
    }

    @Test
    void aManifestThatIsTakenInKeepsItsName() {
        UnsavedProject project = project("", child("b", "") + ", " + child("c", "network: <<${b.id}>>"));
        Function<String, UnsavedProject.Result> with =
                metadata -> project.write("app.yaml", document("Web", "shop, " + metadata, ""))
                        .load();

        assertThat(with.apply("movedFrom: {b: old}").needsOf("shop-c")).containsExactly("old");
        assertThat(with.apply("movedFrom: {b: old}").valueAt("old", "metadata.movedFrom"))
                .isNull();
        assertThat(with.apply("movedFrom: {b: there/old}").valueAt("old", "metadata.movedFrom"))
                .isEqualTo("there/old");
        assertThat(with.apply("movedFrom: store").valueAt("shop-c", "metadata.movedFrom"))
                .isEqualTo("store-c");
        assertThat(with.apply("adopt: {c: id-1}").valueAt("shop-c", "metadata.adopt"))
                .isEqualTo("id-1");
        assertThat(with.apply("movedFrom: {d: old}").problems())
                .containsExactly("error unknown-field in app.yaml at d");
        assertThat(with.apply("adopt: id-1").problems()).containsExactly("error adoption in app.yaml at id-1");
    }

    @Test
    void aChildThatDisappearsIsRefusedAtItsInstance() {
        UnsavedProject project =
                project("a: {type: bool, default: true}", "b: {kind: Widget, when: inputs.a, spec: {version: v}}");
        Graph before =
                project.write("app.yaml", document("Web", "shop", "")).load().graph();
        Graph after = project.write("app.yaml", document("Web", "shop", "a: false"))
                .load()
                .graph();

        assertThat(ProjectDiff.of(before, "shop", after, Manifest::id, Set.of(), true, UnaryOperator.identity())
                        .refusals())
                .singleElement()
                .satisfies(refusal ->
                        assertThat(refusal.message()).startsWith("Web/shop no longer has the child Widget/shop-b"));
    }

    @Test
    void aFieldThatTheBlueprintLeavesOutIsNoInputsFault() {
        UnsavedProject project = project("a: text", "b: {kind: Widget, spec: {version: <<${inputs.a}>>}}")
                .write(
                        "p.yaml",
                        document(
                                "Policy",
                                "p",
                                "rules: [{id: r, message: m, kinds: [Widget], expression: has(spec.url), field: spec.url}]"))
                .write("app.yaml", document("Web", "shop", "a: v"));

        assertThat(project.load().problems()).containsExactly("error policy.p.r in app.yaml at shop");
    }

    @Test
    void oneWrongInputIsReportedOnceForALoop() {
        UnsavedProject.Result result = load(
                "a: {type: list, items: string}, n: int",
                "q: {kind: Widget, forEach: inputs.a, key: item, spec: {version: v, tuning: {threads: <<${inputs.n}>>}}}",
                "a: [x, y], n: 99");

        assertThat(result.problems()).containsExactly("error rule.uint32.lte in app.yaml at 99");
    }

    @Test
    void aChildsKeyMayReadAnItem() {
        UnsavedProject.Result result = load(
                "a: {type: list, items: string}",
                "q: {kind: Widget, forEach: inputs.a, key: item, spec: {version: v}}, "
                        + child("b", "url: <<//${q[inputs.a[1]].id}>>"),
                "a: [x, y]");

        assertThat(result.completedAt("shop-b", "spec.url")).isEqualTo("//shop-q-y");
        assertThat(result.needsOf("shop-b")).containsExactly("shop-q-y");
    }

    @ParameterizedTest
    @CsvSource({"q-inbuond, warning", "q-elsewhere, note"})
    void anEntryForAKeyThatTheLoopLacksIsReported(String entry, String severity) {
        UnsavedProject project = project("a: {type: map, items: int}", QUEUES)
                .write("app.yaml", document("Web", "shop, movedFrom: {" + entry + ": old}", "a: {inbound: 1}"));

        assertThat(project.load().problems()).containsExactly(severity + " no-effect in app.yaml at " + entry);
    }

    @ParameterizedTest
    @ValueSource(strings = {"libaries: [../lib]", "libraries: [{git: ../lib}]", "libraries: [../lib"})
    void aMistakeInTheLibrariesDrawsNoErrorInTheInstances(String settings) {
        UnsavedProject project = new UnsavedProject(folder)
                .write("plinth.yaml", settings + "\n")
                .write("app.yaml", document("Web", "shop", ""));

        assertThat(project.load().problems()).singleElement().asString().contains(" in plinth.yaml ");
    }

    @Test
    void anInnerInstanceTakesAManifestIn() {
        UnsavedProject project = project("", child("db", ""))
                .write("site.yaml", blueprint("Site", "manifests: {web: {kind: Web}}"))
                .write("app.yaml", document("Site", "shop, movedFrom: {web: {db: orders}}", ""));

        assertThat(project.load().names()).containsExactly("orders");
    }
}
