package dev.plinth.core.environment;

import com.google.protobuf.Message;
import dev.plinth.core.diagnostic.Diagnostics;
import java.util.List;
import java.util.function.Supplier;

/** @deprecated Use {@code ProjectLoader}. */
@Deprecated
public final class Locks {
    private Locks() {}

    public static void check(Supplier<Message> written, List<Layer> layers, Diagnostics problems) {
        var unused = new dev.plinth.core.load.environments.Locks(
                        written.get().getDefaultInstanceForType(), layers, (layer, owner) -> layer)
                .check(problems);
    }
}
