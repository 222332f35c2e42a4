package dev.plinth.runtime;

import com.google.protobuf.Message;
import com.google.protobuf.ProtocolMessageEnum;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Writes the typed values of a call as a manifest would have them, with secrets unmasked and outputs left in place. */
final class CallData {
    /** The calling manifest's own messages. Their defaults are applied already, so a zero in them is meant. */
    private final Set<Message> read = Collections.newSetFromMap(new IdentityHashMap<>());

    CallData(Optional<Manifest> caller) {
        caller.ifPresent(manifest -> {
            note(manifest.spec());
            manifest.providerConfig().ifPresent(this::note);
        });
    }

    private void note(Object value) {
        if (value instanceof List<?> items) {
            items.forEach(this::note);
        } else if (value instanceof Message message && !Types.isFreeForm(message.getDescriptorForType())) {
            read.add(message);
            message.getAllFields().values().forEach(this::note);
        }
    }

    @Nullable
    Object of(@Nullable Object value) {
        if (value instanceof Map<?, ?>) {
            Map<String, @Nullable Object> map = Data.mapAt(value);
            map.replaceAll((key, item) -> of(item));
            return map;
        }
        if (value instanceof Collection<?> items) {
            return items.stream().map(this::of).toList();
        }
        if (value instanceof ProtocolMessageEnum choice) {
            return choice.getValueDescriptor().getName();
        }
        if (!(value instanceof Message message)) {
            return value;
        }
        if (Types.isScalar(message.getDescriptorForType()) || Types.isFreeForm(message.getDescriptorForType())) {
            return Values.anyToData(message);
        }
        Map<String, @Nullable Object> fields = fieldsOf(message);
        // The getter of a secret or a reference that is not set gives an empty one.
        boolean unset = fields.isEmpty()
                && (Types.isSecret(message.getDescriptorForType())
                        || Types.isReference(message.getDescriptorForType()));
        return unset ? null : fields;
    }

    Map<String, @Nullable Object> fieldsOf(Message message) {
        Map<String, @Nullable Object> fields = new LinkedHashMap<>();
        for (Property property : Shape.of(message.getDescriptorForType()).properties()) {
            if (property.isSetIn(message)
                    || (property.options().hasDefault() && read.contains(holder(property, message)))) {
                fields.put(property.name(), Values.toData(property, message, this::of));
            }
        }
        return fields;
    }

    private static Message holder(Property property, Message message) {
        Message holder = message;
        for (var inline : property.via()) {
            holder = (Message) holder.getField(inline);
        }
        return holder;
    }
}
