package dev.plinth.runtime;

import com.pulumi.core.Output;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import java.util.LinkedHashMap;
import java.util.Map;

/** Keeps a renamed output under its earlier names too, for the programs and scripts that do not know its kind. */
final class OutputAliases {
    private OutputAliases() {}

    static Map<String, Output<?>> added(Kind kind, Map<String, Output<?>> outputs) {
        Map<String, Output<?>> all = new LinkedHashMap<>(outputs);
        for (Property output : Shape.of(kind.outputs()).properties()) {
            Output<?> value = outputs.get(output.field().getName());
            if (value != null) {
                output.options().getAliasesList().forEach(alias -> all.putIfAbsent(alias, value));
            }
        }
        return all;
    }
}
