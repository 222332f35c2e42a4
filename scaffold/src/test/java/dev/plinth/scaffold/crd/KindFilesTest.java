package dev.plinth.scaffold.crd;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KindFilesTest {
    @Test
    void limitsBecomeStandardRules() {
        Imported kiln = Imported.ofSpec("""
                required: [label, fuel], properties: {
                  label: {type: string, maxLength: 9}, fuel: {type: string, enum: [gas, wood], default: gas},
                  load: {type: number, minimum: 0, exclusiveMinimum: true}}
                """);
        assertThat(kiln.field("label")).isEqualTo("optional string label [required = true, string.max_len = 9]");
        assertThat(kiln.field("fuel"))
                .isEqualTo("optional string fuel [string.in = \"gas\", string.in = \"wood\", default = \"gas\"]");
        assertThat(kiln.field("load")).isEqualTo("optional double load [double.gt = 0]");
        assertThat(kiln.warnings()).isEmpty();
    }

    @Test
    void onlyAPatternThatSpansTheTextIsAStandardRule() {
        assertThat(Stream.of("^a$", "^(a|b)$", "^[|]\\|$", "^$|^a$")).allMatch(Patterns::isAnchored);
        assertThat(Stream.of("a", "^a", "a$", "^a|b$", "^a\\$", "^*a$", "^(?m)a$", ""))
                .noneMatch(Patterns::isAnchored);
        assertThat(Imported.ofSpec("properties: {url: {type: string, pattern: '^https:'}}")
                        .field("url"))
                .contains("expression: \"this.matches('^https:')\"");
    }

    @Test
    void aWholeNumberMeetsABoundWithoutItsFraction() {
        Imported kiln = Imported.ofSpec("properties: {load: {type: number, minimum: 0.5, maximum: 7.5}}");
        assertThat(kiln.field("load")).contains("this >= 0.5 || this == 0.0", "double.lte = 7.5");
    }

    @Test
    void takesTheLargestBounds() {
        Imported kiln = Imported.ofSpec("""
                properties: {a: {type: number, maximum: 1.0e+308}, b: {type: integer, maximum: 9223372036854775807}}
                """);
        assertThat(kiln.field("b")).isEqualTo("optional int64 b [int64.lte = 9223372036854775807]");
        assertThat(kiln.warnings()).isEmpty();
    }

    @Test
    void aDefaultThatPlinthWouldRefuseIsLeftToTheServer() {
        Imported kiln = Imported.ofSpec("required: [a], properties: {a: {type: string, default: <none>}}");
        assertThat(kiln.field("a")).isEqualTo("optional string a");
        assertThat(kiln.messages())
                .containsExactly("Kiln spec.a: the default is left to the API server: it looks like a placeholder");
    }

    @Test
    void aRequiredListMayBeEmptyAndAnAbsentOneMeetsNoRule() {
        Imported kiln = Imported.ofSpec("""
                required: [any, some], properties: {
                  any: {type: array, items: {type: string}},
                  some: {type: array, items: {type: string}, x-kubernetes-validations: [{rule: size(self) > 0}]},
                  few: {type: array, minItems: 1, items: {type: string}}}
                """);
        assertThat(kiln.field("any")).isEqualTo("repeated string any [default = \"[]\"]");
        assertThat(kiln.field("some")).contains("required = true").doesNotContain("default");
        assertThat(kiln.field("few"))
                .isEqualTo("repeated string few [repeated.min_items = 1, ignore = IGNORE_IF_ZERO_VALUE]");
    }

    @Test
    void aKeyThatPlinthUsesGetsAnotherAndIsSentUnderItsOwn() {
        Imported kiln = Imported.ofSpec("properties: {namespace: {type: string}, ownNamespace: {type: string}}");
        assertThat(kiln.field("own_namespace2")).isEqualTo("optional string own_namespace2");
        assertThat(kiln.module()).contains(".withSpec(", ".renaming(\"ownNamespace2\", \"namespace\")");
    }

    @Test
    void withFieldsBesideItsSpecTheWholeObjectStandsInTheManifest() {
        Imported kiln = Imported.of(Imported.crd(
                        "properties: {data: {type: string}, spec: {type: object}, status: {type: object}, namespace: {type: string}}")
                .replace("Namespaced", "Cluster"));
        assertThat(kiln.field("spec")).startsWith("optional Spec spec");
        assertThat(kiln.field("namespace")).isEqualTo("optional string namespace");
        assertThat(kiln.proto()).doesNotContain("status", "Placement");
        assertThat(kiln.module()).contains(".withFields(", "createIn(cluster)").doesNotContain("renaming");
    }

    @Test
    void whatNeverChangesIsMarked() {
        Imported kiln = Imported.ofSpec("""
                required: [serial], x-kubernetes-validations: [{rule: oldSelf.serial == self.serial}], properties: {
                  serial: {type: string}, site: {type: string, x-kubernetes-validations: [{rule: self==oldSelf}]},
                  note: {type: string}}
                """);
        assertThat(kiln.field("serial")).contains("destroys").doesNotContain("ONCE_SET");
        assertThat(kiln.field("site")).contains("destroys = { when: ONCE_SET");
        assertThat(kiln.field("note")).doesNotContain("destroys");
        assertThat(kiln.warnings()).isEmpty();

        assertThat(Imported.ofSpec("""
                        properties: {pots: {type: array, items: {type: object}, x-kubernetes-validations: [{rule: self == oldSelf}]}}
                        """).field("pots")).contains("when: ONCE_SET", "when: REMOVED");

        Imported whole = Imported.ofSpec(
                "x-kubernetes-validations: [{rule: self == oldSelf}], properties: {note: {type: string}}");
        assertThat(whole.field("note")).contains("destroys").doesNotContain("ONCE_SET");
    }

    @Test
    void aRuleThatDoesNotCompileIsListedAndTheOthersStay() {
        Imported kiln = Imported.ofSpec("""
                x-kubernetes-validations: [{rule: self.jets.startsWith('a')}, {rule: self.jets != 13}],
                properties: {jets: {type: integer}}
                """);
        assertThat(kiln.messages())
                .containsExactly("Kiln spec: the rule `self.jets.startsWith('a')` is left to the API server:"
                        + " it does not compile for the proto's types");
        assertThat(kiln.warnings().get(0).span().line()).isEqualTo(11);
        assertThat(kiln.proto())
                .contains("expression: \"this.jets != 13\"", "// Not imported: the rule `self.jets.startsWith('a')`")
                .doesNotContain("this.jets.startsWith");
    }

    @Test
    void anExampleIsFoundInSpiteOfPatternsAndRulesAcrossFields() {
        Imported kiln = Imported.ofSpec("""
                required: [role, range], properties: {
                  role: {type: string, minLength: 40, pattern: '^arn:aws:iam::\\d{12}:role/[a-z]+$'},
                  range: {type: object, required: [low, high, unit],
                    properties: {low: {type: integer}, high: {type: integer}, unit: {type: string}},
                    x-kubernetes-validations: [{rule: self.low < self.high}, {rule: "self.unit.endsWith('/h')"}]}}
                """);
        assertThat(kiln.warnings()).isEmpty();
        assertThat(kiln.field("role")).containsPattern("example = \"arn:aws:iam::\\d{12}:role/[a-z]{9,}\"");
        assertThat(kiln.field("range")).contains("{\\\"low\\\":1,\\\"high\\\":2,\\\"unit\\\":\\\"/h\\\"}");
    }

    @Test
    void aRuleForWhichNoExampleIsFoundIsListed() {
        Imported kiln = Imported.ofSpec("""
                required: [seal], properties: {seal: {type: object, required: [code], properties: {
                  code: {type: integer, maximum: 99999, x-kubernetes-validations: [{rule: self * self == 152399025}]}}}}
                """);
        assertThat(kiln.messages()).singleElement().asString().contains("spec.seal.code", "no value was found");
        assertThat(kiln.field("code")).isEqualTo("optional int64 code [required = true, int64.lte = 99999]");
    }

    @Test
    void anUnknownKeywordIsListed() {
        assertThat(Imported.ofSpec("properties: {a: {type: string, x-kubernetes-novel: 1}}")
                        .messages())
                .singleElement()
                .asString()
                .contains("spec.a: x-kubernetes-novel 1 is left to the API server");
    }

    @Test
    void aSchemaThatMakesNoSenseIsNamed() {
        assertThat(Imported.ofSpec("properties: {a: {type: string, minLength: -1}}")
                        .messages())
                .containsExactly("Kiln spec.a: minLength -1 is left to the API server: it is negative");
        Imported kiln = Imported.ofSpec("properties: {a: {type: integer, default: many}}");
        assertThat(kiln.files()).isEmpty();
        assertThat(kiln.messages())
                .singleElement()
                .asString()
                .startsWith("Kiln.example.org is not imported: the default of a is not valid");
    }

    @Test
    void otherPeoplesTextStaysText() {
        String hostile = "\"a\\n} message Evil { */ \\\\u000a \\\" @KIND@\"";
        Imported kiln = Imported.ofSpec("""
                properties: {a: {type: string, description: TEXT, x-kubernetes-validations: [{rule: "self != 'a'", message: TEXT}]}}
                """.replace("TEXT", hostile));
        assertThat(kiln.proto().lines().filter(line -> line.contains("Evil")).map(String::strip))
                .containsExactly(
                        "// a } message Evil { */ \\u000a \" @KIND@",
                        "message: \"a } message Evil { */ \\\\u000a \\\" @KIND@\"");
        assertThat(kiln.module()).doesNotContain("Evil");
    }
}
