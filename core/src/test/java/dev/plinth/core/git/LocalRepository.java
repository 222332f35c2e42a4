package dev.plinth.core.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** A git repository with one policy on the branch main, and the variables of a user whose home lies beside it. */
record LocalRepository(Path folder, Map<String, String> variables) {
    static LocalRepository in(Path scratch) throws IOException {
        LocalRepository repository = new LocalRepository(
                Files.createDirectories(scratch.resolve("library")),
                new HashMap<>(Map.of(
                        "PATH",
                        System.getenv("PATH"),
                        "HOME",
                        Files.createDirectories(scratch.resolve("home")).toString(),
                        "GIT_CONFIG_NOSYSTEM",
                        "1",
                        "PLINTH_OFFLINE",
                        "1")));
        repository.shell(
                "git config --global user.name tester; git config --global user.email tester@example.org; git init -qb main");
        repository.commit("""
                mkdir lib
                echo '{apiVersion: plinth.dev/v1, kind: Policy, metadata: {name: first}}' > lib/p.yaml""");
        return repository;
    }

    /** Gives the commit's id. */
    String commit(String edit) throws IOException {
        shell(edit + "\ngit add -A; git commit -q --allow-empty -m change");
        return shell("git rev-parse HEAD");
    }

    String shell(String script) throws IOException {
        ProcessBuilder builder = new ProcessBuilder("sh", "-ec", script)
                .directory(folder.toFile())
                .redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(variables);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.onExit().join().exitValue()).as(output).isZero();
        return output.strip();
    }
}
