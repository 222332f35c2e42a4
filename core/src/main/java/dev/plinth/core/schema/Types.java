package dev.plinth.core.schema;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumDescriptor;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import dev.plinth.core.api.Internal;
import java.util.List;

/** The message types that mean something to Plinth. */
@Internal
public final class Types {
    private Types() {}

    public static boolean isSecret(Descriptor type) {
        return type.getFullName().equals("plinth.v1.Secret");
    }

    public static boolean isReference(Descriptor type) {
        return type.getFullName().equals("plinth.v1.StringOrRef");
    }

    /** Any YAML goes in these. */
    public static boolean isFreeForm(Descriptor type) {
        return switch (type.getFullName()) {
            case "google.protobuf.Struct", "google.protobuf.Value", "google.protobuf.ListValue" -> true;
            default -> false;
        };
    }

    /** Such as {@code google.protobuf.Int32Value}, which is written as the value in it. */
    public static boolean isWrapper(Descriptor type) {
        return type.getFile().getName().equals("google/protobuf/wrappers.proto");
    }

    /** Whether it is written as a single value, with no fields. */
    public static boolean isScalar(Descriptor type) {
        return isWrapper(type) || TimeType.of(type).isPresent();
    }

    /** For a wrapper the field inside it, and else this one. */
    public static FieldDescriptor unwrapped(FieldDescriptor field) {
        return field.getJavaType() == FieldDescriptor.JavaType.MESSAGE && isWrapper(field.getMessageType())
                ? field.getMessageType().getField(0)
                : field;
    }

    /** The values that a user may choose: all but a zero value that only stands for "not set". */
    public static List<String> choices(EnumDescriptor type) {
        return type.getValues().stream()
                .filter(value ->
                        value.getNumber() != 0 || !Names.fold(value.getName()).endsWith("unspecified"))
                .map(EnumValueDescriptor::getName)
                .toList();
    }

    /** The choices that are not deprecated, or all of them where each is. */
    public static List<String> currentChoices(EnumDescriptor type) {
        List<String> current = choices(type).stream()
                .filter(name -> !type.findValueByName(name).getOptions().getDeprecated())
                .toList();
        return current.isEmpty() ? choices(type) : current;
    }
}
