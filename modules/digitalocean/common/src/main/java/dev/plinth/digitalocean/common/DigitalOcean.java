package dev.plinth.digitalocean.common;

import com.pulumi.core.Output;
import dev.plinth.digitalocean.common.sdk.Provider;
import dev.plinth.digitalocean.common.sdk.ProviderArgs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;
import dev.plinth.runtime.ModuleLocals;

/** Sets up the provider for a DigitalOcean kind. */
public final class DigitalOcean {
    private DigitalOcean() {}

    public static Provider provider(ModuleContext context, ModuleLocals locals) {
        ProviderConfig config = locals.providerConfig(ProviderConfig.getDefaultInstance());
        return context.provider(Provider.class, config, () -> {
            // The plugin's schema marks none of these as secret.
            ProviderArgs.Builder args = ProviderArgs.builder()
                    .token(
                            config.hasApiToken()
                                    ? locals.resolve(config.getApiToken())
                                    : Output.ofSecret(ambientToken(context, locals)));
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

    private static String ambientToken(ModuleContext context, ModuleLocals locals) {
        if (!context.isLive()) {
            return "(unread: DIGITALOCEAN_TOKEN)";
        }
        return context.variable("DIGITALOCEAN_TOKEN")
                .or(() -> context.variable("DIGITALOCEAN_ACCESS_TOKEN"))
                .orElseThrow(() -> new ModuleException(
                        "providerConfig.apiToken",
                        "there is no DigitalOcean token",
                        locals.manifest().kind().providerConfig().isPresent()
                                ? "Export DIGITALOCEAN_TOKEN, or set providerConfig.apiToken."
                                : "Export DIGITALOCEAN_TOKEN."));
    }
}
