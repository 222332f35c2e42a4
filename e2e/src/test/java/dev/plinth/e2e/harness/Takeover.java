package dev.plinth.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.plinth.core.syntax.Data;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The life of something that Plinth did not create: adopted, previewed, renamed, forgotten and adopted again. */
public record Takeover(Workspace project, Supplier<Object> identityAndData, boolean withKills) {
    /** The project's a.yaml is what {@code plinth import} printed. Gives the commands after which a run was killed. */
    public List<String> run(String name) {
        Object before = identityAndData.get();
        Runnable intact = () -> assertThat(identityAndData.get()).isEqualTo(before);
        List<String> kills = new ArrayList<>(change("up --yes .", intact));
        assertSettled();
        assertSettled();

        project.write(
                "a.yaml",
                Scratch.read(project.folder().resolve("a.yaml"))
                        .replaceFirst("\n  name: " + name + "\n", "\n  name: renamed\n  movedFrom: " + name + "\n"));
        assertThat(actions()).startsWith("move stack").allMatch(action -> action.matches("(move|update) .*"));
        kills.addAll(change("up --yes --prune .", () -> {
            intact.run();
            assertThat(Data.listAt(
                            project.plinth("status --format json .").succeeded().json(), "results"))
                    .singleElement()
                    .satisfies(stack ->
                            assertThat((Long) Data.at(stack, "resources")).isPositive());
        }));
        assertSettled();

        kills.addAll(change("forget --yes --only renamed .", intact));
        assertThat(Workspace.statuses(project.plinth("status --format json .")))
                .containsOnly(entry("renamed", "not deployed"));

        change("up --yes .", intact, false);
        assertSettled();
        return kills;
    }

    /** Such as {@code import bucket}, from a preview. */
    public List<String> actions() {
        return Data.listAt(project.plinth("preview --format json .").succeeded().json(), "results", 0, "changes")
                .stream()
                .map(change -> Data.textAt(change, "action") + " " + Data.textAt(change, "name"))
                .toList();
    }

    private List<String> change(String arguments, Runnable check) {
        return change(arguments, check, withKills);
    }

    private List<String> change(String arguments, Runnable check, boolean killed) {
        List<String> kills = List.of();
        if (killed) {
            kills = Interrupter.killAtEachStep(project, arguments, check);
        } else {
            assertThat(project.plinth(arguments).succeeded().output()).doesNotContain(Stack.MARKER);
        }
        check.run();
        return kills;
    }

    private void assertSettled() {
        project.plinth("preview --expect-no-changes .").succeeded();
    }
}
