package dev.plinth.core.schema;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.CodedOutputStream;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import com.google.protobuf.Message;
import dev.plinth.core.api.Internal;
import dev.plinth.core.source.Limits;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A message while it is read and checked. Protobuf's own builders reach a field by its descriptor only through Java
 * reflection, which is slow to start and to run, so the real message is made from this one's bytes.
 *
 * <p>A value is what Protobuf would hold, with a draft for a message that is not free-form, and a {@code Map} for a map.
 */
@Internal
public final class Draft {
    /** A free-form value takes three messages for each level. */
    private static final int DEEPEST = 4 * Limits.NESTING;

    private final Descriptor type;
    private final @Nullable Object[] values;
    private volatile @Nullable ByteString bytes;
    private volatile boolean passedRules;

    public Draft(Descriptor type) {
        this.type = type;
        this.values = new Object[type.getFieldCount()];
    }

    public Descriptor type() {
        return type;
    }

    /** Null if it is not set, in Protobuf's sense: an empty list is not, and nor is a zero without presence. */
    public @Nullable Object get(FieldDescriptor field) {
        return values[field.getIndex()];
    }

    /** The same for a field that may lie in an inline message. */
    public @Nullable Object get(Property property) {
        Draft holder = this;
        for (FieldDescriptor inline : property.via()) {
            if (!(holder.get(inline) instanceof Draft inner)) {
                return null;
            }
            holder = inner;
        }
        return holder.get(property.field());
    }

    public Draft set(FieldDescriptor field, Object value) {
        boolean unset = field.isRepeated()
                ? (value instanceof Map<?, ?> map ? map.isEmpty() : ((List<?>) value).isEmpty())
                : !(value instanceof Draft) && !field.hasPresence() && value.equals(field.getDefaultValue());
        values[field.getIndex()] = unset ? null : value;
        return this;
    }

    /** The member that is set. */
    public Optional<FieldDescriptor> choice(OneofDescriptor group) {
        for (FieldDescriptor member : group.getFields()) {
            if (get(member) != null) {
                return Optional.of(member);
            }
        }
        return Optional.empty();
    }

    /** @deprecated Nothing sets this. */
    @Deprecated
    public boolean hasPassedRules() {
        return passedRules;
    }

    /** @deprecated Nothing reads this. */
    @Deprecated
    public void markPassedRules() {
        passedRules = true;
    }

    public <M extends Message> M toMessage(M prototype) {
        try {
            return parse(toBytes(), prototype);
        } catch (IOException e) {
            throw new IllegalStateException("a draft of " + type.getFullName() + " cannot be written", e);
        }
    }

    /** Reads a message that may be as deep as a manifest's. */
    public static <M extends Message> M parse(ByteString bytes, M prototype) {
        try {
            CodedInputStream in = bytes.newCodedInput();
            in.setRecursionLimit(DEEPEST);
            @SuppressWarnings("unchecked") // It comes from the prototype's own parser.
            M message = (M) prototype.getParserForType().parseFrom(in);
            return message;
        } catch (IOException e) {
            throw new IllegalStateException(
                    "a " + prototype.getDescriptorForType().getFullName() + " does not parse", e);
        }
    }

    /** Nothing may be set after this. */
    private ByteString toBytes() throws IOException {
        ByteString known = bytes;
        if (known == null) {
            ByteArrayOutputStream buffer = new ByteArrayOutputStream(64);
            CodedOutputStream out = CodedOutputStream.newInstance(buffer, 128);
            for (int i = 0; i < values.length; i++) {
                Object value = values[i];
                if (value != null) {
                    write(out, type.getField(i), value);
                }
            }
            out.flush();
            known = ByteString.copyFrom(buffer.toByteArray());
            bytes = known;
        }
        return known;
    }

    private static void write(CodedOutputStream out, FieldDescriptor field, Object value) throws IOException {
        if (!field.isRepeated()) {
            writeOne(out, field, value);
        } else if (value instanceof Map<?, ?> map) {
            Descriptor pair = field.getMessageType();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                writeOne(
                        out,
                        field,
                        new Draft(pair).set(pair.getField(0), entry.getKey()).set(pair.getField(1), entry.getValue()));
            }
        } else {
            for (Object item : (List<?>) value) {
                writeOne(out, field, item);
            }
        }
    }

    private static void writeOne(CodedOutputStream out, FieldDescriptor field, Object value) throws IOException {
        int number = field.getNumber();
        switch (field.getType()) {
            case STRING -> out.writeString(number, (String) value);
            case MESSAGE ->
                out.writeBytes(
                        number, value instanceof Draft draft ? draft.toBytes() : ((Message) value).toByteString());
            case BOOL -> out.writeBool(number, (Boolean) value);
            case ENUM -> out.writeEnum(number, ((EnumValueDescriptor) value).getNumber());
            case INT32 -> out.writeInt32(number, (Integer) value);
            case UINT32 -> out.writeUInt32(number, (Integer) value);
            case SINT32 -> out.writeSInt32(number, (Integer) value);
            case FIXED32, SFIXED32 -> out.writeFixed32(number, (Integer) value);
            case INT64, UINT64 -> out.writeUInt64(number, (Long) value);
            case SINT64 -> out.writeSInt64(number, (Long) value);
            case FIXED64, SFIXED64 -> out.writeFixed64(number, (Long) value);
            case FLOAT -> out.writeFloat(number, (Float) value);
            case DOUBLE -> out.writeDouble(number, (Double) value);
            case BYTES, GROUP ->
                throw new IllegalArgumentException(field.getFullName() + " is of a type that Plinth does not read");
        }
    }
}
