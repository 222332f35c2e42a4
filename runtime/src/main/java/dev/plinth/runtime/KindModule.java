package dev.plinth.runtime;

import com.pulumi.core.Output;
import dev.plinth.core.kind.Kind;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A kind together with its Pulumi program. The generated {@code Registration} implements it. */
public interface KindModule extends Kind {
    /** Registers the resources, and gives the outputs by their stack output names. */
    Map<String, Output<?>> deploy(ModuleContext context, ModuleInput input);

    /** The spec, as plain data, of something that exists. It is called only with the option {@code importer}. */
    default Map<String, @Nullable Object> importSpec(ImportContext context) throws IOException {
        throw new IOException(name() + " has no importer");
    }
}
