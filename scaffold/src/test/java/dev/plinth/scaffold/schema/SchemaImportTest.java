package dev.plinth.scaffold.schema;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.generator.bindings.PulumiSchema;
import dev.plinth.scaffold.folder.KindFolder;
import dev.plinth.scaffold.imports.FactsFiles;
import dev.plinth.scaffold.imports.Import;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaImportTest {
    private static final Path SCHEMA = Path.of("src/test/schemas/post-office.json");
    private static final String BRANCH = "post-office:index/branch:Branch";

    @TempDir
    Path root;

    private Diagnostics problems;
    private List<String> ofProvider;

    private List<Import.Outcome> importing(String text, boolean updateFacts, String... tokens) throws IOException {
        problems = new Diagnostics();
        KindFolder folder = KindFolder.init(root.resolve("kinds"), "acme");
        Optional<SchemaFile> file = SchemaFile.read(Files.writeString(root.resolve("schema.json"), text), "", problems);
        if (file.isEmpty()) {
            return List.of();
        }
        SchemaProvider provider = new SchemaProvider(file.get(), folder);
        ofProvider = provider.keepFacts(new FactsFiles(folder, "schema.json"), updateFacts, problems);
        provider.writeCommon(Set.of(), problems);
        return new Import(folder, "schema.json", List.of("PostOfficeParcel"), problems)
                .run(
                        provider.resources(),
                        each -> tokens.length == 0 || List.of(tokens).contains(each.id()),
                        updateFacts);
    }

    private static String schema() throws IOException {
        return Files.readString(SCHEMA);
    }

    /** On one line, without comments and the options' prefixes. */
    private String proto(String stem) throws IOException {
        return Files.readString(root.resolve("kinds/proto/acme/postoffice/v1/" + stem + ".proto"))
                .replaceAll("(?m)^ *//.*", "")
                .replaceAll("\\((buf.validate|plinth.v1).field\\)\\.| = [0-9]+", "")
                .replaceAll("\\s+", " ")
                .replaceAll("(?<=[\\[{]) | (?=[]}])", "");
    }

    private Map<Path, String> files() throws IOException {
        Map<Path, String> files = new TreeMap<>();
        try (Stream<Path> found = Files.walk(root.resolve("kinds"))) {
            for (Path file : found.filter(Files::isRegularFile).toList()) {
                files.put(file, Files.readString(file));
            }
        }
        return files;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            branch     | optional string size [required = true, string = {in: ["small", "x-large \\"XL\\"", "1.10"]}
            branch     | optional int64 floors [int64 = {in: [2, 4]}, default = "2"];
            branch     | optional bool open [default = "true"];
            branch     | repeated string sizes [repeated.items.string = {in: [
            branch     | optional string colour [example = "small"];
            branch     | optional string home;
            branch     | optional string depot;
            branch     | optional string old [deprecated = true, instead = "Use
            branch     | plinth.v1.Secret safe_code [destroys = {what: "the Branch"
            branch     | plinth.v1.Secret admin_password;
            branch     | map<string, plinth.v1.Secret> vault;
            branch     | message Login {plinth.v1.Secret user; optional int64 uid; plinth.v1.Secret password;}
            branch     | optional int64 number [required = true, destroys = {
            branch     | message Plan {optional string title; optional Plan left; repeated Plan parts;}
            branch     | string key [secret = true];
            branch     | google.protobuf.Value staff [secret = true];
            branch_box | plinth.v1.StringOrRef branch_id [required = true, refers_to = {kind: "PostOfficeBranch" output: "id"}
            branch_box | repeated plinth.v1.StringOrRef van_ids [refers_to = {kind: "PostOfficeFleetV1Van"
            branch_box | plinth.v1.StringOrRef owner_id;
            object     | optional string ref [json_name = "$ref"];
            object     | optional string data_bytes_field [json_name = "dataBytes"];
            parcel     | message AcmePostOfficeParcelSpec
            parcel     | plinth.v1.Secret weight;
            provider   | plinth.v1.Secret access_token;
            provider   | message EnvironmentBlock {optional string region [destroys =
            """)
    void whatASchemaSaysBecomesFieldsAndRules(String stem, String declaration) throws IOException {
        importing(schema(), false);
        assertThat(proto(stem)).contains(declaration);
    }

    @Test
    void aSecretIsKeptFromViewWhereverItHides() throws IOException {
        String schema = """
                {"name": "post-office", "version": "1.0.0",
                 "types": {"post-office:index:Marked": {"properties": {"pin": {"type": "string", "secret": true}}},
                           "post-office:index:Named": {"properties": {"password": {"type": "string"}}}},
                 "resources": {"post-office:index:Safe": {
                   "inputProperties": {
                     "marked": {"oneOf": [{"type": "string"}, {"$ref": "#/types/post-office:index:Marked"}]},
                     "named": {"oneOf": [{"type": "string"}, {"$ref": "#/types/post-office:index:Named"}]},
                     "typed": {"$ref": "#/types/post-office:index:Named"},
                     "content": {"type": "string"},
                     "privateKeyPem": {"type": "string"}},
                   "properties": {"content": {"type": "string", "secret": true}}}}}
                """;
        importing(schema, false);

        assertThat(proto("safe"))
                .contains("Secret content;", "Secret private_key_pem;", "Value named;")
                .doesNotContain("marked");
        assertThat(new PulumiSchema(Data.parse("schema.json", schema)).secretInputs("post-office:index:Safe"))
                .containsExactly("marked", "named", "content", "privateKeyPem");
    }

    @Test
    void aKindFromAnotherVersionThanTheFoldersIsWarnedOf() throws IOException {
        importing(schema(), false, BRANCH);
        importing(
                schema().replaceFirst("\"version\": \"[^\"]*", "\"version\": \"9.0.0"),
                false,
                "post-office:index:Common");

        assertThat(problems.sorted()).singleElement().asString().contains("the folder deploys with");
    }

    @Test
    void aReferenceHasNoDefaultTargetThatWasNotImported() throws IOException {
        importing(schema(), false, "post-office:index/branchBox:BranchBox");
        assertThat(proto("branch_box")).contains("StringOrRef branch_id").doesNotContain("refers_to");
    }

    @Test
    void everyShapeThatCannotBeExpressedIsNamedAtItsLine() throws IOException {
        List<Import.Outcome> outcomes = importing(schema(), false);
        assertThat(problems.sorted())
                .allMatch(problem -> problem.code().equals("not-imported"))
                .map(problem ->
                        schema().lines().toList().get(problem.span().line() - 1).replaceAll(".*?\"(.*?)\".*", "$1"))
                .containsExactly(
                        "scan",
                        "grid",
                        "routes",
                        "either",
                        "foreign",
                        "photo",
                        "sender",
                        "fragile",
                        "body",
                        "post-office:index:Network");
        assertThat(outcomes)
                .filteredOn(outcome -> outcome.status() == Import.Status.SKIPPED)
                .map(Import.Outcome::id)
                .containsExactly("post-office:index:Letter", "post-office:index:Network");
    }

    @Test
    void aDescriptionStaysACommentAndStaysOutOfTheFacts() throws IOException {
        importing(schema(), false);
        List<String> lines = files().values().stream()
                .flatMap(String::lines)
                .filter(line -> line.contains("Evil") || line.contains("@tag"))
                .toList();
        assertThat(lines)
                .singleElement()
                .asString()
                .startsWith("// A branch.")
                .doesNotContain("buf:lint", "Example Usage");
    }

    @Test
    void aSecondImportOverwritesNothingAndSaysWhatIsNew() throws IOException {
        importing(schema(), false, BRANCH, "post-office:index:Common");
        Files.writeString(root.resolve("kinds/proto/acme/postoffice/v1/branch.proto"), "// mine\n");
        Map<Path, String> before = files();
        String newer = schema().replace("2.1.0", "2.2.0")
                .replace("\"post-office:index:Common\"", "\"post-office:index:Stamp\"")
                .replace("\"motto\": {", "\"slogan\": {")
                .replace("\"default\": 1.5", "\"default\": 2.5, \"willReplaceOnChanges\": true");
        List<Import.Outcome> outcomes = importing(newer, false);
        assertThat(files()).containsAllEntriesOf(before);
        assertThat(ofProvider)
                .containsExactly(
                        "changes version from \"2.1.0\" to \"2.2.0\"", "has no resource post-office:index:Common");
        Import.Outcome branch = outcomes.stream()
                .filter(outcome -> outcome.id().equals(BRANCH))
                .findFirst()
                .orElseThrow();
        assertThat(branch.status()).isEqualTo(Import.Status.KEPT);
        assertThat(branch.differences())
                .map(line -> line.replace("resources." + BRANCH + ".inputProperties.", "")
                        .replaceFirst(": \\{.*", ""))
                .containsExactly(
                        "changes area.default from 1.5 to 2.5",
                        "adds area.willReplaceOnChanges: true",
                        "removes motto",
                        "adds slogan");
        assertThat(outcomes)
                .anyMatch(outcome ->
                        outcome.kind().equals("PostOfficeStamp") && outcome.status() == Import.Status.WRITTEN);

        importing(newer, true);
        assertThat(importing(newer, false))
                .allMatch(outcome -> outcome.differences().isEmpty());
        assertThat(Files.readString(root.resolve("kinds/proto/acme/postoffice/v1/branch.proto")))
                .isEqualTo("// mine\n");
    }

    @Test
    void typesThatMultiplyAreCutAtADepthAndNamed() throws IOException {
        Map<String, Object> types = new LinkedHashMap<>();
        for (int i = 0; i < 40; i++) {
            Object next = Map.of("$ref", "#/types/post-office:index:T" + (i + 1));
            types.put("post-office:index:T" + i, Map.of("properties", Json.object("and", next, "or", next)));
        }
        importing(
                Json.compact(Json.object(
                        "name",
                        "post-office",
                        "version",
                        "1.0.0",
                        "types",
                        types,
                        "resources",
                        Map.of(
                                "post-office:index:Rule",
                                Map.of(
                                        "inputProperties",
                                        Map.of("root", Map.of("$ref", "#/types/post-office:index:T0")))))),
                false);
        assertThat(proto("rule"))
                .contains("message T8 {google.protobuf.Value and;")
                .doesNotContain("T9");
        assertThat(problems.sorted())
                .hasSize(2)
                .allMatch(problem -> problem.message().contains("beyond the 2000 fields"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                                                                 | 1:1  | no Pulumi package schema
            ``                                                                                 | 1:1  | no Pulumi package schema
            {"name": "../x", "resources": {"x:index:A": {}}}                                   | 1:2  | no Pulumi package schema
            {"name": "x", "resources": {"y:index:A": {}}}                                      | 1:29 | not a token of this package
            {"name": "x", "version": "latest", "resources": {"x:index:A": {}}}                 | 1:15 | not a plugin's version
            {"name": "x", "resources": {"x:index:A": {"inputProperties": []}}}                 | 1:62 | must be an object
            {"name": "x", "resources": {"x:index:A": {"requiredInputs": "a"}}}                 | 1:61 | must be a list
            {"name": "x", "resources": {"x:index:A": {"properties": {"a": {"secret": "y"}}}}}  | 1:74 | true or false
            {"name": "x", "resources": {"x:index:A": {}, "x:index:A": {}}}                     | 1:46 | here twice
            {"name": "x", "resources": {                                                       | 1:29 | ends too soon
            """)
    void aFileThatWouldBeMisreadIsRefusedAtItsPosition(String text, String position, String message)
            throws IOException {
        assertThat(importing(text, false)).isEmpty();
        assertThat(problems.sorted()).singleElement().satisfies(problem -> {
            assertThat(problem.span().toString()).endsWith("schema.json:" + position);
            assertThat(problem.message()).contains(message);
        });
    }
}
