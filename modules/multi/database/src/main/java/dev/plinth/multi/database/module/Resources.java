package dev.plinth.multi.database.module;

import dev.plinth.multi.database.Locals;
import dev.plinth.multi.database.Outputs;
import dev.plinth.runtime.ModuleContext;

/** The resources of a Database. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        Connection connection = switch (locals.spec().getProvider()) {
            case aws -> new AwsDatabase(context, locals).create();
            case digitalocean -> new DigitalOceanDatabase(context, locals).create();
            case kubernetes -> new KubernetesDatabase(context, locals).create();
            default -> throw new IllegalStateException("the rules require a provider");
        };
        return connection.toOutputs(locals.spec().getEngine());
    }
}
