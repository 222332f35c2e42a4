package dev.plinth.generator.model;

import static java.util.stream.Collectors.joining;

import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.Descriptors.DescriptorValidationException;
import com.google.protobuf.Descriptors.FileDescriptor;
import dev.plinth.core.schema.Names;
import dev.plinth.v1.KindOptions;
import dev.plinth.v1.OptionsProto;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;

/** Derives every folder, artifact and Java package from a proto's {@link ProtoPackage package} and its file name. */
public final class Layout {
    private static final String COMMON = "common";

    private Layout() {}

    public static boolean isUnderProvider(FileDescriptor file) {
        return ProtoPackage.of(file).isPresent();
    }

    /** Stands for a proto that is not written yet, so that its places can be asked for. */
    public static FileDescriptor fileOf(String owner, String provider, String stem, boolean holdsKind) {
        String protoPackage = owner + "." + provider + ".v1";
        FileDescriptorProto.Builder file = FileDescriptorProto.newBuilder()
                .setName(protoPackage.replace('.', '/') + "/" + stem + ".proto")
                .setPackage(protoPackage);
        file.getOptionsBuilder().setExtension(OptionsProto.owner, owner);
        if (holdsKind) {
            file.addMessageTypeBuilder()
                    .setName("Spec")
                    .getOptionsBuilder()
                    .setExtension(OptionsProto.kind, KindOptions.getDefaultInstance());
        }
        try {
            return FileDescriptor.buildFrom(file.build(), new FileDescriptor[0]);
        } catch (DescriptorValidationException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    public static boolean holdsKind(FileDescriptor file) {
        return file.getMessageTypes().stream()
                .anyMatch(message -> message.getOptions().hasExtension(OptionsProto.kind));
    }

    public static String provider(FileDescriptor file) {
        return parts(file).provider();
    }

    /** Such as {@code plinth} or {@code com.acme}. */
    public static String owner(FileDescriptor file) {
        return parts(file).owner();
    }

    /** Such as {@code v1}. */
    public static String version(FileDescriptor file) {
        return parts(file).version();
    }

    /** Whether the one file is a later version of the other. Both then belong to one module. */
    static boolean succeeds(FileDescriptor later, FileDescriptor earlier) {
        return owner(later).equals(owner(earlier))
                && folder(later).equals(folder(earlier))
                && stem(later).equals(stem(earlier))
                && ProtoPackage.OLDEST_FIRST.compare(later, earlier) > 0;
    }

    public static String folder(FileDescriptor file) {
        return "modules/" + provider(file) + "/" + module(file);
    }

    public static String commonFolder(FileDescriptor file) {
        return commonFolder(provider(file));
    }

    public static String commonFolder(String provider) {
        return "modules/" + provider + "/" + COMMON;
    }

    public static String artifact(FileDescriptor file) {
        return owner(file).replace('.', '-') + "-" + provider(file) + "-" + module(file);
    }

    public static String javaPackage(FileDescriptor file) {
        if (file.getOptions().hasJavaPackage() || !isUnderProvider(file)) {
            return file.getOptions().hasJavaPackage() ? file.getOptions().getJavaPackage() : file.getPackage();
        }
        // Shared protos of several packages have one module, and their messages may have the same names.
        String scope = holdsKind(file) ? "" : parts(file).scope();
        String name = Stream.of(owner(file), provider(file), Names.fold(module(file)), scope)
                .flatMap(part -> Stream.of(part.split("\\.", -1)))
                .filter(part -> !part.isEmpty())
                .map(part -> SourceVersion.isKeyword(part) ? part + "_" : part)
                .collect(joining("."));
        return owner(file).equals("plinth") ? "dev." + name : name;
    }

    /** The class that holds a file's descriptor. */
    public static String outerClass(FileDescriptor file) {
        return JavaText.upperCamel(stem(file)) + "Proto";
    }

    /** The file's name without its folder and ending. */
    public static String stem(FileDescriptor file) {
        return file.getName().replaceFirst(".*/", "").replaceFirst("\\.proto$", "");
    }

    private static ProtoPackage parts(FileDescriptor file) {
        return ProtoPackage.of(file).orElseThrow();
    }

    private static String module(FileDescriptor file) {
        return holdsKind(file) ? Names.kebab(stem(file)) : COMMON;
    }
}
