package dev.plinth.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import com.google.protobuf.compiler.PluginProtos.CodeGeneratorRequest;
import com.google.protobuf.compiler.PluginProtos.CodeGeneratorResponse;
import dev.plinth.generator.model.Protos;
import dev.plinth.runtime.KindModule;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** A project in a temporary folder, generated as buf would and compiled as Maven would. */
record ScratchProject(Path root) {
    private static final Path TOP = Path.of(System.getProperty("plinth.root"));
    private static final Path PROTOC = TOP.resolve(".tools/bin/protoc");

    static ScratchProject in(Path root) throws IOException {
        ScratchProject project = new ScratchProject(root);
        project.write("modules/pom.xml", """
                <project>
                  <parent><groupId>dev.plinth</groupId><artifactId>plinth-modules</artifactId><version>0</version></parent>
                  <groupId>com.acme</groupId><artifactId>acme-modules</artifactId><version>1</version>
                  <modules>
                    <!-- generated:modules -->
                    <!-- /generated:modules -->
                  </modules>
                </project>
                """);
        return project;
    }

    void write(String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        Files.writeString(root.resolve(file), text);
    }

    /** A proto in the folder of its package, with Plinth's options and types at hand. */
    void writeProto(String protoPackage, String stem, String body) throws IOException {
        write(
                "proto/" + protoPackage.replace('.', '/') + "/" + stem + ".proto",
                "syntax = \"proto3\"; package " + protoPackage + "; import \"plinth/v1/options.proto\";"
                        + " import \"plinth/v1/types.proto\"; import \"buf/validate/validate.proto\";\n" + body);
    }

    /** Generates and compiles one owner's modules. */
    void build(String owner) throws IOException {
        assertThat(generate(owner).getError()).isEmpty();
        assertThat(compile("modules")).isEmpty();
    }

    String read(String file) throws IOException {
        return Files.readString(root.resolve(file));
    }

    List<String> files(String folder) throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve(folder))) {
            return files.filter(Files::isRegularFile)
                    .map(file -> root.relativize(file).toString())
                    .sorted()
                    .toList();
        }
    }

    /** Writes the response's files, and gives the response. */
    CodeGeneratorResponse generate() throws IOException {
        return generate("acme");
    }

    CodeGeneratorResponse generate(String owner) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(PROTOC.toString(), "--include_imports", "--include_source_info", "-o", "set.binpb", "-Iproto"));
        Stream.of("proto", ".tools/proto", ".tools/include").forEach(folder -> command.add("-I" + TOP.resolve(folder)));
        command.addAll(files("proto"));
        Process protoc = new ProcessBuilder(command)
                .directory(root.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(protoc.getInputStream().readAllBytes(), UTF_8);
        assertThat(protoc.onExit().join().exitValue()).as(output).isZero();
        CodeGeneratorRequest request = CodeGeneratorRequest.newBuilder()
                .setParameter("package=" + owner + ",protoc=" + PROTOC)
                .addAllProtoFile(
                        FileDescriptorSet.parseFrom(Files.readAllBytes(root.resolve("set.binpb")), Protos.EXTENSIONS)
                                .getFileList())
                .build();
        CodeGeneratorResponse response = Plugin.respond(request, root, new ModulePoms());
        for (CodeGeneratorResponse.File file : response.getFileList()) {
            write(file.getName(), file.getContent());
        }
        return response;
    }

    /** Compiles a module's sources but not its tests, and gives the compiler's errors. */
    String compile(String module) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                "-proc:none",
                "-nowarn",
                "-encoding",
                "UTF-8",
                "-d",
                root.resolve("classes").toString()));
        files(module).stream()
                .filter(file -> file.endsWith(".java") && !file.contains("/src/test/"))
                .forEach(file -> arguments.add(root.resolve(file).toString()));
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        return ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new)) == 0
                ? ""
                : errors.toString(UTF_8);
    }

    KindModule load(String javaPackage) throws IOException, ReflectiveOperationException {
        ClassLoader loader =
                new URLClassLoader(new URL[] {root.resolve("classes").toUri().toURL()});
        return loader.loadClass(javaPackage + ".Registration")
                .asSubclass(KindModule.class)
                .getConstructor()
                .newInstance();
    }
}
