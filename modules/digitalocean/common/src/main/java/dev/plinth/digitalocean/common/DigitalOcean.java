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
    static final String SPACES_ID = "SPACES_ACCESS_KEY_ID";
    static final String SPACES_SECRET = "SPACES_SECRET_ACCESS_KEY";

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

    /** For a kind that uses Spaces, which takes a key of its own in place of the token. The plugin reads the variables itself. */
    public static Provider providerWithSpaces(ModuleContext context, ModuleLocals locals) {
        ProviderConfig config = locals.providerConfig(ProviderConfig.getDefaultInstance());
        if (context.isLive()) {
            requireSpacesKey(config.hasSpacesAccessId(), "spacesAccessId", SPACES_ID, context);
            requireSpacesKey(config.hasSpacesSecretKey(), "spacesSecretKey", SPACES_SECRET, context);
        }
        return provider(context, locals);
    }

    /** For an importer: the outputs of something in Spaces. */
    public static Map<String, @Nullable Object> readInSpaces(ImportContext context, String type) throws IOException {
        if (context.variable(SPACES_ID).isEmpty()
                || context.variable(SPACES_SECRET).isEmpty()) {
            throw new IOException("Spaces needs a key of its own. Export " + SPACES_ID + " and " + SPACES_SECRET);
        }
        return Data.mapAt(readAndName(context, type), type);
    }

    /** For an importer: the outputs of the resource that the user named. */
    public static Map<String, @Nullable Object> read(ImportContext context, String type) throws IOException {
        return Data.mapAt(readWithParts(context, type), type);
    }

    /** The same by type, with those of its parts. */
    public static Map<String, Map<String, @Nullable Object>> readWithParts(
            ImportContext context, String type, String... partTypes) throws IOException {
        if (ambientToken(context::variable).isEmpty()) {
            throw new IOException("DIGITALOCEAN_TOKEN is not set");
        }
        return readAndName(context, type, partTypes);
    }

    private static Map<String, Map<String, @Nullable Object>> readAndName(
            ImportContext context, String type, String... partTypes) throws IOException {
        Map<String, Map<String, @Nullable Object>> found =
                context.read(Map.of("version", Provider.PLUGIN_VERSION), type, partTypes);
        context.name(Data.textAt(found, type, "name"));
        return found;
    }

    /** As the plugin looks for it. */
    static Optional<String> ambientToken(Function<String, Optional<String>> variables) {
        return variables.apply("DIGITALOCEAN_TOKEN").or(() -> variables.apply("DIGITALOCEAN_ACCESS_TOKEN"));
    }

    private static void requireSpacesKey(boolean isGiven, String field, String variable, ModuleContext context) {
        if (!isGiven && context.variable(variable).isEmpty()) {
            throw new ModuleException(
                    "providerConfig." + field,
                    "Spaces needs a key of its own beside the API token, and " + variable + " is not set",
                    "Export " + SPACES_ID + " and " + SPACES_SECRET
                            + " for a key with full access, or set providerConfig.spacesAccessId and spacesSecretKey.");
        }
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
