package dev.plinth.generator.model;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.Descriptors.FileDescriptor;
import dev.plinth.v1.OptionsProto;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * The plugin's options in buf.gen.yaml.
 *
 * @param ownPackage the owner, such as {@code com.acme}: the start of the proto packages to generate for; the others are only known
 */
public record Settings(Path root, String ownPackage, Path protoc) {
    public static final String PROTO_FOLDER = "proto";

    public static Settings parse(String parameter, Path root) {
        Map<String, String> options = new HashMap<>(Map.of("package", "plinth", "protoc", ".tools/bin/protoc"));
        for (String option : parameter.split(",", -1)) {
            String[] parts = option.split("=", 2);
            if (!option.isEmpty() && (parts.length != 2 || options.put(parts[0], parts[1]) == null)) {
                throw new IllegalArgumentException(
                        "unknown option '" + option + "'; the options are package=NAME and protoc=PATH");
            }
        }
        String owner = requireNonNull(options.get("package"));
        if (!ProtoPackage.OWNER.matcher(owner).matches()) {
            throw new IllegalArgumentException("the option 'package=" + owner
                    + "' must be lower-case words with dots between them, such as acme or com.acme");
        }
        return new Settings(root, owner, root.resolve(requireNonNull(options.get("protoc"))));
    }

    /** Core compiles {@code plinth.v1} by itself. */
    public boolean owns(FileDescriptor file) {
        return owns(file.getPackage());
    }

    private boolean owns(String protoPackage) {
        return protoPackage.startsWith(ownPackage + ".") && !protoPackage.equals("plinth.v1");
    }

    /** Writes the owner into an own file, since a package alone does not show where the owner's name ends. */
    FileDescriptorProto withOwner(FileDescriptorProto proto) {
        if (!owns(proto.getPackage())) {
            return proto;
        }
        FileDescriptorProto.Builder owned = proto.toBuilder();
        owned.getOptionsBuilder().setExtension(OptionsProto.owner, ownPackage);
        return owned.build();
    }
}
