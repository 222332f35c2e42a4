package dev.plinth.generator.model;

import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.compiler.PluginProtos.CodeGeneratorRequest;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Puts the classes of a proto's later versions in a Java package below the first version's, which so stays where it is. */
public final class VersionPackages {
    private VersionPackages() {}

    public static Protos read(CodeGeneratorRequest request, Settings settings) {
        Protos protos = new Protos(request, settings);
        List<FileDescriptor> files =
                protos.files().stream().filter(Layout::isUnderProvider).toList();
        Map<String, List<FileDescriptor>> byStem = files.stream().collect(Collectors.groupingBy(Layout::stem));
        Map<String, String> javaPackages = files.stream()
                .filter(file -> byStem.getOrDefault(Layout.stem(file), List.of()).stream()
                        .anyMatch(earlier -> Layout.succeeds(file, earlier)
                                && Layout.javaPackage(file).equals(Layout.javaPackage(earlier))))
                .collect(Collectors.toMap(
                        FileDescriptor::getName, file -> Layout.javaPackage(file) + "." + Layout.version(file)));
        if (javaPackages.isEmpty()) {
            return protos;
        }
        CodeGeneratorRequest.Builder named = request.toBuilder();
        named.getProtoFileBuilderList().stream()
                .filter(proto -> javaPackages.containsKey(proto.getName()))
                .forEach(proto -> proto.getOptionsBuilder().setJavaPackage(javaPackages.get(proto.getName())));
        return new Protos(named.build(), settings);
    }
}
