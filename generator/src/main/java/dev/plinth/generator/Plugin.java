package dev.plinth.generator;

import com.google.protobuf.compiler.PluginProtos.CodeGeneratorRequest;
import com.google.protobuf.compiler.PluginProtos.CodeGeneratorResponse;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.generator.model.Protos;
import dev.plinth.generator.model.Settings;
import dev.plinth.generator.model.VersionPackages;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** The protoc plugin. With the arguments {@code new-kind KIND PROVIDER [PACKAGE]} it writes a starter proto instead. */
public final class Plugin {
    private Plugin() {}

    public static void main(String[] args) throws IOException {
        if (args.length > 0) {
            System.exit(Starter.run(List.of(args), Path.of(""), System.out, System.err));
        }
        serve(System.in, System.out, Path.of(""), new ModulePoms());
    }

    /** Speaks the plugin protocol for the project in {@code root}. */
    public static void serve(InputStream in, OutputStream out, Path root, Build build) throws IOException {
        respond(CodeGeneratorRequest.parseFrom(in, Protos.EXTENSIONS), root, build)
                .writeTo(out);
        out.flush();
    }

    /** Answers a request for the project in {@code root}. After an error nothing is written or removed. */
    static CodeGeneratorResponse respond(CodeGeneratorRequest request, Path root, Build build) {
        CodeGeneratorResponse.Builder response = CodeGeneratorResponse.newBuilder()
                .setSupportedFeatures(CodeGeneratorResponse.Feature.FEATURE_PROTO3_OPTIONAL_VALUE);
        Diagnostics problems = new Diagnostics();
        try {
            Settings settings = Settings.parse(request.getParameter(), root);
            Workspace workspace = new Workspace(root);
            new Generation(VersionPackages.read(request, settings), settings, workspace, build, problems).run();
            if (problems.hasErrors()) {
                return response.setError("\n" + TextReport.plain(problems.sorted()))
                        .build();
            }
            workspace.removeStale();
            workspace
                    .changed()
                    .forEach((name, content) ->
                            response.addFileBuilder().setName(name).setContent(content));
        } catch (IOException | UncheckedIOException | IllegalArgumentException e) {
            response.setError(String.valueOf(e.getMessage()));
        }
        return response.build();
    }
}
