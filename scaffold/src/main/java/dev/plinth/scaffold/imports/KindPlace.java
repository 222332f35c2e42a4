package dev.plinth.scaffold.imports;

import com.google.protobuf.Descriptors.FileDescriptor;
import dev.plinth.generator.model.Layout;
import dev.plinth.generator.model.Settings;
import dev.plinth.scaffold.proto.ProtoNames;
import dev.plinth.scaffold.proto.ProtoOption;
import java.util.Map;

/** The names and paths that a kind will have, from the top of its folder of kinds. */
public record KindPlace(String name, String protoPackage, String protoFile, String folder, String javaPackage) {
    public static KindPlace of(String owner, String provider, String stem, String name) {
        FileDescriptor file = Layout.fileOf(owner, provider, stem, true);
        return new KindPlace(
                name,
                file.getPackage(),
                Settings.PROTO_FOLDER + "/" + file.getName(),
                Layout.folder(file),
                Layout.javaPackage(file));
    }

    /** The path of a class of its {@code module} package. */
    public String moduleSource(String className) {
        return folder + "/src/main/java/" + javaPackage.replace('.', '/') + "/module/" + className + ".java";
    }

    /** The option that makes a spec this kind. Its module name is its whole name, which no other kind has. */
    public ProtoOption kindOption() {
        return new ProtoOption("(plinth.v1.kind)", Map.of("module_names", ProtoNames.snake(name)));
    }
}
