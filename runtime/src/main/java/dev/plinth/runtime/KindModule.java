package dev.plinth.runtime;

import com.pulumi.core.Output;
import dev.plinth.core.kind.Kind;
import java.util.Map;

/** A kind together with its Pulumi program. The generated {@code Registration} implements it. */
public interface KindModule extends Kind {
    /** Registers the resources, and gives the outputs by their stack output names. */
    Map<String, Output<?>> deploy(ModuleContext context, ModuleInput input);
}
