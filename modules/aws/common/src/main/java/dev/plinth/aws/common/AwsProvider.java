package dev.plinth.aws.common;

import com.pulumi.core.Output;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.ImportContext;
import dev.plinth.runtime.Inputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleLocals;
import dev.plinth.runtime.PinnedProvider;
import dev.plinth.v1.ProviderDefaults;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The official AWS plugin. Credentials stay in the environment, unless the stack input brings a key. */
public final class AwsProvider extends PinnedProvider {
    public static final String PLUGIN_VERSION = "6.83.0";

    // Not ProviderArgs: it turns assumeRole and allowedAccountIds into JSON before it sees whether they are known, so a
    // preview would sign in with the engine's placeholder for an account's id.
    private final Map<String, Object> settings;

    private AwsProvider(String name, Map<String, Object> settings) {
        super("aws", PLUGIN_VERSION, name, Inputs.of(settings));
        this.settings = settings;
    }

    /** For the spec's {@code region}, which may be empty. */
    public static AwsProvider of(ModuleContext context, ModuleLocals locals, String specRegion) {
        return of(context, locals, specRegion, "", "");
    }

    /** For a spec that may also name a profile, and the account that the credentials must belong to. */
    public static AwsProvider of(
            ModuleContext context, ModuleLocals locals, String specRegion, String specProfile, String specAccount) {
        return in(regionOf(context, locals, specRegion), context, locals, specProfile, specAccount);
    }

    /** For IAM and Route 53. They are reached in one region of each partition, so that another region in the spec replaces nothing. */
    static AwsProvider global(ModuleContext context, ModuleLocals locals, String specRegion) {
        String home = regionOf(context, locals, specRegion)
                .map(region -> Regions.home(region.name()))
                .orElse(Regions.HOME);
        return in(Optional.of(new AwsRegion(home, "the service, which is global")), context, locals, "", "");
    }

    private static Optional<AwsRegion> regionOf(ModuleContext context, ModuleLocals locals, String specRegion) {
        return AwsRegion.choose(
                specRegion, locals.manifest().providers().getAws().getRegion(), context::variable);
    }

    private static AwsProvider in(
            Optional<AwsRegion> region,
            ModuleContext context,
            ModuleLocals locals,
            String specProfile,
            String specAccount) {
        ProviderDefaults.Aws defaults = locals.manifest().providers().getAws();
        ProviderConfig config = locals.providerConfig(ProviderConfig.getDefaultInstance());
        if (context.isLive()) {
            AwsRegion chosen = region.orElseThrow(AwsRegion::missing);
            context.say("AWS region: " + chosen.name() + ", from " + chosen.origin() + ".");
        }
        String profile = specProfile.isEmpty() ? defaults.getProfile() : specProfile;
        String account = Stream.of(specAccount, config.getAccountId(), defaults.getAccountId())
                .filter(given -> !given.isEmpty())
                .findFirst()
                .orElse("");
        // Its settings come from the spec, so no name would suit it for all modules. Each has its own.
        return context.provider(
                AwsProvider.class,
                List.of(locals.resourceName("aws"), region.map(AwsRegion::name), profile, account, config),
                () -> {
                    // The defaults of the SDK's ProviderArgs.
                    Map<String, Object> settings =
                            new TreeMap<>(Map.of("skipCredentialsValidation", "false", "skipRegionValidation", "true"));
                    // With the region in state, a destroy goes there whatever the variables say by then.
                    region.ifPresent(chosen -> settings.put("region", chosen.name()));
                    if (!account.isEmpty()) {
                        settings.put("allowedAccountIds", only(account));
                    }
                    settings.putAll(credentials(locals, config, profile));
                    return new AwsProvider(locals.resourceName("aws"), settings);
                });
    }

    String region() {
        return String.valueOf(settings.getOrDefault("region", ""));
    }

    /** The settings with which an importer reads, in the region that this field or the variables name. */
    public static Map<String, String> settingsFor(ImportContext context, String regionField) throws IOException {
        AwsRegion region = AwsRegion.choose(context.given(regionField).orElse(""), "", context::variable)
                .orElseThrow(() -> new IOException(
                        "there is no AWS region. Pass --set " + regionField + "=REGION, or export AWS_REGION"));
        return Map.of("version", PLUGIN_VERSION, "region", region.name(), "skipRegionValidation", "true");
    }

    /**
     * A provider that signs in as this one does and then assumes a role, and that refuses any account but the role's.
     * While the account's id is unknown so are its settings, and the engine leaves it unconfigured.
     */
    public AwsProvider assuming(String name, String partition, Output<String> account, String role) {
        Map<String, Object> assumed = new TreeMap<>(settings);
        assumed.put("allowedAccountIds", account.applyValue(AwsProvider::only));
        assumed.put(
                "assumeRole",
                account.applyValue(id -> Json.compact(Json.object(
                        "roleArn", "arn:" + partition + ":iam::" + id + ":role/" + role, "sessionName", "plinth"))));
        return new AwsProvider(name, assumed);
    }

    private static Map<String, Object> credentials(ModuleLocals locals, ProviderConfig config, String profile) {
        if (!config.hasAccessKeyId()) {
            return profile.isEmpty() ? Map.of() : Map.of("profile", profile);
        }
        Map<String, Object> key = new TreeMap<>();
        key.put("accessKey", locals.resolve(config.getAccessKeyId()));
        key.put("secretKey", locals.resolve(config.getSecretAccessKey()));
        if (config.hasSessionToken()) {
            key.put("token", locals.resolve(config.getSessionToken()));
        }
        return key;
    }

    private static String only(String account) {
        return Json.compact(List.of(account));
    }
}
