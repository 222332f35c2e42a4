package dev.plinth.digitalocean.common;

import com.pulumi.core.Output;
import dev.plinth.runtime.ModuleLocals;
import dev.plinth.v1.StringOrRef;
import java.util.List;

/** Turns a list of ids and references into an input. Each item is an output of its own, so that a plan shows those that it knows. */
public final class Ids {
    private Ids() {}

    public static List<Output<String>> texts(ModuleLocals locals, List<StringOrRef> ids) {
        return ids.stream().map(locals::resolve).toList();
    }

    /** For droplets. What is no number stays text, which the provider refuses. */
    public static List<?> numbers(ModuleLocals locals, List<StringOrRef> ids) {
        return texts(locals, ids).stream().map(ModuleLocals::asNumber).toList();
    }
}
