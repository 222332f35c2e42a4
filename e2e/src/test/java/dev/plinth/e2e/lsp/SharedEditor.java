package dev.plinth.e2e.lsp;

import dev.plinth.e2e.harness.LspClient;
import dev.plinth.e2e.harness.Scratch;
import dev.plinth.e2e.harness.Workspace;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.TestInstance;

/** One server for all the tests of a class. Each test finds the project as it was saved. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class SharedEditor {
    final Workspace project = SmallProject.create();
    final LspClient editor = new LspClient(project);
    private final Set<String> touched = new HashSet<>();

    /** In a table, \\n stands for a line break. */
    LspClient.Place edit(String file, String old, String marked) {
        touched.add(file);
        return editor.edit(file, old.replace("\\n", "\n"), marked.replace("\\n", "\n"));
    }

    LspClient.Place at(String file, String marked) {
        return edit(file, marked.replace("¦", ""), marked);
    }

    @AfterEach
    void undo() {
        touched.forEach(file -> editor.type(file, Scratch.read(project.folder().resolve(file))));
        touched.clear();
    }

    @AfterAll
    void end() {
        editor.close();
    }
}
