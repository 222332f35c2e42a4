package dev.plinth.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;

/** Kills {@code plinth} with signal 9 after each command that changes the real state, and runs it again until it ends by itself. */
public final class Interrupter {
    private static final int MOST_KILLS = 10;

    private Interrupter() {}

    /** {@code afterKill} runs between two attempts. Gives the commands after which it was killed. */
    public static List<String> killAtEachStep(Workspace project, String arguments, Runnable afterKill) {
        Path folder = Scratch.folder();
        Path shim = Scratch.write(folder.resolve("pulumi"), """
                #!/bin/bash
                '%1$s/pulumi' "$@"
                status=$?
                step=$(grep -oE '^(up|refresh|stack (init|import|rename|rm))' <<< "${*:3}")
                if [[ $status = 0 && -n $step && $PULUMI_BACKEND_URL = *'%2$s'* ]]; then
                  echo "$step" >> '%3$s/steps'
                  kill -9 "$(cat '%3$s/pid')"
                fi
                exit $status
                """.formatted(Run.TOOLS, project.home(), folder));
        assertThat(shim.toFile().setExecutable(true)).isTrue();
        Scratch.write(folder.resolve("steps"), "");
        for (int kills = 0; kills < MOST_KILLS; kills++) {
            Run run = project.shell(
                    "echo $$ > " + folder + "/pid; PATH=" + folder + ":$PATH exec " + Cli.LAUNCHER + " " + arguments);
            if (run.status() != 137) {
                run.succeeded();
                return Scratch.read(folder.resolve("steps")).lines().toList();
            }
            afterKill.run();
        }
        throw new AssertionError("it makes no progress: " + Scratch.read(folder.resolve("steps")));
    }
}
