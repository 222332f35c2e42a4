package dev.plinth.runtime;

import com.google.protobuf.Message;
import com.google.protobuf.ProtocolMessageEnum;
import com.pulumi.core.Output;
import com.pulumi.core.annotations.Import;
import com.pulumi.resources.ResourceArgs;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.sdk.Wire;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A resource's inputs as plain data, for types that have no class in an SDK. Values may be outputs at any depth. Unlike
 * the SDK's own maps, these carry null, {@code Long} and free-form protos.
 */
public final class Inputs extends ResourceArgs {
    @Import(name = Wire.SPREAD)
    private final Output<Object> properties;

    private Inputs(Object properties) {
        this.properties = Output.of(properties);
    }

    public static Inputs of(Map<String, ? extends @Nullable Object> properties) {
        return new Inputs(encode(properties));
    }

    /** The same, with the inputs of these names as secrets, whatever the module has made them of. */
    public static Inputs withSecrets(Map<String, ? extends @Nullable Object> properties, String... secret) {
        Map<String, @Nullable Object> marked = new LinkedHashMap<>(properties);
        for (String name : secret) {
            marked.computeIfPresent(
                    name,
                    (any, value) -> value instanceof Output<?> output ? output.asSecret() : Output.ofSecret(value));
        }
        return of(marked);
    }

    /** Makes data fit for any SDK input of type {@code Object}. A number that a double cannot hold becomes text. */
    public static Object encode(@Nullable Object data) {
        if (data == null) {
            return Wire.NULL;
        }
        if (data instanceof Output<?> output) {
            return output.applyValue(Inputs::encode);
        }
        if (data instanceof Map<?, ?> map) {
            Map<String, Object> encoded = new LinkedHashMap<>();
            map.forEach((key, value) -> encoded.put(String.valueOf(key), encode(value)));
            return encoded;
        }
        if (data instanceof Collection<?> list) {
            return list.stream().map(Inputs::encode).toList();
        }
        if (data instanceof Message message) {
            return encode(Values.anyToData(message));
        }
        if (data instanceof ProtocolMessageEnum choice) {
            return choice.getValueDescriptor().getName();
        }
        if (data instanceof Number number && !(data instanceof Double)) {
            BigDecimal exact = new BigDecimal(number.toString());
            return exact.abs().compareTo(BigDecimal.valueOf(Data.LARGEST_EXACT)) <= 0
                    ? (Object) exact.doubleValue()
                    : exact.toPlainString();
        }
        return data;
    }

    @Override
    public String toString() {
        return "Inputs(" + properties + ")";
    }
}
