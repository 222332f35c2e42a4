package dev.plinth.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.project.Changes;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.Resolved;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A kind is deployed; then it, its fields and its output get new names, with the old ones as aliases. */
class RenamedFieldsTest {
    private static final String BEFORE = """
            // A tank.
            message TankSpec {
              option (plinth.v1.kind) = {change_checks: true};
              // A tier.
              enum Tier { TIER_UNSPECIFIED = 0; small = 1; }
              // A pool.
              message Pool {
                string label = 1; // Its key.
                string size = 2 [(plinth.v1.field).destroys = {LOSS}]; // Its size.
                repeated string disks = 3; // Its disks.
                string mode = 4 [(plinth.v1.field).destroys = {LOSS, only_if: "disks", had: "a"}]; // Its mode.
              }
              string region = 1 [(plinth.v1.field).destroys = {LOSS}]; // Its place.
              repeated Pool pools = 2 [(plinth.v1.field) = {key: "label", destroys: {LOSS, when: REMOVED}}]; // Pools.
              map<string, Pool> spares = 3; // Spares.
              Tier tier = 4 [(plinth.v1.field).destroys = {LOSS}]; // Its tier.
              // Its level.
              int32 level = 5 [(plinth.v1.field).destroys = {LOSS, condition: "old.region == 'n'", change: "in n"}];
              plinth.v1.StringOrRef source = 6 [(plinth.v1.field).destroys = {LOSS}]; // Its source.
            }
            // Its outputs.
            message TankOutputs { string id = 1; // Its id.
            }
            """.replace("LOSS", "what: \"it\", instead: \"Wait.\"");
    private static final String AFTER = BEFORE.replace("Tank", "Vat")
            .replace("change_checks: true", "change_checks: true, aliases: \"Tank\"")
            .replace("{ TIER_UNSPECIFIED = 0;", "{ option allow_alias = true; TIER_UNSPECIFIED = 0; tiny = 1;")
            .replace("label = 1;", "title = 1 [(plinth.v1.field).aliases = \"label\"];")
            .replace("key: \"label\"", "key: \"title\", aliases: \"pools\"")
            .replace("Pool pools", "Pool groups")
            .replace("size = 2 [", "machine_size = 2 [(plinth.v1.field).aliases = \"size\", ")
            .replace("disks = 3;", "drives = 3 [(plinth.v1.field).aliases = \"disks\"];")
            .replace("only_if: \"disks\"", "only_if: \"drives\"")
            .replace("region = 1 [", "aws_region = 1 [(plinth.v1.field).aliases = \"region\", ")
            .replace("old.region", "old.awsRegion")
            .replace("source = 6 [", "source = 6 [(plinth.v1.field).refers_to = {kind: \"Tank\", output: \"id\"}, ")
            .replace("id = 1;", "vat_id = 1 [(plinth.v1.field).aliases = \"id\"];");
    private static final String SPEC = "region: n, pools: [{label: p, size: s, disks: [a], mode: m}],"
            + " spares: {x: {size: s}}, tier: small, level: 1, source: {valueFrom: {kind: Tank, name: up, fieldPath: id}}";

    @TempDir
    static Path root;

    private static List<Kind> before = List.of();
    private static List<Kind> after = List.of();

    @BeforeAll
    static void rename() throws IOException, ReflectiveOperationException {
        before = build("before", BEFORE, "");
        after = build(
                "after", AFTER, "if (!before.getAwsRegion().equals(\"n\")) { verdicts.guard(\"spec\", \"\", \"\"); }");
    }

    private static List<Kind> build(String folder, String proto, String changeChecks)
            throws IOException, ReflectiveOperationException {
        ScratchProject project = ScratchProject.in(root.resolve(folder));
        project.writeProto("acme.toys.v1", "tank", proto);
        assertThat(project.generate().getError()).isEmpty();
        String checks = "modules/toys/tank/src/main/java/acme/toys/tank/module/ChangeChecks.java";
        project.write(checks, project.read(checks).replaceFirst("verdicts\\.guard.*", changeChecks));
        project.build("acme");
        return List.of(project.load("acme.toys.tank"));
    }

    private static Manifests load(List<Kind> kinds, String spec) throws IOException {
        return Manifests.load(root, kinds, Manifests.of("Tank", "up", "") + Manifests.of("Tank", "t", spec), "");
    }

    private static List<String> changesTo(String spec) throws IOException {
        return load(after, spec).changesFrom(load(before, SPEC).stored("t"), "t");
    }

    @Test
    void theSameManifestIsNoChangeUnderEitherNames() throws IOException {
        String renamed = SPEC.replace("region", "awsRegion")
                .replace("pools", "groups")
                .replace("label", "title")
                .replace("small", "tiny")
                .replace("kind: Tank", "kind: Vat")
                .replace("Path: id", "Path: status.outputs.vat_id");

        assertThat(changesTo(SPEC)).isEmpty();
        assertThat(changesTo(renamed)).isEmpty();
        assertThat(load(after, renamed).changesFrom(load(after, SPEC), "t")).isEmpty();
        assertThat(Changes.between(
                        after.get(0),
                        load(before, SPEC).stored("t"),
                        load(after, SPEC).stored("t")))
                .isEmpty();
    }

    @Test
    void anExpressionMayTakeTheNewNames() throws IOException {
        assertThat(load(after, "region: {$expr: 'a-${Vat.up.vat_id}'}")
                        .changesFrom(load(after, "region: {$expr: 'a-${Tank.up.id}'}"), "t"))
                .isEmpty();
    }

    @Test
    void realChangesAreStillStopped() throws IOException {
        assertThat(changesTo(SPEC.replace("region: n", "region: w"))).containsExactly("spec.awsRegion guarded");
        assertThat(changesTo(SPEC.replace("p, size: s", "p, size: l")))
                .containsExactly("spec.groups[0].machineSize guarded");
        assertThat(changesTo(SPEC.replace("label: p", "label: q")))
                .containsExactly("spec.groups[0]", "spec.groups[0] guarded");
        assertThat(changesTo(SPEC.replace("mode: m", "mode: k"))).containsExactly("spec.groups[0].mode guarded");
        assertThat(changesTo(SPEC.replace("level: 1", "level: 2"))).containsExactly("spec.level guarded");
        assertThat(changesTo(SPEC.replace("[a]", "[a, b]"))).containsExactly("spec.groups[0].drives");
    }

    @Test
    void aReferenceReadsAnOutputOrAFieldThatWasStoredUnderAnotherName() throws IOException {
        Object stored = load(before, SPEC).stored("t");
        Map<String, String> expected = Map.of("vat_id", "i-1", "spec.groups[0].machineSize", "s");
        for (Map.Entry<String, String> read : expected.entrySet()) {
            Link link = load(after, "source: {valueFrom: {kind: Vat, name: up, fieldPath: '" + read.getKey() + "'}}")
                    .named("t")
                    .links()
                    .get(0);

            assertThat(Resolved.read(link, Optional.of(after.get(0)), stored, Json.object("id", "i-1"))
                            .flatMap(Resolved::text))
                    .contains(read.getValue());
        }
    }
}
