package dev.plinth.core;

import static dev.plinth.core.UnsavedProject.blueprint;
import static dev.plinth.core.UnsavedProject.document;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.source.Limits;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is found in a blueprint that has no instance. */
class BlueprintChecksTest {
    private static final String INPUTS =
            "inputs: {text: {type: string, default: a}, n: {type: int, default: 1}, maybe: string, key: secret,"
                    + " size: {type: choice, choices: [red, pink], default: red}, list: {type: list, items: {type: object, fields: {name: string}}},"
                    + " tuning: {type: object, required: true, fields: {thread: int}}}, outputs: {all: <<${size([inputs])}>>}";

    @TempDir
    Path folder;

    private UnsavedProject.Result load(String... blueprints) {
        return new UnsavedProject(folder)
                .write("b.yaml", String.join("", blueprints))
                .load();
    }

    @Test
    void aFolderWithOnlyASoundBlueprintIsValid() {
        UnsavedProject.Result result = load(blueprint("Web", INPUTS + ", manifests: {a: {kind: Widget}}"));

        assertThat(result.names()).isEmpty();
        assertThat(result.graph().kinds().find("Web")).isPresent();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        kind: Wigdet                                        | unknown-kind | Wigdet | Did you mean 'Widget'
        kind: Widget, spec: {cuont: 1}                      | unknown-field | cuont | Did you mean 'count'
        kind: Widget, spec: {count: many}                   | wrong-type | many | whole number
        kind: Widget, spec: {tuning: {threads: 99}}         | rule.uint32.lte | 99 | 64
        kind: Widget, spec: {url: <<${inputs.txet}>>}       | expression | txet | Did you mean 'text'
        kind: Widget, spec: {url: <<${input.text}>>}        | expression | input | Did you mean 'inputs'
        kind: Widget, spec: {url: <<${b.di}>>}              | expression | di | Did you mean 'id'
        kind: Widget, spec: {url: <<${Widget.x.di}>>}       | expression | di | Did you mean 'id'
        kind: Widget, spec: {url: <<${item}>>}              | expression | item | unknown name
        kind: Widget, spec: {values: {a: <<${[b]}>>}}       | expression | b | names.b
        kind: Widget, spec: {count: <<${inputs.text}>>}     | wrong-type | ${inputs.text} | must be a whole number, but this gives text
        kind: Widget, spec: {count: <<x${inputs.n}>>}       | wrong-type | x${inputs.n} | but this gives text
        kind: Widget, spec: {tags: <<${inputs.list}>>}      | wrong-type | ${inputs.list} | each item of tags must be text
        kind: Widget, spec: {url: <<a${inputs.list}>>}      | expression | inputs.list | cannot be part of a text
        kind: Widget, spec: {tuning: <<${inputs.tuning}>>}  | unknown-field | ${inputs.tuning} | Did you mean 'threads'
        kind: Widget, spec: {colour: <<${inputs.size}>>}    | unknown-value | "${inputs.size}" | with the choice 'pink'
        kind: Widget, when: inputs.size == 'rde'            | expression | 'rde' | Did you mean 'red'
        kind: Widget, spec: {url: <<a${inputs.maybe}>>}     | expression | maybe | may leave out maybe
        kind: Widget, when: inputs.maybe == 'a'             | expression | maybe | may leave out maybe
        kind: Widget, forEach: inputs.list, key: item.name  | expression | name | may leave out name
        kind: Widget, spec: {url: <<${inputs.key}>>}        | secret-in-plain-field | ${inputs.key} | cannot hold this secret
        kind: Widget, spec: {values: {a: <<${inputs.key}>>}} | secret-in-plain-field | ${inputs.key} | cannot hold this secret
        kind: Widget, spec: {licence: <<a${inputs.key}>>}   | secret-in-plain-field | inputs.key | part of a text
        kind: Widget, spec: {parts: [{name: <<${b.id}>>}]}  | reference | ${b.id} | must be known before
        kind: Widget, metadata: {labels: {a: <<${b.id}>>}}  | reference | ${b.id} | must be known before
        kind: Widget, metadata: {name: x}                   | blueprint | name | from the instance
        kind: Widget, when: b.id == 'a'                     | expression | b | sees only inputs
        kind: Widget, when: Widget.x.port > 1               | expression | Widget | sees only inputs
        kind: Widget, when: inputs.n                        | wrong-type | inputs.n | true or false
        kind: Widget, when: "${inputs.n > 1}"               | expression | ${ | CEL already
        kind: Widget, forEach: inputs.n, key: item          | wrong-type | inputs.n | a list or a map
        kind: Widget, forEach: inputs.list                  | rule.key.with_for_each | a | go together
        kind: Widget, spec: {backup: {$when: inputs.n > 1, thraeds: 1}} | unknown-field | thraeds | Did you mean 'threads'
        kind: Widget, spec: {backup: {$when: b.port > 1}}   | reference | b.port > 1 | cannot wait
        kind: Widget, spec: {backup: {$when: inputs.text}}  | wrong-type | inputs.text | true or false
        kind: Widget, spec: {backup: {$when: has(inputs.maybe)}, url: <<a${inputs.maybe}>>} | expression | maybe | may leave out
        kind: Web                                           | cycle | Web | Web -> Web
        """)
    void aMistakeInAChildIsFoundWhereItStands(String child, String code, String marked, String words) {
        UnsavedProject.Result result =
                load(blueprint("Web", INPUTS + ", manifests: {a: {" + child + "}, b: {kind: Widget}}"));

        assertThat(result.problems()).as(result.report()).containsExactly("error " + code + " in b.yaml at " + marked);
        assertThat(result.report()).contains(words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        a: strng                                                  | rule.string.in | strng
        a: {type: int, defualt: 1}                                | unknown-field | defualt
        a: {type: int, default: x}                                | wrong-type | x
        a: {type: int, example: 9, rules: [{expression: this < 5, message: m}]} | rule.input | 9
        a: {type: choice, choices: [x], default: y}               | rule.string.in | y
        a: {type: list, items: int, default: [1, z]}              | wrong-type | z
        a: {type: secret, default: hunter2}                       | literal-secret | hunter2
        a: {type: int, required: true, default: 1}                | rule.required.with_default | true
        a: {type: int, rules: [{expression: this > 0, message: m}, {expression: this.size() > 1, message: m}]} | expression | this.size() > 1
        a: {type: string, rules: [{expression: this, message: m}]} | expression | this
        a: {type: object, fields: {b: {type: int, rules: [{expression: that, message: m}]}}} | expression | that
        a: {type: list, items: {type: int, rules: [{expression: that, message: m}]}} | expression | that
        a: {type: object, fields: {b: int}, rules: [{expression: "true", message: m, field: c}]} | unknown-field | c
        a: {type: array}                                          | rule.string.in | array
        a: {type: reference, refersTo: {kind: Widget}}            | rule.refers_to.whole | refersTo
        a: {type: reference, refersTo: {kind: Wigdet, output: id}} | unknown-kind | Wigdet
        a: int, b: {type: list, items: {type: reference, refers_to: {kind: Widget, output: di}}} | reference | di
        my-input: string                                          | blueprint | my-input
        maxSize: int, max_size: int                               | blueprint | max_size
        """)
    void aMistakeInAnInputIsFoundWhereItStands(String inputs, String code, String marked) {
        UnsavedProject.Result result = load(
                blueprint("Web", "inputs: {" + inputs + "}, manifests: {a: {kind: Widget}}"),
                document("Web", "x", "a: 1"));

        assertThat(result.problems()).as(result.report()).containsExactly("error " + code + " in b.yaml at " + marked);
        assertThat(result.report()).doesNotContain("hunter2");
    }

    @Test
    void whatWouldBeIgnoredDrawsAWarning() {
        assertThat(load(blueprint(
                                "Web",
                                "inputs: {idle: int}, manifests: {a: {kind: Widget, spec: {url: \"${inputs.idle}\"}}}"))
                        .problems())
                .containsExactly(
                        "warning no-effect in b.yaml at idle", "warning expression in b.yaml at \"${inputs.idle}\"");
    }

    @Test
    void aPasswordAsPlainTextDrawsAWarning() {
        assertThat(load(blueprint(
                                "Web",
                                "inputs: {dbPassword: string}, manifests: {a: {kind: Widget, spec: {licence: <<${inputs.dbPassword}>>}}}"))
                        .problems())
                .containsExactly("warning literal-secret in b.yaml at dbPassword");
    }

    @Test
    void anOutputCannotBeASecretInput() {
        assertThat(load(blueprint(
                                "Web",
                                "inputs: {key: secret}, manifests: {a: {kind: Widget}}, outputs: {k: <<${inputs.key}>>}"))
                        .only()
                        .code())
                .isEqualTo("secret-in-plain-field");
    }

    @Test
    void aKindIsDefinedOnce() {
        String one = blueprint("Web", "manifests: {a: {kind: Widget}}");

        assertThat(load(one, one.replace("name: web", "name: other")).only().message())
                .startsWith("the kind Web is defined twice");
    }

    @Test
    void aCycleThroughSeveralIsNamed() {
        assertThat(load(
                                blueprint("A", "manifests: {x: {kind: B}}"),
                                blueprint("B", "manifests: {x: {kind: A, when: 'false'}}"),
                                document("A", "a", ""))
                        .only()
                        .message())
                .endsWith("A -> B -> A");
    }

    @ParameterizedTest
    @ValueSource(ints = {Limits.BLUEPRINT_NESTING + 1, 500})
    void nestingHasALimit(int depth) {
        String[] chain = IntStream.rangeClosed(1, depth)
                .mapToObj(i ->
                        blueprint("B" + i, "manifests: {x: {kind: " + (i == depth ? "Widget" : "B" + (i + 1)) + "}}"))
                .toArray(String[]::new);

        assertThat(load(chain).problems()).isNotEmpty().allMatch(problem -> problem.startsWith("error limit"));
        assertThat(load(Arrays.copyOfRange(chain, depth - Limits.BLUEPRINT_NESTING, depth))
                        .report())
                .isEmpty();
    }

    @Test
    void oneThatDoesNotParseIsReportedOnceAndItsInstancesAreNotBlamed() {
        assertThat(new UnsavedProject(folder)
                        .write("b.yaml", "apiVersion: plinth.dev/v1\nkind: Blueprint\nspec: [")
                        .write("a.yaml", document("Web", "a", ""))
                        .load()
                        .only()
                        .code())
                .isEqualTo("syntax");
    }
}
