package dev.plinth.multi.database.module;

import dev.plinth.multi.database.Locals;
import dev.plinth.multi.database.Outputs;
import dev.plinth.runtime.Connection;
import dev.plinth.runtime.ModuleContext;

/** The resources of a Database. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        Connection connection = switch (locals.spec().getProvider()) {
            case aws -> new AwsDatabase(context, locals).create();
            case digitalocean -> DigitalOceanDatabase.create(context, locals);
            case kubernetes -> new KubernetesDatabase(context, locals).create();
            default -> throw new IllegalStateException("the rules require a provider");
        };
        return Outputs.builder()
                .host(connection.host())
                .port(connection.port())
                .user(connection.user())
                .database(connection.database())
                .password(connection.password())
                .url(connection.url(locals.spec().getEngine().name()));
    }
}
