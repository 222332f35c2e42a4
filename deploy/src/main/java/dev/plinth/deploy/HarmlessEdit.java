package dev.plinth.deploy;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Property;

/** A change to any manifest that makes its resources update in place: a label, or else a description or a tag. */
final class HarmlessEdit {
    private static final String MARK = "plinth-lifecycle";

    private HarmlessEdit() {}

    static Manifest of(Manifest manifest) {
        boolean takesLabels = !manifest.kind().options().getUnusedMetadataList().contains("labels");
        return new Manifest(
                manifest.kind(),
                takesLabels
                        ? manifest.metadata().toBuilder()
                                .putLabels(MARK, "updated")
                                .build()
                        : manifest.metadata(),
                takesLabels ? manifest.spec() : marked(manifest.spec()),
                manifest.providerConfig(),
                manifest.context(),
                manifest.providers(),
                manifest.providerBlocks(),
                manifest.layers(),
                manifest.release(),
                manifest.links(),
                manifest.document(),
                manifest.holdings(),
                manifest.linkedChecks(),
                manifest.computed());
    }

    private static Message marked(Message spec) {
        Message.Builder edited = spec.toBuilder();
        for (FieldDescriptor field : spec.getDescriptorForType().getFields()) {
            boolean isText = field.getJavaType() == FieldDescriptor.JavaType.STRING;
            if (isText && !field.isRepeated() && field.getName().equals("description")) {
                edited.setField(field, MARK);
            } else if (isText && field.isRepeated() && field.getName().equals("tags")) {
                edited.addRepeatedField(field, MARK);
            } else if (Property.optionsOf(field).getInline()) {
                Message inner = (Message) spec.getField(field);
                if (!marked(inner).equals(inner)) {
                    edited.setField(field, marked(inner));
                }
            }
        }
        return edited.build();
    }
}
