package dev.plinth.core.blueprint;

import com.google.protobuf.DescriptorProtos.FieldDescriptorProto;
import com.google.protobuf.Value;
import dev.cel.common.types.CelKind;
import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.plinth.core.schema.Names;
import dev.plinth.v1.OptionsProto;
import java.util.List;
import java.util.Map;

/** Makes the message of a blueprint's outputs, from the types of their expressions. */
final class OutputMessage {
    private static final Map<CelKind, FieldDescriptorProto.Type> SCALARS = Map.of(
            CelKind.STRING, FieldDescriptorProto.Type.TYPE_STRING,
            CelKind.INT, FieldDescriptorProto.Type.TYPE_INT64,
            CelKind.DOUBLE, FieldDescriptorProto.Type.TYPE_DOUBLE,
            CelKind.BOOL, FieldDescriptorProto.Type.TYPE_BOOL);

    private OutputMessage() {}

    static Messages.Made of(String kind, List<Body.Output> outputs) {
        Messages messages =
                new Messages(kind + "Outputs", "What other manifests can read from " + Names.withArticle(kind) + ".");
        for (Body.Output output : outputs) {
            FieldDescriptorProto.Builder field = Messages.addField(messages.root(), output.name());
            field.getOptionsBuilder()
                    .setExtension(
                            OptionsProto.field,
                            Messages.optionsOf(output.name())
                                    .setSecret(output.secret())
                                    .build());
            messages.describe(messages.rootName() + "." + output.name(), output.description());
            if (output.type() instanceof ListType list) {
                hold(field.setLabel(FieldDescriptorProto.Label.LABEL_REPEATED), list.elemType());
            } else if (output.type() instanceof MapType map) {
                hold(Messages.holdMap(field, messages.root(), messages.rootName()), map.valueType());
            } else {
                hold(field, output.type());
            }
        }
        return messages.build();
    }

    private static void hold(FieldDescriptorProto.Builder field, CelType type) {
        if (SCALARS.containsKey(type.kind())) {
            field.setType(SCALARS.get(type.kind()));
        } else {
            Messages.holdMessage(field, Value.getDescriptor().getFullName());
        }
    }
}
