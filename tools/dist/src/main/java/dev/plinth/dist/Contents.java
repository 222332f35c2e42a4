package dev.plinth.dist;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What the archive holds. Files keep their places, since the launcher and each jar's Class-Path rely on them. */
final class Contents {
    private static final List<String> AS_THEY_ARE = List.of(
            "bin",
            "tools/java.sh",
            "tools/share-classes",
            "cli/target/protobuf-java.jar",
            "README.md",
            "docs",
            "editors",
            "examples",
            "proto");
    /** What `plinth kind` builds with. */
    private static final List<String> FOR_AUTHORS = List.of(
            "pom.xml", "modules/pom.xml", "tools/protobuf/pom.xml", "mvnw", ".mvn/wrapper/maven-wrapper.properties");

    /** What editors and runs leave behind, and an example that needs Maven. */
    private static final Pattern LEFT_OUT = Pattern.compile(
            "(.*/)?(\\..*|.*~|Pulumi\\..+\\.yaml|plinth\\.lock)|examples/company-kinds/.*|editors/vscode/(node_modules/.*|.*\\.vsix|package-lock\\.json)");

    private final Path top;
    private final SortedMap<String, byte[]> files = new TreeMap<>();

    private Contents(Path top) {
        this.top = top;
    }

    /** Each file by its path in the archive. */
    static SortedMap<String, byte[]> of(Path top) throws IOException, InterruptedException {
        return new Contents(top).collect();
    }

    private SortedMap<String, byte[]> collect() throws IOException, InterruptedException {
        for (String path : AS_THEY_ARE) {
            addAll(top.resolve(path));
        }
        for (String path : FOR_AUTHORS) {
            files.put(path, Files.readAllBytes(top.resolve(path)));
        }
        try (DirectoryStream<Path> jars =
                Files.newDirectoryStream(top.resolve("testkit/target"), "plinth-testkit-*.jar")) {
            for (Path jar : jars) {
                if (!jar.toString().matches(".*-(sources|javadoc)\\.jar")) {
                    files.put(pathOf(jar), Jars.withoutPermissions(jar));
                }
            }
        }
        addProgram(top.resolve("cli/target/plinth.jar"));
        addPulumiProject(top.resolve("platform"));
        try (Stream<Path> found = Files.find(top.resolve("modules"), 3, (file, any) -> file.endsWith("Pulumi.yaml"))) {
            for (Path project : found.toList()) {
                addPulumiProject(project.resolveSibling(""));
            }
        }
        try (Stream<Path> found =
                Files.find(top.resolve("modules"), 3, (file, any) -> file.endsWith("common/README.md"))) {
            for (Path readme : found.toList()) {
                addAll(readme);
            }
        }
        files.put("schemas/plinth.schema.json", printedBy("schema"));
        files.put("completions/plinth.bash", printedBy("completion"));
        files.put("install", Files.readAllBytes(top.resolve("tools/dist/install")));
        // By this list the installer knows its own files, and the command knows that it is not in a checkout.
        files.put("FILES", ("FILES\n" + String.join("\n", files.keySet()) + "\n").getBytes(UTF_8));
        return files;
    }

    private void addPulumiProject(Path folder) throws IOException {
        for (String part : List.of("Pulumi.yaml", "README.md", "examples")) {
            if (Files.exists(folder.resolve(part))) {
                addAll(folder.resolve(part));
            }
        }
        Path jar = folder.resolve("target/module.jar");
        addProgram(jar);
        Jars.schemas(jar).forEach((name, schema) -> files.put("schemas/" + name, schema));
    }

    /** Only the libraries that it names: target/lib also holds those of earlier builds. */
    private void addProgram(Path jar) throws IOException {
        files.put(pathOf(jar), Jars.withoutPermissions(jar));
        for (Path library : Jars.libraries(jar)) {
            String path = pathOf(library);
            if (!files.containsKey(path)) {
                boolean ours = path.startsWith("target/lib/plinth-");
                files.put(path, ours ? Jars.withoutPermissions(library) : Files.readAllBytes(library));
            }
        }
    }

    private void addAll(Path start) throws IOException {
        // The reference stacks link to the manifests that they share. The archive has copies.
        try (Stream<Path> found = Files.walk(start, FileVisitOption.FOLLOW_LINKS)) {
            for (Path file : found.filter(Files::isRegularFile).toList()) {
                if (!LEFT_OUT.matcher(pathOf(file)).matches()) {
                    files.put(pathOf(file), Files.readAllBytes(file));
                }
            }
        }
    }

    private String pathOf(Path file) {
        return top.relativize(file).toString();
    }

    private byte[] printedBy(String command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(top.resolve("bin/plinth").toString(), command)
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        // The builder's own kinds are no part of a release.
        builder.environment().keySet().removeIf(name -> name.startsWith("PLINTH_"));
        Process plinth = builder.start();
        byte[] printed = plinth.getInputStream().readAllBytes();
        if (plinth.waitFor() != 0) {
            throw new IOException("plinth " + command + " failed");
        }
        return printed;
    }
}
