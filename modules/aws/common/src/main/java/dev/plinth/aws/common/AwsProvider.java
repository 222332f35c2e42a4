package dev.plinth.aws.common;

import com.pulumi.aws.ProviderArgs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleLocals;
import dev.plinth.runtime.PinnedProvider;
import dev.plinth.v1.ProviderDefaults;
import java.util.List;
import java.util.Optional;

/** The official AWS plugin. Credentials stay in the environment, so none reach the state. */
public final class AwsProvider extends PinnedProvider {
    public static final String PLUGIN_VERSION = "6.83.0";

    private AwsProvider(String name, ProviderArgs args) {
        super("aws", PLUGIN_VERSION, name, args);
    }

    /** For the spec's {@code region}, which may be empty. */
    public static AwsProvider of(ModuleContext context, ModuleLocals locals, String specRegion) {
        ProviderDefaults.Aws defaults = locals.manifest().providers().getAws();
        Optional<AwsRegion> region = AwsRegion.choose(specRegion, defaults.getRegion(), context::variable);
        if (context.isLive()) {
            AwsRegion chosen = region.orElseThrow(AwsRegion::missing);
            context.say("AWS region: " + chosen.name() + ", from " + chosen.origin() + ".");
        }
        return context.provider(AwsProvider.class, List.of(region.map(AwsRegion::name), defaults.getProfile()), () -> {
            ProviderArgs.Builder args = ProviderArgs.builder();
            // With the region in state, a destroy goes there whatever the variables say by then.
            region.ifPresent(chosen -> args.region(chosen.name()));
            if (!defaults.getProfile().isEmpty()) {
                args.profile(defaults.getProfile());
            }
            return new AwsProvider(locals.resourceName("aws"), args.build());
        });
    }
}
