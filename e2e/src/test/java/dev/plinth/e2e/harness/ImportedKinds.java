package dev.plinth.e2e.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.DescriptorProtos.FileDescriptorSet;
import com.google.protobuf.compiler.PluginProtos.CodeGeneratorRequest;
import com.google.protobuf.compiler.PluginProtos.CodeGeneratorResponse;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.generator.Build;
import dev.plinth.generator.Plugin;
import dev.plinth.generator.Workspace;
import dev.plinth.generator.model.Catalog;
import dev.plinth.scaffold.crd.CrdFile;
import dev.plinth.scaffold.folder.KindFolder;
import dev.plinth.scaffold.imports.FactsFiles;
import dev.plinth.scaffold.imports.Import;
import dev.plinth.scaffold.imports.Importable;
import dev.plinth.scaffold.schema.SchemaFile;
import dev.plinth.scaffold.schema.SchemaProvider;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The kinds of a schema or a file of CRDs, built into a jar with protoc and javac alone, since Maven might turn to its registry. */
public record ImportedKinds(Path root, Path jar, List<Diagnostic> warnings) {
    private static final Build NO_POMS = new Build() {
        @Override
        public void describe(Catalog catalog, Set<String> folders, Workspace workspace) {}

        @Override
        public boolean testsInEachFolder() {
            return false;
        }
    };

    public static ImportedKinds of(Path crds) throws IOException {
        KindFolder folder = KindFolder.init(Scratch.folder(), "acme");
        Diagnostics problems = new Diagnostics();
        return of(folder, CrdFile.read(crds, problems), problems);
    }

    public static ImportedKinds ofSchema(Path schema) throws IOException {
        KindFolder folder = KindFolder.init(Scratch.folder(), "acme");
        Diagnostics problems = new Diagnostics();
        SchemaProvider provider =
                new SchemaProvider(SchemaFile.read(schema, "", problems).orElseThrow(), folder);
        provider.keepFacts(new FactsFiles(folder, "source"), false, problems);
        provider.writeCommon(Set.of("kubernetes"), problems);
        return of(folder, provider.resources(), problems);
    }

    private static ImportedKinds of(KindFolder folder, List<? extends Importable> all, Diagnostics problems)
            throws IOException {
        Path root = folder.root();
        new Import(folder, "source", List.of(), problems).run(all, any -> true, false);
        ImportedKinds kinds = new ImportedKinds(root, root.resolve("kinds.jar"), problems.sorted());
        kinds.generate();
        kinds.compile();
        return kinds;
    }

    private void generate() throws IOException {
        String protoc = Run.TOOLS.resolve("protoc").toString();
        List<String> command =
                new ArrayList<>(List.of(protoc, "--include_imports", "--include_source_info", "-oset.binpb"));
        command.add("-I" + root.resolve("proto"));
        Stream.of("proto", ".tools/proto", ".tools/include")
                .forEach(each -> command.add("-I" + Run.ROOT.resolve(each)));
        files(".*\\.proto").forEach(command::add);
        Run.of(root, Map.of(), command).succeeded();
        CodeGeneratorRequest request = CodeGeneratorRequest.newBuilder()
                .setParameter("package=acme,protoc=" + protoc)
                .addAllProtoFile(FileDescriptorSet.parseFrom(Files.readAllBytes(root.resolve("set.binpb")))
                        .getFileList())
                .build();
        ByteArrayOutputStream answer = new ByteArrayOutputStream();
        Plugin.serve(new ByteArrayInputStream(request.toByteArray()), answer, root, NO_POMS);
        CodeGeneratorResponse response = CodeGeneratorResponse.parseFrom(answer.toByteArray());
        assertThat(response.getError()).isEmpty();
        response.getFileList().forEach(file -> Scratch.write(root.resolve(file.getName()), file.getContent()));
    }

    private void compile() {
        Path classes = root.resolve("classes");
        String services = "META-INF/services/dev.plinth.core.kind.Kind";
        Scratch.write(
                classes.resolve(services),
                files(".*/" + services).map(file -> Scratch.read(Path.of(file))).collect(Collectors.joining()));
        String libraries = Stream.concat(
                        Stream.of(System.getProperty("java.class.path")),
                        Scratch.list(Run.ROOT.resolve("target/lib")).stream().map(Path::toString))
                .collect(Collectors.joining(File.pathSeparator));
        run(
                "javac",
                Stream.concat(
                        Stream.of(
                                "-proc:none",
                                "-nowarn",
                                "-encoding",
                                "UTF-8",
                                "-cp",
                                libraries,
                                "-d",
                                classes.toString()),
                        files(".*\\.java")));
        run("jar", Stream.of("--create", "--file", jar.toString(), "-C", classes.toString(), "."));
    }

    private Stream<String> files(String pattern) {
        return Scratch.list(root).stream().map(Path::toString).filter(path -> path.matches(pattern));
    }

    private static void run(String tool, Stream<String> arguments) {
        assertThat(ToolProvider.findFirst(tool)
                        .orElseThrow()
                        .run(System.out, System.err, arguments.toArray(String[]::new)))
                .as(tool)
                .isZero();
    }
}
