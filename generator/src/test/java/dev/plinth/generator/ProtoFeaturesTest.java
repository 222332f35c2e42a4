package dev.plinth.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.source.Source;
import dev.plinth.core.syntax.Data;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Deprecation, the well-known types and an author's own rules, from the proto to the compiled kind. */
class ProtoFeaturesTest {
    private static final String MODULE = "modules/toys/timer/";
    private static final String RESOURCES = MODULE + "target/plinth/resources/META-INF/plinth/Timer.";
    private static ScratchProject project;

    @BeforeAll
    static void generate(@TempDir Path root) throws IOException {
        project = ScratchProject.in(root);
        project.write("proto/acme/toys/v1/formats.proto", """
                syntax = "proto2";
                package acme.toys.v1;
                import "buf/validate/validate.proto";
                extend buf.validate.StringRules {
                  optional bool shouted = 80001 [(buf.validate.predefined).cel = {
                    id: "shouted" message: "must be in capitals" expression: "this.matches('^[A-Z]*$')"
                  }];
                }
                """);
        project.write("proto/acme/toys/v1/timer.proto", """
                syntax = "proto3";
                package acme.toys.v1;
                import "acme/toys/v1/formats.proto"; import "buf/validate/validate.proto";
                import "google/protobuf/duration.proto"; import "google/protobuf/timestamp.proto";
                import "google/protobuf/wrappers.proto";
                import "plinth/v1/options.proto"; import "plinth/v1/types.proto";
                // A timer.
                message TimerSpec {
                  option (plinth.v1.kind) = {};
                  option deprecated = true;
                  enum Tone { TONE_UNSPECIFIED = 0; bell = 1 [deprecated = true]; beep = 2; }
                  string label = 1 [(buf.validate.field).string.(shouted) = true, (plinth.v1.field).example = "TEA"]; // Label.
                  int32 minutes = 2 [deprecated = true, (plinth.v1.field).instead = "Write length."]; // Minutes.
                  plinth.v1.Secret pin = 3 [deprecated = true, (buf.validate.field).required = true]; // Pin.
                  Tone tone = 4 [(buf.validate.field).required = true]; // Tone.
                  google.protobuf.Duration length = 5 [
                    (buf.validate.field).duration.gte.seconds = 5, (plinth.v1.field).default = "300s"]; // Length.
                  google.protobuf.Timestamp start = 6 [(buf.validate.field).required = true]; // Start.
                  repeated google.protobuf.Int32Value laps = 7 [(buf.validate.field).repeated.items.int32.lte = 9]; // Laps.
                  google.protobuf.Timestamp after = 8 [(plinth.v1.field).refers_to = {kind: "Timer", output: "end"}]; // After.
                }
                // Its outputs.
                message TimerOutputs {
                  google.protobuf.Timestamp end = 1; // End.
                  google.protobuf.BoolValue rang = 2 [deprecated = true]; // Rang.
                }
                """);
        assertThat(project.generate().getError()).isEmpty();
    }

    @Test
    void theExampleAvoidsWhatIsDeprecatedUnlessItIsRequired() throws IOException {
        assertThat(project.read(RESOURCES + "example.yaml"))
                .contains("\n  pin:", "\n  tone: beep", "# length: \"300s\"", "2030-01-31T12:00:00Z")
                .doesNotContain("minutes");
    }

    @Test
    void theReadmeSaysIt() throws IOException {
        assertThat(project.read(MODULE + "README.md"))
                .contains(
                        "This kind is deprecated.",
                        "| Label. Must be in capitals. |",
                        "| Minutes. Deprecated: Write length. |",
                        "one of bell (deprecated), beep",
                        "| `length` | duration | `300s` | Length. Written like `90s`; at least 5s. |",
                        "| `laps` | list of integer |",
                        "| `end` | timestamp |");
    }

    @Test
    void theSchemaSaysIt() throws IOException {
        Object schema = Data.parse("schema.json", project.read(RESOURCES + "schema.json"));
        Object fields = Data.at(schema, "definitions", "acme.toys.v1.TimerSpec", "properties");
        assertThat(Data.at(schema, "deprecated")).isEqualTo(true);
        assertThat(Data.mapAt(fields, "minutes"))
                .containsEntry("deprecated", true)
                .containsEntry("deprecationMessage", "Write length.");
        assertThat(Data.at(fields, "label", "anyOf", 0, "pattern")).isEqualTo("^[A-Z]*$");
        assertThat("1.5s").matches(Data.textAt(fields, "length", "anyOf", 0, "pattern"));
        assertThat(Data.at(fields, "laps", "anyOf", 0, "items", "anyOf", 0, "maximum"))
                .isEqualTo(9L);
    }

    @Test
    void theCompiledKindRunsTheRules() throws IOException, ReflectiveOperationException {
        assertThat(project.compile("modules/toys")).isEmpty();
        Diagnostics problems = new Diagnostics();
        new ProjectLoader(new Kinds(List.of(project.load("acme.toys.timer"))), Map.of(), problems)
                .load(Source.of("timer.yaml", """
                        apiVersion: plinth.dev/v1
                        kind: Timer
                        metadata: {name: tea}
                        spec: {label: tea, pin: x, tone: beep, length: 1s, start: 2030-01-01T00:00:00Z, laps: [10]}
                        """));
        assertThat(problems.sorted())
                .extracting(Diagnostic::code)
                .containsExactly("deprecated", "rule.shouted", "deprecated", "rule.duration.gte", "rule.int32.lte");
    }
}
