package dev.plinth.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.manifest.StoredManifests;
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

/** Marks on the shapes that imported and long-lived kinds have. */
class MarksTest {
    private static final String PROTO = """
            // A tank.
            message TankSpec {
              option (plinth.v1.kind) = {};
              // A disk.
              message Disk {
                string size = 1 [(plinth.v1.field).destroys = {LOSS}]; // Its size.
                string note = 2; // A remark.
              }
              repeated Disk disks = 1; // Disks.
              repeated Disk fixed = 2 [(plinth.v1.field).destroys = {LOSS}]; // Disks that never change.
              plinth.v1.Secret key = 3 [(plinth.v1.field).destroys = {LOSS}]; // Its key.
              plinth.v1.Secret login = 4; // Its login.
              string tier = 5 [(plinth.v1.field) = {default: "slow", destroys: {LOSS}}]; // Its speed.
            }
            // Its outputs.
            message TankOutputs { string id = 1; // Its id.
              string old_id = 2 [deprecated = true]; // Its former id.
            }
            """.replace("LOSS", "what: \"it\", instead: \"Wait.\"");

    @TempDir
    static Path root;

    private static List<Kind> kinds = List.of();

    @BeforeAll
    static void build() throws IOException, ReflectiveOperationException {
        ScratchProject project = ScratchProject.in(root.resolve("kinds"));
        project.writeProto("acme.toys.v1", "tank", PROTO);
        assertThat(project.generate().getError()).isEmpty();
        project.build("acme");
        kinds = List.of(project.load("acme.toys.tank"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            disks | {size: s} | spec.disks[1] guarded
            disks | {note: n} | spec.disks[1]
            fixed | {note: n} | spec.fixed[1] guarded
            fixed | {}        | spec.fixed[1] guarded
            """)
    void anItemWithNoKeyIsJudgedByItsOwnMarksAndTheLists(String list, String item, String verdict) throws IOException {
        Manifests without = load(list + ": [{size: l}]");
        Manifests with = load(list + ": [{size: l}, " + item + "]");

        assertThat(with.changesFrom(without, "t")).containsExactly(verdict);
        assertThat(without.changesFrom(with, "t")).containsExactly(verdict);
    }

    @Test
    void aLiteralSecretsNewValueIsJudgedByItsMark() throws IOException {
        assertThat(load("key: b, login: b").changesFrom(load("key: a, login: a"), "t"))
                .containsExactly("spec.key guarded", "spec.login");
    }

    @Test
    void aFieldThatTheKindHasGainedIsNoChangeAtItsDefault() throws IOException {
        Object stored = Map.of("metadata", Data.mapAt(load("").stored("t"), "metadata"), "spec", Map.of());

        assertThat(load("").changesFrom(stored, "t")).isEmpty();
        assertThat(load("tier: fast").changesFrom(stored, "t")).containsExactly("spec.tier guarded");
    }

    @Test
    void aStoredFieldThatTheKindHasLostIsFound() {
        Object stored = Data.parse("m.yaml", "spec: {tier: a, gone: 1, disks: [{size: s, old: 1}, {old: 2}]}");

        assertThat(StoredManifests.unknownFields(kinds.get(0), stored)).containsExactly("spec.gone", "spec.disks.old");
    }

    @Test
    void anExpressionThatReadsADeprecatedOutputIsWarnedOf() throws IOException {
        String manifests =
                Manifests.of("Tank", "up", "") + Manifests.of("Tank", "t", "tier: {$expr: '${Tank.up.old_id}'}");

        assertThat(Manifests.load(root, kinds, manifests, "").report()).contains("old_id of Tank is deprecated");
    }

    @Test
    void onlyALiteralSecretThatNothingElseSpellsIsSoughtInAModulesInputs() throws IOException {
        assertThat(Secrets.distinctiveLiterals(
                        load("key: correct-horse-battery, login: postgres").named("t")))
                .containsExactly("correct-horse-battery");
        assertThat(Secrets.distinctiveLiterals(
                        load("key: a-long-tier-name, tier: a-long-tier-name").named("t")))
                .isEmpty();
    }

    private static Manifests load(String spec) throws IOException {
        return Manifests.load(root, kinds, Manifests.of("Tank", "t", spec), "");
    }
}
