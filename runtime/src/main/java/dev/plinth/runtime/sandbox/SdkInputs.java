package dev.plinth.runtime.sandbox;

import com.google.common.reflect.TypeToken;
import com.pulumi.core.Output;
import com.pulumi.core.annotations.Import;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The names of a resource's inputs, as the classes of its SDK declare them. */
final class SdkInputs {
    private SdkInputs() {}

    /** Those of the object at this path. Nothing where any key will do, and where there is no such object. */
    static Optional<Set<String>> keysAt(Class<?> args, List<String> path) {
        Map<String, Class<?>> inputs = new TreeMap<>();
        for (Field field : args.getDeclaredFields()) {
            Import input = field.getAnnotation(Import.class);
            if (input != null) {
                TypeToken<?> held = TypeToken.of(field.getGenericType())
                        .resolveType(Output.class.getTypeParameters()[0]);
                inputs.put(input.name(), held.getRawType());
            }
        }
        return path.isEmpty()
                ? Optional.of(inputs.keySet()).filter(keys -> !keys.isEmpty())
                : Optional.ofNullable(inputs.get(path.get(0)))
                        .flatMap(inner -> keysAt(inner, path.subList(1, path.size())));
    }
}
