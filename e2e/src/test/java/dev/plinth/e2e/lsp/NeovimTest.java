package dev.plinth.e2e.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.e2e.harness.Run;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Workspace;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** A real editor, set up by the file that the docs give. */
@Tag("engine")
class NeovimTest {
    @Test
    void editsAProject() {
        Workspace project = SmallProject.create();
        project.environment().put("CHECKOUT", Run.ROOT.toString());
        String said = project.shell("""
                        PATH=$CHECKOUT/bin:$PATH
                        nvim --headless -n -i NONE -u "$CHECKOUT/editors/neovim/plinth.lua" -l "$CHECKOUT/e2e/src/test/editors/neovim.lua"
                        """).succeeded().out();

        assertThat(said)
                .containsSubsequence(
                        "problem cluster.yaml:6:3 unknown-field",
                        "fixed region: fra1",
                        "problem plinth.yaml:1:1 unknown-field",
                        "Changing it deletes the cluster",
                        "fra1, from manifest at cluster.yaml:6",
                        "problem cluster.yaml:11:16 policy.sizes.nodes",
                        "defined name: net",
                        "5 references");
        assertThat(Scratch.read(project.folder().resolve("network.yaml")))
                .contains("name: core-net # shared\n  movedFrom: net\n");
        assertThat(SmallProject.validate(project)).isEmpty();
    }
}
