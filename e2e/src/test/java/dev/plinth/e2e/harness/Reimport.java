package dev.plinth.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import java.util.List;

/** Imports what exists in moto, into a project that has never seen it. */
public final class Reimport {
    private final Workspace project = new Workspace().write("plinth.yaml", "name: imported");
    private int count;

    public Reimport(Moto moto) {
        project.environment().putAll(moto.environment());
    }

    public Workspace project() {
        return project;
    }

    /** Takes the arguments of {@code plinth import}, and gives the manifest. */
    public String add(String arguments) {
        String manifest = project.plinth("import " + arguments).succeeded().out();
        project.write("imported-" + count++ + ".yaml", manifest);
        return manifest;
    }

    /** Adopts all that was added. Nothing may be created, and nothing but Plinth's own tags may differ. */
    public void assertAdoptedAsItIs() {
        List<?> changes = Data.listAt(
                        project.plinth("up --yes --format json .").succeeded().json(), "results")
                .stream()
                .flatMap(result -> Data.listAt(result, "changes").stream())
                .toList();
        assertThat(changes).hasSizeGreaterThanOrEqualTo(count).allSatisfy(change -> {
            assertThat(Data.textAt(change, "action")).isEqualTo("import");
            assertThat(Data.listAt(change, "properties"))
                    // The provider's own copy of the tags shows as changed where there were none.
                    .filteredOn(property -> !Data.textAt(property, "path").equals("tagsAll"))
                    .allMatch(property -> Data.textAt(property, "path").contains("plinth.dev/"));
        });
        project.plinth("preview --expect-no-changes .").succeeded();
    }
}
