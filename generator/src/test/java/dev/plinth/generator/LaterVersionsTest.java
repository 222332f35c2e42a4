package dev.plinth.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.syntax.Data;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LaterVersionsTest {
    private static final String V1 = """
            // A disk.
            message DiskSpec {
              option (plinth.v1.kind) = {};
              // A part.
              message Part {
                string label = 1; // Its label.
                int32 share = 2; // Its share.
              }
              // Where it is.
              string region = 1 [(buf.validate.field).required = true,
                (plinth.v1.field).destroys = {what: "the disk", instead: "Copy it."}];
              int32 size_mb = 2 [(buf.validate.field).int32.lte = 9000]; // Its size.
              string tier = 3 [(plinth.v1.field).default = "slow"]; // Its speed.
              repeated Part parts = 4; // Its parts.
              plinth.v1.Secret key = 5; // Its key.
              string note = 6; // A note.
              bool legacy = 7 [deprecated = true]; // Old.
            }
            // Its outputs.
            message DiskOutputs {
              string id = 1; // Its id.
              int32 free = 2; // What is left.
            }
            """;
    private static final String V2 = """
            // A disk.
            message DiskSpec {
              option (plinth.v1.kind) = {};
              // A part.
              message Part {
                string title = 1; // Its title.
                int32 share = 2; // Its share.
              }
              // A place.
              message Place {
                string zone = 1 [(buf.validate.field).string.max_len = 5]; // Its zone.
              }
              Place place = 1; // Where it is.
              int32 size_gb = 2; // Its size.
              string tier = 3 [(plinth.v1.field).default = "fast"]; // Its speed.
              repeated Part volumes = 4; // Its parts.
              plinth.v1.Secret password = 5; // Its key.
              string remark = 6 [(plinth.v1.field).aliases = "note"]; // A note.
              bool shiny = 7; // New.
              bool legacy = 8; // Kept.
            }
            // Its outputs.
            message DiskOutputs {}
            """;
    private static final String MODULE = "modules/toys/disk";
    private static final String CONVERSION = MODULE + "/src/main/java/acme/toys/disk/module/ConversionFromV2.java";

    @TempDir
    static Path root;

    private static List<Kind> released = List.of();
    private static List<Kind> kinds = List.of();
    private static String started = "";

    @BeforeAll
    static void addASecondVersion() throws IOException, ReflectiveOperationException {
        ScratchProject first = ScratchProject.in(root.resolve("first"));
        first.writeProto("acme.toys.v1", "disk", V1);
        first.build("acme");
        released = List.of(first.load("acme.toys.disk"));

        ScratchProject project = ScratchProject.in(root.resolve("second"));
        project.writeProto("acme.toys.v1", "disk", V1);
        project.generate();
        project.writeProto("acme.toys.v2", "disk", V2);
        project.build("acme");
        started = project.read(CONVERSION);
        project.write(CONVERSION, started.replace("Conversion fields) {", """
                Conversion fields) {
                    fields.move("place.zone", "region");
                    fields.move("password", "key");
                    fields.set("sizeMb", spec.getSizeGb() * 1024, "sizeGb");
                    for (int i = 0; i < spec.getVolumesCount(); i++) {
                        fields.move("volumes[" + i + "].title", "parts[" + i + "].label");
                    }
                    fields.move("volumes", "parts");
                    if (spec.getSizeGb() == 7) {
                        throw new IllegalStateException(spec.toString());
                    }
                """));
        project.build("acme");
        kinds = List.of(project.load("acme.toys.disk"));
    }

    private static String v2(String spec) {
        return Manifests.of("Disk", "d", spec).replace("dev/v1", "dev/v2");
    }

    private static Manifests load(String manifests) throws IOException {
        return Manifests.load(root, kinds, manifests, "");
    }

    @Test
    void theModuleStaysWhereItIsAndTheConversionSaysWhatIsLeft() throws IOException {
        ScratchProject project = new ScratchProject(root.resolve("second"));
        assertThat(project.read("modules/pom.xml")).containsOnlyOnce("<module>");
        assertThat(project.files(MODULE)).containsAll(new ScratchProject(root.resolve("first")).files(MODULE));
        assertThat(project.read(MODULE + "/README.md")).contains("## Fields in plinth.dev/v2", "`sizeGb`", "`sizeMb`");
        assertThat(started)
                .contains("v1 has no sizeGb", "Nothing sets region of v1 yet, which is required")
                .doesNotContain("remark", "tier");
    }

    @Test
    void movingToTheSecondVersionChangesNothing() throws IOException {
        String v1 = Manifests.of(
                "Disk",
                "d",
                "region: north, sizeMb: 2048, tier: fast, note: hi, key: s3cret, parts: [{label: a, share: 1}]");
        Object stored = Manifests.load(root, released, v1, "").stored("d");
        String spec = "place: {zone: north}, sizeGb: 2, remark: hi, password: s3cret, volumes: [{title: a, share: 1}]";

        assertThat(load(v1).stored("d")).isEqualTo(stored);
        assertThat(load(v2(spec)).stored("d")).isEqualTo(stored);
        assertThat(load(v2(spec)).changesFrom(load(v1), "d")).isEmpty();

        Manifests moved = load(v2(spec.replace("north", "south")));
        assertThat(moved.changesFrom(stored, "d")).containsExactly("spec.region guarded");
        assertThat(moved.changesFrom(load(v1), "d")).containsExactly("spec.region guarded");
        assertThat(moved.named("d").spanOf(Manifest.SPEC.key("region")).toString())
                .endsWith("a.yaml:5:22");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            place: {zone: northwest}                    | 5:22 | zone must be at most 5
            place: {zone: n}, sizeGb: 10                | 5:34 | or equal to 9000
            place: {zone: n}, sizeMb: 1                 | 5:26 | Did you mean 'sizeGb'?
            place: {zone: n}, shiny: true               | 5:26 | module/ConversionFromV2.java
            place: {zone: n}, sizeGb: 7, password: s3cret | 5:1  | it threw IllegalStateException
            place: {zone: n}, sizeGb: {valueFrom: {kind: Disk, name: e, fieldPath: free}} | 5:26 | cannot wait
            """)
    void aMistakeIsReportedOnceWhereItIsWritten(String spec, String position, String message) throws IOException {
        Manifests loaded = load(v2(spec));

        assertThat(loaded.problems().sorted()).as(loaded.report()).hasSize(1);
        assertThat(loaded.report())
                .contains("a.yaml:" + position + ": error", message)
                .doesNotContain("s3cret");
    }

    @Test
    void theFirstVersionKeepsItsFieldsAndPositions() throws IOException {
        assertThat(load(Manifests.of("Disk", "d", "region: n, sizeGb: 1")).report())
                .contains("a.yaml:5:19: error[unknown-field]");
        assertThat(load(Manifests.of("Disk", "d", "region: n").replace("dev/v1", "dev/v3"))
                        .report())
                .contains("a.yaml:2:13: error[api-version]", "'apiVersion: plinth.dev/v1' or 'plinth.dev/v2'");
    }

    @Test
    void eachVersionHasItsOwnDeprecations() throws IOException {
        assertThat(load(Manifests.of("Disk", "d", "region: n, legacy: true")).report())
                .contains("warning[deprecated]");
        assertThat(load(v2("place: {zone: n}, legacy: true")).report()).isEmpty();
    }

    @Test
    void expressionsAndReferencesSurviveTheConversion() throws IOException {
        Manifests loaded = load(Manifests.of("Disk", "e", "region: n")
                + v2("place: {zone: {$expr: '${Disk.e.id}'}}, sizeGb: {$expr: '${vars.gigabytes}'},"
                        + " remark: {valueFrom: {kind: Disk, name: e, fieldPath: id}}"));

        assertThat(Data.at(loaded.stored("d"), "spec", "sizeMb")).isEqualTo(3072L);
        assertThat(loaded.graph().targets(loaded.named("d")).keySet())
                .extracting(link -> link.field())
                .containsExactlyInAnyOrder("spec.region", "spec.note");
    }

    @Test
    void anEnvironmentServesBothVersionsAndItsLocksHold() throws IOException {
        String environment = "modules: {disk: {default: {region: east, tier: medium, locked: [region]}}}";

        assertThat(Data.mapAt(
                        Manifests.load(root, kinds, v2("sizeGb: 1"), environment)
                                .stored("d"),
                        "spec"))
                .isEqualTo(Map.of("region", "east", "tier", "medium", "sizeMb", 1024L));
        assertThat(Manifests.load(root, kinds, v2("place: {zone: west}"), environment)
                        .report())
                .contains("a.yaml:5:22: error[locked]");
        assertThat(Manifests.load(root, kinds, v2("place: {zone: n}"), "modules: {disk: {default: {locked: [tier]}}}")
                        .report())
                .contains("tier is locked to its default");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            v2       | disk  | DiskOutputs {} | DiskOutputs { string url = 1; /* New. */ } | none of them
            v2       | disk  | kind) = {}     | kind) = {checks: true}                     | the first one's options
            v2       | disk  | .aliases = "note" | ` = {aliases: "note", file: true}`      | file counts only
            v2       | disk  | shiny = 7      | shiny = 7 [(plinth.v1.field).destroys = {what: "it", instead: "No."}] | destroys counts only
            v2       | drive | A disk         | A drive                                    | keep its provider and its file's name
            v1alpha1 | disk  | A disk         | A drive                                    | say plinth.dev/v1 already
            """)
    void whatAVersionWouldSayInVainIsRefused(
            String version, String stem, String old, String edit, String message, @TempDir Path folder)
            throws IOException {
        ScratchProject project = ScratchProject.in(folder);
        project.writeProto("acme.toys.v1", "disk", V1);
        project.writeProto("acme.toys." + version, stem, V2.replace(old, edit));

        assertThat(project.generate().getError()).contains(message);
    }
}
