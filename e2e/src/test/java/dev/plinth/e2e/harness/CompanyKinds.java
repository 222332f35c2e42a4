package dev.plinth.e2e.harness;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A folder with one kind of the owner {@code acme}, built into a jar by the real generator and javac. */
public final class CompanyKinds {
    private static final Path JDK = Path.of(System.getProperty("java.home"), "bin");

    private static final String LIBRARIES = Run.ROOT.resolve("target/lib") + File.separator + "*";

    private final Path root = Scratch.folder();
    private final String module;

    /** {@code module} is the kind's folder, such as {@code modules/toys/kite}. */
    public CompanyKinds(String module) {
        this.module = module;
        write("modules/pom.xml", Scratch.read(Run.ROOT.resolve("examples/company-kinds/modules/pom.xml")));
    }

    /** For PLINTH_MODULE_PATH. */
    public String path() {
        return root.toString();
    }

    public CompanyKinds write(String file, String text) {
        Scratch.write(root.resolve(file), text);
        return this;
    }

    public CompanyKinds edit(String file, String old, String replacement) {
        Scratch.edit(root.resolve(file), old, replacement);
        return this;
    }

    /** The generator sees these of Plinth's protos too, as it does under buf. */
    public CompanyKinds generate(String... known) {
        Path protoc = Run.TOOLS.resolve("protoc");
        List<String> command = new ArrayList<>(List.of(
                protoc.toString(),
                "--plugin=" + Run.ROOT.resolve("tools/protoc-gen-plinth"),
                "--plinth_out=.",
                "--plinth_opt=package=acme,protoc=" + protoc,
                "-Iproto"));
        Stream.of("proto", ".tools/proto", ".tools/include")
                .forEach(folder -> command.add("-I" + Run.ROOT.resolve(folder)));
        command.addAll(files("proto", ".proto"));
        command.addAll(List.of(known));
        Run.of(root, Map.of("PLINTH_GENERATOR", LIBRARIES), command).succeeded();
        return this;
    }

    public CompanyKinds pack() {
        String classes = Scratch.folder().toString();
        List<String> javac = new ArrayList<>(
                List.of(JDK.resolve("javac").toString(), "-proc:none", "-cp", LIBRARIES, "-d", classes));
        javac.addAll(files(module + "/src/main", ".java"));
        javac.addAll(files(module + "/target/plinth", ".java"));
        Run.of(root, Map.of(), javac).succeeded();
        String libraries = Scratch.list(Run.ROOT.resolve("target/lib")).stream()
                .filter(Files::isRegularFile)
                .map(jar -> " " + jar.toUri())
                .collect(joining("\n "));
        String main = files(module + "/target/plinth", "/Main.java")
                .get(0)
                .replaceAll(".*/java/|\\.java$", "")
                .replace('/', '.');
        write("manifest.txt", "Main-Class: " + main + "\nClass-Path:" + libraries + "\n");
        Run.of(
                        root,
                        Map.of(),
                        List.of(
                                JDK.resolve("jar").toString(),
                                "cfm",
                                module + "/target/module.jar",
                                "manifest.txt",
                                "-C",
                                classes,
                                ".",
                                "-C",
                                module + "/target/plinth/resources",
                                "."))
                .succeeded();
        return this;
    }

    private List<String> files(String folder, String ending) {
        return Scratch.list(root.resolve(folder)).stream()
                .map(file -> root.relativize(file).toString())
                .filter(file -> file.endsWith(ending))
                .toList();
    }
}
