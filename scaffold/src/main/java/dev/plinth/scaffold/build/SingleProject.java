package dev.plinth.scaffold.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.xml.XmlEscapers;
import dev.plinth.core.kind.Kind;
import dev.plinth.generator.Build;
import dev.plinth.generator.Workspace;
import dev.plinth.generator.model.Catalog;
import dev.plinth.generator.model.KindModel;
import dev.plinth.generator.model.Templates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;

/**
 * All the modules of a folder as one Maven project, so that many kinds take one run of the compiler, and any of them can
 * call any other. Each kind's {@code module.jar} only names its main class and points at the one jar.
 */
final class SingleProject implements Build {
    static final String JAR = "target/kinds.jar";

    /** Each module may have these, and one jar holds each only once. */
    private static final List<String> JOINED = List.of("META-INF/services/*", "META-INF/plinth/schemas.txt");

    private static final String JOINED_FOLDER = ".tools/resources/";
    private static final List<String> RESOURCE_FOLDERS =
            List.of("/src/main/resources", "/" + Workspace.GENERATED + "/resources");

    private final Path root;
    private final ReleaseJars release;

    SingleProject(Path root, ReleaseJars release) {
        this.root = root;
        this.release = release;
    }

    @Override
    public boolean testsInEachFolder() {
        return false;
    }

    @Override
    public void describe(Catalog catalog, Set<String> folders, Workspace workspace) throws IOException {
        String excludes = JOINED.stream()
                .map(path -> "<exclude>" + path + "</exclude>")
                .collect(joining("", "<excludes>", "</excludes>"));
        String source = "                <source>%s</source>\n";
        workspace.always(
                ".tools/pom.xml",
                Templates.fill(
                        "folder/parent-pom.xml",
                        Map.of(
                                "VERSION", release.version(),
                                "DEPENDENCIES",
                                        release.artifacts().stream()
                                                .map(SingleProject::dependency)
                                                .collect(joining()),
                                "RESOURCES",
                                        lines(
                                                folders,
                                                RESOURCE_FOLDERS,
                                                "      <resource><directory>%s</directory>" + excludes
                                                        + "</resource>\n"),
                                "TEST_RESOURCES",
                                        lines(
                                                folders,
                                                List.of("/src/test/resources"),
                                                "      <testResource><directory>%s</directory></testResource>\n"),
                                "SOURCES",
                                        lines(
                                                folders,
                                                List.of("/src/main/java", "/" + Workspace.GENERATED + "/java"),
                                                source),
                                "TESTS", lines(folders, List.of("/src/test/java"), source))));
        joinLists(folders, workspace);
        for (KindModel kind : catalog.ownKinds()) {
            writeLauncher(kind.folder(), kind.javaPackage());
        }
    }

    private static String dependency(String artifact) {
        return "    <dependency><groupId>dev.plinth</groupId><artifactId>" + artifact
                + "</artifactId><version>${plinth.version}</version>"
                + (artifact.equals(ReleaseJars.TEST_KIT) ? "<scope>test</scope>" : "") + "</dependency>\n";
    }

    private static String lines(Set<String> folders, List<String> inside, String format) {
        return folders.stream()
                .flatMap(folder -> inside.stream()
                        .map(path ->
                                format.formatted(XmlEscapers.xmlContentEscaper().escape(folder + path))))
                .collect(joining());
    }

    private static void joinLists(Set<String> folders, Workspace workspace) {
        Map<String, String> joined = new TreeMap<>();
        // One that no module has any more is emptied, since Maven would keep its copy.
        listsIn(JOINED_FOLDER, workspace).forEach(list -> joined.put(list, ""));
        for (String folder : folders) {
            for (String resources : RESOURCE_FOLDERS) {
                String start = folder + resources + "/";
                listsIn(start, workspace)
                        .forEach(list ->
                                joined.merge(list, workspace.read(start + list).strip() + "\n", String::concat));
            }
        }
        joined.forEach((list, lines) -> workspace.always(JOINED_FOLDER + list, lines));
    }

    private static Stream<String> listsIn(String start, Workspace workspace) {
        return JOINED.stream()
                .flatMap(path -> path.endsWith("*")
                        ? workspace.namesIn(start + path.replace("/*", "")).stream()
                                .map(name -> path.replace("*", name))
                        : Stream.of(path))
                .filter(path -> workspace.exists(start + path));
    }

    /** A plugin's answer can hold only text, so this is written directly. */
    private void writeLauncher(String folder, String javaPackage) throws IOException {
        java.util.jar.Manifest manifest = new java.util.jar.Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, javaPackage + ".Main");
        manifest.getMainAttributes().put(Attributes.Name.CLASS_PATH, "../../../../" + JAR);
        Path jar = Files.createDirectories(root.resolve(folder + "/target")).resolve("module.jar");
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest)) {
            out.putNextEntry(new JarEntry("META-INF/services/" + Kind.class.getName()));
            out.write((javaPackage + ".Registration\n").getBytes(UTF_8));
        }
    }
}
