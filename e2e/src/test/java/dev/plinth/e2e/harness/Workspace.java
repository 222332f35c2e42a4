package dev.plinth.e2e.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.MachineJson;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A project folder with a PLINTH_HOME of its own, driven through bin/plinth. */
public final class Workspace {
    private final Path folder = Scratch.folder().resolve("shop");
    private final Path home = Scratch.folder();
    private final Map<String, String> environment =
            new HashMap<>(Map.of("HOME", home.toString(), "PLINTH_HOME", home.toString()));

    /** With the files of examples/storage-cluster. */
    public static Workspace ofExample() {
        return ofExample("storage-cluster");
    }

    /** One that names examples/platform as a library gets a copy of its own, in .platform. */
    public static Workspace ofExample(String name) {
        Workspace workspace = new Workspace().withExample(name, "");
        Path settings = workspace.folder.resolve("plinth.yaml");
        return Files.exists(settings) && Scratch.read(settings).contains("../../platform")
                ? workspace.withExample("platform", ".platform/").edit("plinth.yaml", "../../platform", ".platform")
                : workspace;
    }

    /** Copies a folder of examples/ to this path in its own. */
    public Workspace withExample(String name, String to) {
        Scratch.copy(Run.ROOT.resolve("examples").resolve(name), folder.resolve(to), FileVisitOption.FOLLOW_LINKS);
        return this;
    }

    /** One document, with the content of its metadata after the name, and that of its spec. */
    public static String manifest(String kind, String metadata, String spec) {
        return "---\napiVersion: plinth.dev/v1\nkind: %s\nmetadata: {name: %s}\nspec: {%s}\n"
                .formatted(kind, metadata, spec);
    }

    public static String vpc(String name, List<String> dependsOn) {
        return manifest("DigitalOceanVpc", name + ", dependsOn: " + dependsOn, "region: nyc3");
    }

    public Path folder() {
        return folder;
    }

    public Path home() {
        return home;
    }

    public Map<String, String> environment() {
        return environment;
    }

    /** Makes it the ambient cluster. */
    public void use(ControlPlane cluster) {
        environment.put("KUBECONFIG", cluster.kubeconfigFile().toString());
    }

    public Workspace write(String file, String text) {
        Scratch.write(folder.resolve(file), text);
        return this;
    }

    /** Copies one of src/test/charts to charts/NAME. */
    public Workspace withChart(String name) {
        Scratch.copy(
                Run.ROOT.resolve("e2e/src/test/charts").resolve(name),
                folder.resolve("charts").resolve(name));
        return this;
    }

    /** The same files in another folder, as on another machine that shares the state. */
    public Workspace copy() {
        Workspace copy = new Workspace();
        copy.environment.putAll(environment);
        Scratch.list(folder).stream()
                .filter(Files::isRegularFile)
                .map(folder::relativize)
                .filter(file -> !file.startsWith(".git"))
                .forEach(file -> copy.write(file.toString(), Scratch.read(folder.resolve(file))));
        return copy;
    }

    /** Runs a command as on a terminal, does something while it asks, and then answers yes. */
    public Run answerAfter(String arguments, Runnable meanwhile) throws IOException {
        Map<String, String> asked = new HashMap<>(environment);
        asked.put("PLINTH_JAVA_OPTS", "-Dplinth.terminals=0");
        Run.Started run = Run.start(folder, asked, Cli.command(arguments.split(" ")), true);
        Scratch.waitUntil(() -> run.soFar().contains("Type yes"), run::soFar);
        meanwhile.run();
        run.process().getOutputStream().write("yes\n".getBytes(UTF_8));
        run.process().getOutputStream().close();
        return run.await();
    }

    public void commit() {
        shell("git init -q; git add -A; git -c user.name=tester -c user.email=tester@example.org commit -qm change")
                .succeeded();
    }

    public Workspace edit(String file, String old, String replacement) {
        Scratch.edit(folder.resolve(file), old, replacement);
        return this;
    }

    /** The arguments are separated by spaces. */
    public Run plinth(String arguments) {
        return start(arguments).await();
    }

    public Run.Started start(String arguments) {
        return Run.start(folder, environment, Cli.command(arguments.split(" ")));
    }

    /** Runs a shell command with the same environment. */
    public Run shell(String command) {
        return Run.of(folder, environment, List.of("sh", "-ec", command));
    }

    /** A stack's file in the local state, by the part of its Pulumi project that follows {@code shop}. */
    public Path stateFile(String kindAndName) {
        return home.resolve("state/.pulumi/stacks/shop." + kindAndName + "/default.json");
    }

    /** Each stack's status by its manifest's name, from a run with {@code --format json}. */
    public static Map<String, String> statuses(Run run) {
        return Data.listAt(run.json(), "results").stream()
                .collect(Collectors.toMap(
                        result -> Data.textAt(result, "name"), result -> Data.textAt(result, "status")));
    }

    /** The file that holds a project's default stack in the sandbox. */
    public Path sandboxState(String pulumiProject) {
        return home().resolve("sandbox/.pulumi/stacks/" + pulumiProject + "/default.json");
    }

    public List<?> sandboxResources(String pulumiProject) {
        return Data.listAt(
                MachineJson.parse(Scratch.read(sandboxState(pulumiProject))), "checkpoint", "latest", "resources");
    }
}
