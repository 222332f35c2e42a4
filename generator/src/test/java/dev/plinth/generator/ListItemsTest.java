package dev.plinth.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.kind.Kind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An item joins or leaves a list that has no key, as the lists of imported kinds are. */
class ListItemsTest {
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
            }
            // Its outputs.
            message TankOutputs { string id = 1; // Its id.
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
    void itIsJudgedByItsOwnMarksAndTheLists(String list, String item, String verdict) throws IOException {
        Manifests without = load(list + ": [{size: l}]");
        Manifests with = load(list + ": [{size: l}, " + item + "]");

        assertThat(with.changesFrom(without, "t")).containsExactly(verdict);
        assertThat(without.changesFrom(with, "t")).containsExactly(verdict);
    }

    private static Manifests load(String spec) throws IOException {
        return Manifests.load(root, kinds, Manifests.of("Tank", "t", spec), "");
    }
}
