package dev.plinth.runtime.sdk;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.outputs.Exported;
import dev.plinth.runtime.outputs.OutputTypes;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import pulumirpc.Resource.RegisterResourceResponse;

/**
 * Deals with a resource whose type the sandbox does not know. Only the program can: the simulated provider serves many
 * runs at once, so it cannot warn one, and it does not see a class that the module wrote itself.
 */
final class Unsimulated {
    private final Consumer<String> warnings;
    private final Set<String> warned = ConcurrentHashMap.newKeySet();

    Unsimulated(Consumer<String> warnings) {
        this.warnings = warnings;
    }

    RegisterResourceResponse complete(Class<?> binding, String type, RegisterResourceResponse reply) {
        if (!reply.getObject().containsFields(Exported.UNSIMULATED)) {
            return reply;
        }
        OutputTypes outputs = Exported.by(binding);
        if (!outputs.names().isEmpty() && warned.add(type)) {
            warnings.accept("the sandbox has no simulation or schema of " + type
                    + ", so its outputs are made up and its inputs are not checked");
        }
        return reply.toBuilder()
                .setObject(Data.toValue(outputs.complete(reply.getId(), Data.of(reply.getObject())))
                        .getStructValue())
                .build();
    }
}
