package dev.plinth.core.kind;

import com.google.protobuf.Message;
import dev.plinth.core.api.Internal;
import java.util.function.BiConsumer;

/**
 * A further form of a kind's spec. Its manifests are converted as they are read, so the module, environments, the guard and stored
 * stacks know only the first.
 *
 * @param name such as {@code v2}
 * @param spec the empty spec
 * @param conversion gets a spec that has passed this version's rules, with its defaults
 */
public record LaterVersion(String name, Message spec, BiConsumer<Message, Conversion> conversion) {
    /** What every {@code apiVersion} starts with. */
    public static final String GROUP = "plinth.dev/";

    /** The handwritten class for the version of this name, in the kind's module package. */
    @Internal
    public static String conversionClass(String name) {
        return "ConversionFromV" + name.substring(1);
    }

    public String apiVersion() {
        return GROUP + name;
    }
}
