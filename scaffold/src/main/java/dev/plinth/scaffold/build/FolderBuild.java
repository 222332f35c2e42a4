package dev.plinth.scaffold.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.input.Programs;
import dev.plinth.generator.Plugin;
import dev.plinth.scaffold.folder.KindFolder;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Generates, compiles and tests a folder of kinds, with buf and Maven. What they have to say goes to {@code log}. */
public final class FolderBuild {
    private final Path release;
    private final Path root;
    private final Path tools;
    private final Map<String, String> environment;
    private final Consumer<String> log;

    /** {@code release} is the top of the installed copy or of the checkout. */
    public FolderBuild(Path release, KindFolder folder, Map<String, String> environment, Consumer<String> log)
            throws IOException {
        this.release = release.toRealPath();
        this.root = folder.root().toRealPath();
        this.tools = root.resolve(".tools");
        this.environment = environment;
        this.log = log;
    }

    /** Gives buf what it needs in order to read the protos and to start this copy's generator. It needs no network. */
    public void link() throws IOException {
        ImportedProtos.refresh(release, root);
        Path link = Files.createDirectories(tools).resolve("plinth");
        Files.deleteIfExists(link);
        Files.createSymbolicLink(link, release.resolve("bin/plinth"));
    }

    public void generate() throws IOException, InterruptedException {
        link();
        fetchTools();
        run(
                List.of(tools.resolve("bin/buf").toString(), "generate"),
                line -> {
                    if (!line.matches("Failure: plugin \\S+: *")) {
                        log.accept(line);
                    }
                },
                "the protos in " + root + " have errors");
    }

    /** Answers buf, which has started this process as its plugin. */
    public void servePlugin(InputStream in, OutputStream out) throws IOException, InterruptedException {
        ReleaseJars jars = new ReleaseJars(release);
        jars.installIn(fetchTools());
        Plugin.serve(in, out, root, new SingleProject(root, jars));
    }

    public void compile() throws IOException, InterruptedException {
        maven(
                root.resolve("pom.xml"),
                List.of("package", "-Dmaven.test.skip"),
                "the kinds in " + root + " do not compile");
        BuildAge.markBuilt(root);
    }

    /**
     * Builds, and runs the tests.
     *
     * @param kinds whose tests to run; none for all
     * @param update whether to rewrite the golden files. Those that are missing are written anyway
     */
    public void test(List<String> kinds, boolean update) throws IOException, InterruptedException {
        List<String> arguments = new ArrayList<>(List.of(
                "package",
                "-DforkCount=1C",
                "-Dplinth.golden=" + (update ? "true" : "missing"),
                "-Dplinth.rewrite=plinth kind test --update"));
        if (!kinds.isEmpty()) {
            requireTests(kinds);
            arguments.add("-Dtest=" + kinds.stream().map(kind -> kind + "Test").collect(joining(",")));
        }
        maven(root.resolve("pom.xml"), arguments, "the kinds in " + root + " do not pass their checks");
        BuildAge.markBuilt(root);
    }

    private void requireTests(List<String> kinds) throws IOException {
        List<String> tested;
        try (Stream<Path> files = Files.walk(root.resolve("modules"))) {
            tested = files.map(file -> String.valueOf(file.getFileName()))
                    .filter(name -> name.endsWith("Test.java"))
                    .map(name -> name.replaceFirst("Test[.]java$", ""))
                    .sorted()
                    .toList();
        }
        for (String kind : kinds) {
            if (!tested.contains(kind)) {
                throw new Refusal(root + " has no test class " + kind + "Test. "
                        + Suggestions.hint(kind, tested, "--only takes"));
            }
        }
    }

    /** Fetches the pinned buf and protoc unless they are there, and gives the user's Maven repository. */
    private Path fetchTools() throws IOException, InterruptedException {
        Path repository = tools.resolve("repository.txt");
        Path pinned = tools.resolve("pinned.xml");
        List<File> programs = Stream.of("buf", "protoc")
                .map(name -> tools.resolve("bin/" + name).toFile())
                .toList();
        boolean current = Files.exists(pinned)
                && Files.mismatch(pinned, release.resolve("pom.xml")) < 0
                && Files.exists(repository)
                && Files.isDirectory(Path.of(Files.readString(repository)))
                && programs.stream().allMatch(File::canExecute);
        if (!current) {
            log.accept("Fetching buf and protoc");
            Files.createDirectories(tools);
            maven(
                    release.resolve("tools/protobuf/pom.xml"),
                    List.of(
                            "initialize",
                            "org.apache.maven.plugins:maven-help-plugin:3.5.1:evaluate",
                            "-Dplinth.tools=" + tools,
                            "-Dexpression=settings.localRepository",
                            "-Doutput=" + repository),
                    "buf and protoc could not be fetched from Maven's registry");
            programs.forEach(program -> program.setExecutable(true));
            Files.write(pinned, Files.readAllBytes(release.resolve("pom.xml")));
        }
        return Path.of(Files.readString(repository));
    }

    private void maven(Path pom, List<String> arguments, String failure) throws IOException, InterruptedException {
        if (ModuleFinder.ofSystem().find("jdk.compiler").isEmpty()) {
            throw new Refusal(
                    "this Java has no compiler. Install a JDK, version 17 or later, and put it on PATH or set JAVA_HOME.");
        }
        List<String> command = new ArrayList<>(Programs.find("mvn", environment)
                .map(mvn -> List.of(mvn.toString()))
                .orElseGet(() -> List.of("sh", release.resolve("mvnw").toString())));
        command.addAll(List.of("--batch-mode", "--no-transfer-progress", "--file", pom.toString()));
        command.addAll(arguments);
        run(command, new MavenLines(log), failure);
    }

    private void run(List<String> command, Consumer<String> lines, String failure)
            throws IOException, InterruptedException {
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(root.toFile()).redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(environment);
        // The folder's jars may not be built yet.
        builder.environment().remove("PLINTH_MODULE_PATH");
        builder.environment().putIfAbsent("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        Process process = builder.start();
        process.getOutputStream().close();
        try (BufferedReader printed = process.inputReader(UTF_8)) {
            printed.lines().forEach(lines);
        }
        if (process.waitFor() != 0) {
            throw new Refusal(failure);
        }
    }
}
