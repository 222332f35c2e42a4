package dev.plinth.runtime.plan;

import com.google.protobuf.Struct;
import com.google.protobuf.Value;
import dev.plinth.core.api.Internal;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Pulumi's names and marks, as its engine sends and stores them. */
@Internal
public final class WireFormat {
    public static final String STACK_TYPE = "pulumi:pulumi:Stack";
    public static final String PROVIDER_TYPE = "pulumi:providers:";
    public static final String UNKNOWN = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";
    public static final String SIGNATURE = "4dabf18193072939515e22adb298388d";
    public static final String SECRET = "1b47061264138c4ac30d75fd1eb44270";

    /** The component that holds one module's resources in the platform program. */
    public static final String MODULE_TYPE = "plinth:index:Module";

    private WireFormat() {}

    /** Of a resource's type or a function's token. */
    public static String packageOf(String token) {
        return token.replaceFirst(":.*", "");
    }

    /** A reference to a provider is its URN and its id. */
    public static String urnOf(String reference) {
        return reference.replaceFirst("::[^:]*$", "");
    }

    /** The logical name. */
    public static String nameIn(String urn) {
        String[] parts = urn.split("::", 4);
        return parts[parts.length - 1];
    }

    /** As plain data with sorted keys, {@link Plan.Hidden} for a secret and {@link Plan#UNKNOWN} for an unknown. */
    public static Map<String, @Nullable Object> decode(Struct struct) {
        Map<String, @Nullable Object> decoded = new TreeMap<>();
        struct.getFieldsMap().forEach((key, value) -> decoded.put(key, decode(value)));
        return decoded;
    }

    /** Plain data as an exported state has it, with each secret as JSON text. */
    public static @Nullable Object toStored(@Nullable Object data) {
        return Leaves.map(
                data,
                leaf -> leaf instanceof Plan.Hidden
                        ? Json.object(SIGNATURE, SECRET, "plaintext", Json.compact(PropertyChanges.revealed(leaf)))
                        : leaf);
    }

    private static @Nullable Object decode(Value value) {
        if (value.hasListValue()) {
            return value.getListValue().getValuesList().stream()
                    .map(WireFormat::decode)
                    .toList();
        }
        if (!value.hasStructValue()) {
            return value.getStringValue().equals(UNKNOWN) ? Plan.UNKNOWN : Data.of(value);
        }
        Map<String, @Nullable Object> object = decode(value.getStructValue());
        if (!SECRET.equals(object.remove(SIGNATURE))) {
            return object;
        }
        // Exported state holds a secret's value as JSON text, or not at all if it stayed encrypted.
        return new Plan.Hidden(
                object.get("plaintext") instanceof String json ? Data.parse("secret.json", json) : object.get("value"));
    }
}
