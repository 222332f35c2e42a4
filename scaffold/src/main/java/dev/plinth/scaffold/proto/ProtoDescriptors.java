package dev.plinth.scaffold.proto;

import static java.util.Objects.requireNonNull;

import build.buf.validate.ValidateProto;
import com.google.protobuf.DescriptorProtos.DescriptorProto;
import com.google.protobuf.DescriptorProtos.FieldDescriptorProto;
import com.google.protobuf.DescriptorProtos.FieldDescriptorProto.Label;
import com.google.protobuf.DescriptorProtos.FileDescriptorProto;
import com.google.protobuf.Descriptors.DescriptorValidationException;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.Message;
import com.google.protobuf.StructProto;
import com.google.protobuf.TextFormat;
import dev.plinth.generator.model.Protos;
import dev.plinth.v1.OptionsProto;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Describes messages as protoc would, so that their rules can be tried before any file is written. */
public final class ProtoDescriptors {
    private static final String MAP = "map<string, ";

    private ProtoDescriptors() {}

    /** For messages side by side, whose fields hold scalars, free-form values and each other. */
    public static FileDescriptor of(List<ProtoMessage> messages) {
        FileDescriptor[] imports = {
            ValidateProto.getDescriptor(), OptionsProto.getDescriptor(), StructProto.getDescriptor()
        };
        FileDescriptorProto.Builder file = FileDescriptorProto.newBuilder()
                .setName("draft.proto")
                .setPackage("draft")
                .setSyntax("proto3");
        List.of(imports).forEach(each -> file.addDependency(each.getName()));
        try {
            for (ProtoMessage message : messages) {
                describe(message, file.addMessageTypeBuilder());
            }
            return FileDescriptor.buildFrom(file.build(), imports);
        } catch (DescriptorValidationException | TextFormat.ParseException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    private static void describe(ProtoMessage message, DescriptorProto.Builder type) throws TextFormat.ParseException {
        set(message.options(), type.setName(message.name()).getOptionsBuilder());
        Map<String, String> names = message.fieldNames();
        for (ProtoField given : message.fields()) {
            int number = type.getFieldCount() + 1;
            String name = requireNonNull(names.get(given.key()));
            FieldDescriptorProto.Builder field = type.addFieldBuilder()
                    .setName(name)
                    .setJsonName(given.key())
                    .setNumber(number);
            set(given.options(), field.getOptionsBuilder());
            String declared = given.type();
            if (declared.startsWith(MAP)) {
                DescriptorProto.Builder entry = type.addNestedTypeBuilder().setName("Field" + number + "Entry");
                entry.getOptionsBuilder().setMapEntry(true);
                setType(entry.addFieldBuilder().setName("key").setNumber(1), "string");
                setType(
                        entry.addFieldBuilder().setName("value").setNumber(2),
                        declared.substring(MAP.length(), declared.length() - 1));
                declared = "repeated " + entry.getName();
            }
            setType(field, declared.replaceFirst(".* ", ""));
            if (declared.startsWith("repeated ")) {
                field.setLabel(Label.LABEL_REPEATED);
            } else if (declared.startsWith("optional ")) {
                field.setProto3Optional(true).setOneofIndex(type.getOneofDeclCount());
                type.addOneofDeclBuilder().setName("_" + name);
            }
        }
    }

    private static void setType(FieldDescriptorProto.Builder field, String type) {
        field.setLabel(Label.LABEL_OPTIONAL);
        if (type.matches("[a-z0-9]+")) {
            field.setType(FieldDescriptorProto.Type.valueOf("TYPE_" + type.toUpperCase(Locale.ROOT)));
        } else {
            field.setType(FieldDescriptorProto.Type.TYPE_MESSAGE).setTypeName(type);
        }
    }

    private static void set(List<ProtoOption> options, Message.Builder holder) throws TextFormat.ParseException {
        for (ProtoOption option : options) {
            TextFormat.merge(option.textFormat(), Protos.EXTENSIONS, holder);
        }
    }
}
