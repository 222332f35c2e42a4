package dev.plinth.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpecMistakesTest {
    private static final String SPEC = """
            syntax = "proto3";
            package acme.%s.v1;
            import "buf/validate/validate.proto"; import "plinth/v1/options.proto"; import "plinth/v1/types.proto";
            // A toy.
            message ToySpec {
              option (plinth.v1.kind) = {};
              %s
            }
            // Its outputs.
            message ToyOutputs { string toy_id = 1; // Its id.
            }
            """;

    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            string a = 1;                                                                                 | 7:3 | field a has no comment
            int32 a = 1 [(buf.validate.field).int32.gt = 5, (plinth.v1.field).default = "5"]; // A.        | 7:3 | the default '5' is not valid: a must be greater than 5
            bool a = 1 [(plinth.v1.field).default = "ture"]; // A.                                        | 7:3 | a must be true or false
            repeated int32 a = 1 [(plinth.v1.field).example = "[1, x]"]; // A.                             | 7:3 | the example '[1, x]' is not valid
            plinth.v1.StringOrRef a = 1 [(plinth.v1.field).refers_to = {kind: "Toi"}]; // A.                | 7:3 | Did you mean 'Toy'?
            plinth.v1.StringOrRef a = 1 [(plinth.v1.field).refers_to = {kind: "Toy", output: "id"}]; // A.  | 7:3 | Toy has no output 'id' that this field can take
            int32 a = 1 [(plinth.v1.field).refers_to = {kind: "Toy", output: "toy_id"}]; // A.              | 7:3 | no output 'toy_id' that this field can take
            ToyOutputs a = 1 [(plinth.v1.field).refers_to = {kind: "Toy"}]; // A.                           | 7:3 | an object cannot refer to a kind
            string a = 1 [(plinth.v1.field).takes_secrets = true]; // A.                                    | 7:3 | takes_secrets is for
            string a = 1 [(plinth.v1.field).secret = true]; // A.                                         | 7:3 | the type plinth.v1.Secret
            plinth.v1.Secret a = 1 [(plinth.v1.field).default = "x"]; // A.                                | 7:3 | cannot have a default
            string a = 1 [(plinth.v1.field) = {default: "1.0.0", version: {chart: "a"}}]; // A.            | 7:3 | only Kubernetes kinds have a version
            string a = 1 [(plinth.v1.field) = {default: "1.0.0", version: {source_field: "b"}}]; // A.     | 7:3 | there is no text field 'b'
            plinth.v1.ValueFrom a = 1 [(plinth.v1.field) = {inline: true, default: "{nme: a}"}]; // A.      | 7:3 | Did you mean 'name'?
            ToySpec a = 1 [(plinth.v1.field).default = "{}"]; // A.                                       | 7:3 | holds its own type
            string a = 1 [(plinth.v1.field).secret_if = "("]; // A.                                       | 7:3 | no regular expression
            string a = 1 [(buf.validate.field).string.pattern = "("]; // A.                               | 7:3 | no regular expression
            string a = 1 [(plinth.v1.field).instead = "Write b."]; // A.                                  | 7:3 | instead is for a deprecated field
            bytes a = 1; // A.                                                                            | 7:3 | not supported
            ToySpec a = 1 [(plinth.v1.field).inline = true]; // A.                                        | 7:3 | does not hold itself
            repeated string a = 1 [(plinth.v1.field).key = "name"]; // A.                                  | 7:3 | the key must name a field
            int32 a = 1 [(plinth.v1.field).unique = {of: "toy"}]; // A.                                   | 7:3 | unique is for a text field
            string a = 1 [(plinth.v1.field).unique = {}]; // A.                                           | 7:3 | needs 'of'
            string a = 1 [(plinth.v1.field).destroys = {what: "all"}]; // A.                               | 7:3 | both 'what' and 'instead'
            string a = 1 [(buf.validate.field).cel = {id: "x", expression: "this.nope()"}]; // A.          | 5:1 | does not compile
            string a = 1 [(buf.validate.field).required = true, (buf.validate.field).string.len = 2]; // A. | 5:1 | no valid example can be made
            plinth.v1.StringOrRef a = 1 [(plinth.v1.field).refers_by = {field: "b"}]; // A.                 | 7:3 | must name an enum field of the same message
            string a = 1 [(plinth.v1.field).refers_by = {field: "b"}]; // A.                                | 7:3 | refers_by is for one plinth.v1.StringOrRef
            option (plinth.v1.owns) = {what: "toy", field: "nme"};                                        | 5:1 | there is no field 'nme'
            option (plinth.v1.owns) = {what: "toy", when: "this.on"};                                     | 5:1 | does not compile
            option (plinth.v1.uses) = {kind: "Toi", rules: {id: "a"}};                                    | 5:1 | Did you mean 'Toy'?
            option (plinth.v1.uses) = {kind: "Toy", rules: {id: "a", message: "b", expression: "other.on"}}; | 5:1 | does not compile
            """)
    void failsAtTheProtosFileAndLine(String field, String position, String message) throws IOException {
        ScratchProject project = ScratchProject.in(root);
        project.write("proto/acme/toys/v1/toy.proto", SPEC.formatted("toys", field));
        assertThat(project.generate().getError())
                .contains("proto/acme/toys/v1/toy.proto:" + position + ": error", message);
        assertThat(project.files("modules")).containsExactly("modules/pom.xml");
    }

    @ParameterizedTest
    @ValueSource(strings = {"plinth.v1.Secret", "string", "repeated string", "repeated plinth.v1.StringOrRef"})
    void anyFieldThatCanTakeAnOutputMayReferToIt(String type) throws IOException {
        ScratchProject project = ScratchProject.in(root);
        project.write(
                "proto/acme/toys/v1/toy.proto",
                SPEC.formatted(
                        "toys",
                        type + " a = 1 [(plinth.v1.field).refers_to = {kind: \"Toy\", output: \"toy_id\"}]; // A."));

        assertThat(project.generate().getError()).isEmpty();
    }

    @Test
    void twoKindsWithOneNameShowBothPlaces() throws IOException {
        ScratchProject project = ScratchProject.in(root);
        project.write("proto/acme/games/v1/toy.proto", SPEC.formatted("games", ""));
        project.write("proto/acme/toys/v1/toy.proto", SPEC.formatted("toys", ""));
        assertThat(project.generate().getError())
                .contains(
                        "proto/acme/toys/v1/toy.proto:5:1: error",
                        "two kinds are named Toy; the other is at proto/acme/games/v1/toy.proto:5:1");
    }

    @Test
    void aKindWithoutOutputsIsRefused() throws IOException {
        ScratchProject project = ScratchProject.in(root);
        project.write("proto/acme/toys/v1/toy.proto", SPEC.formatted("toys", "").replace("ToyOutputs", "ToyResults"));
        assertThat(project.generate().getError()).contains("there is no message ToyOutputs");
    }

    @Test
    void aKindCannotTakeAnothersModuleNameOrTheBuildFolder() throws IOException {
        ScratchProject project = ScratchProject.in(root);
        project.write("proto/acme/toys/v1/toy.proto", SPEC.formatted("toys", ""));
        project.write(
                "proto/acme/games/v1/toy.proto", SPEC.formatted("games", "").replace("Toy", "GamesToy"));
        project.write(
                "proto/acme/darts/v1/target.proto", SPEC.formatted("darts", "").replace("Toy", "Target"));
        assertThat(project.generate().getError())
                .contains("Toy has the module name toy too", "games_toy", "cannot be named target.proto");
    }
}
