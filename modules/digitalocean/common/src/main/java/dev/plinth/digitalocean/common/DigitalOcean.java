package dev.plinth.digitalocean.common;

import com.pulumi.core.Output;
import dev.plinth.core.syntax.Data;
import dev.plinth.digitalocean.common.sdk.Provider;
import dev.plinth.digitalocean.common.sdk.ProviderArgs;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;
import dev.plinth.runtime.ModuleLocals;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Sets up the provider for a DigitalOcean kind. */
public final class DigitalOcean {
    private DigitalOcean() {}

    public static Provider provider(ModuleContext context, ModuleLocals locals) {
        ProviderConfig config = locals.providerConfig(ProviderConfig.getDefaultInstance());
        return context.provider(Provider.class, config, () -> {
            // The plugin's schema marks none of these as secret.
            ProviderArgs.Builder args = ProviderArgs.builder();
            if (config.hasApiToken()) {
                args.token(locals.resolve(config.getApiToken()));
            } else if (context.isLive()) {
                // The plugin reads the variable itself. A copy in state would be used long after it is revoked.
                requireAmbientToken(context, locals);
            } else {
                args.token(Output.ofSecret("(unread: DIGITALOCEAN_TOKEN)"));
            }
            if (config.hasSpacesAccessId()) {
                args.spacesAccessId(locals.resolve(config.getSpacesAccessId()));
            }
            if (config.hasSpacesSecretKey()) {
                args.spacesSecretKey(locals.resolve(config.getSpacesSecretKey()));
            }
            if (!config.getApiEndpoint().isEmpty()) {
                args.apiEndpoint(config.getApiEndpoint());
            }
            return new Provider(context.sharedName("digitalocean"), args.build());
        });
    }

    /** For an importer: the outputs of a resource and of its parts, by type. */
    public static Map<String, Map<String, @Nullable Object>> read(
            ImportContext context, String type, String... partTypes) throws IOException {
        if (ambientToken(context::variable).isEmpty()) {
            throw new IOException("DIGITALOCEAN_TOKEN is not set");
        }
        Map<String, Map<String, @Nullable Object>> found =
                context.read(Map.of("version", Provider.PLUGIN_VERSION), type, partTypes);
        context.name(Data.textAt(found, type, "name"));
        return found;
    }

    /** As the plugin looks for it. */
    static Optional<String> ambientToken(Function<String, Optional<String>> variables) {
        return variables.apply("DIGITALOCEAN_TOKEN").or(() -> variables.apply("DIGITALOCEAN_ACCESS_TOKEN"));
    }

    private static void requireAmbientToken(ModuleContext context, ModuleLocals locals) {
        if (ambientToken(context::variable).isEmpty()) {
            throw new ModuleException(
                    "providerConfig.apiToken",
                    "there is no DigitalOcean token",
                    locals.manifest().kind().providerConfig().isPresent()
                            ? "Export DIGITALOCEAN_TOKEN, or set providerConfig.apiToken."
                            : "Export DIGITALOCEAN_TOKEN.");
        }
    }
}
