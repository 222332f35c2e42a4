package dev.plinth.runtime;

import com.pulumi.core.Output;
import com.pulumi.resources.ComponentResource;
import dev.plinth.core.api.Internal;
import dev.plinth.core.config.Platform;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.WireFormat;
import java.util.Map;

/**
 * Holds one module's resources in the platform program. Its type, name and outputs are stored data. The outputs are
 * written as the module starts, so they are there after a run that fails, unlike the stack's.
 */
@Internal
public final class ModuleComponent extends ComponentResource {
    public static final String TYPE = WireFormat.MODULE_TYPE;
    public static final String KIND = "kind";

    /** Absent in the stacks of earlier releases. */
    public static final String OWNER = "owner";

    /** As secret JSON text. */
    public static final String MANIFEST = "manifest";

    ModuleComponent(ModuleInput input) {
        super(TYPE, Platform.moduleName(input.manifest().kind()));
        registerOutputs(Map.of(
                KIND,
                Output.of(input.manifest().kind().name()),
                OWNER,
                Output.of(input.manifest().kind().owner()),
                MANIFEST,
                Output.ofSecret(Json.compact(input.references().applyTo(input.manifest())))));
    }
}
