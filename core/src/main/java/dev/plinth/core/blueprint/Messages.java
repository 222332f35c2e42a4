package dev.plinth.core.blueprint;

import build.buf.validate.ValidateProto;
import com.google.protobuf.DescriptorProtos.DescriptorProto;
import com.google.protobuf.DescriptorProtos.FieldDescriptorProto;
import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.Descriptors.DescriptorValidationException;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.Message;
import com.google.protobuf.StructProto;
import dev.plinth.core.schema.Names;
import dev.plinth.v1.FieldOptions;
import dev.plinth.v1.OptionsProto;
import dev.plinth.v1.TypesProto;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Collects the messages of a proto that exists only at run time. It is proto2, in which every field tells zero from absent. */
final class Messages {
    /** {@code comments} are by the full name of each message and field. */
    record Made(Message empty, Map<String, String> comments) {}

    /** Shapes and rules are kept for each descriptor, so a blueprint that is read again must get the same one. */
    private static final Map<FileDescriptorProto, FileDescriptor> BUILT = new ConcurrentHashMap<>();

    private final DescriptorProto.Builder root;
    private final Map<String, String> comments = new HashMap<>();

    Messages(String name, String description) {
        this.root = DescriptorProto.newBuilder().setName(name);
        describe(rootName(), description);
    }

    DescriptorProto.Builder root() {
        return root;
    }

    String rootName() {
        return Blueprint.OWNER + "." + root.getName();
    }

    void describe(String fullName, String description) {
        comments.put(fullName, description.strip().replaceAll("[\\s\\p{Cntrl}]+", " "));
    }

    /** A single value with no type yet. */
    static FieldDescriptorProto.Builder addField(DescriptorProto.Builder message, String name) {
        int number = message.getFieldCount() + 1;
        return message.addFieldBuilder()
                .setName(name)
                .setNumber(number)
                .setLabel(FieldDescriptorProto.Label.LABEL_OPTIONAL);
    }

    static void holdMessage(FieldDescriptorProto.Builder field, String fullName) {
        field.setType(FieldDescriptorProto.Type.TYPE_MESSAGE).setTypeName("." + fullName);
    }

    /** Makes the field a map with keys of text, and gives the field of its values. */
    static FieldDescriptorProto.Builder holdMap(
            FieldDescriptorProto.Builder field, DescriptorProto.Builder holder, String holderName) {
        DescriptorProto.Builder entry = holder.addNestedTypeBuilder().setName("Field" + field.getNumber() + "Entry");
        entry.getOptionsBuilder().setMapEntry(true);
        addField(entry, "key").setType(FieldDescriptorProto.Type.TYPE_STRING);
        holdMessage(field.setLabel(FieldDescriptorProto.Label.LABEL_REPEATED), holderName + "." + entry.getName());
        return addField(entry, "value");
    }

    /** With the snake_case spelling that every field of a proto has. */
    static FieldOptions.Builder optionsOf(String name) {
        String snake = Names.kebab(name).replace('-', '_');
        return FieldOptions.newBuilder().addAllAliases(snake.equals(name) ? List.of() : List.of(snake));
    }

    Made build() {
        List<FileDescriptor> imports = List.of(
                TypesProto.getDescriptor(),
                OptionsProto.getDescriptor(),
                ValidateProto.getDescriptor(),
                StructProto.getDescriptor());
        FileDescriptorProto file = FileDescriptorProto.newBuilder()
                .setName(Blueprint.OWNER + "/" + root.getName() + ".proto")
                .setPackage(Blueprint.OWNER)
                .addAllDependency(imports.stream().map(FileDescriptor::getName).toList())
                .addMessageType(root)
                .build();
        FileDescriptor built = BUILT.computeIfAbsent(file, proto -> {
            try {
                return FileDescriptor.buildFrom(proto, imports.toArray(FileDescriptor[]::new));
            } catch (DescriptorValidationException e) {
                throw new IllegalStateException(e);
            }
        });
        return new Made(
                DynamicMessage.getDefaultInstance(built.getMessageTypes().get(0)), comments);
    }
}
