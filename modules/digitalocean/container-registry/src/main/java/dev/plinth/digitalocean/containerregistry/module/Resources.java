package dev.plinth.digitalocean.containerregistry.module;

import com.pulumi.core.Output;
import dev.plinth.digitalocean.common.DigitalOcean;
import dev.plinth.digitalocean.common.sdk.ContainerRegistries;
import dev.plinth.digitalocean.common.sdk.ContainerRegistriesArgs;
import dev.plinth.digitalocean.common.sdk.ContainerRegistryDockerCredentials;
import dev.plinth.digitalocean.common.sdk.ContainerRegistryDockerCredentialsArgs;
import dev.plinth.digitalocean.containerregistry.DigitalOceanContainerRegistrySpec;
import dev.plinth.digitalocean.containerregistry.Locals;
import dev.plinth.digitalocean.containerregistry.Outputs;
import dev.plinth.runtime.ModuleContext;

/** The resources of a DigitalOceanContainerRegistry. */
public final class Resources {
    private Resources() {}

    public static Outputs create(ModuleContext context, Locals locals) {
        DigitalOceanContainerRegistrySpec spec = locals.spec();
        var options = context.options(DigitalOcean.provider(context, locals)).build();
        // Despite its name, this is one registry. Unlike ContainerRegistry, it may be a team's second.
        ContainerRegistries registry = new ContainerRegistries(
                locals.resourceName("registry"),
                ContainerRegistriesArgs.builder()
                        .name(spec.getName().isEmpty() ? locals.name() : spec.getName())
                        .subscriptionTierSlug(spec.getSubscriptionTier().name())
                        .region(spec.getRegion().name())
                        .build(),
                options);
        Output<String> login = Output.of("");
        if (spec.getPullCredentials()) {
            login = new ContainerRegistryDockerCredentials(
                            locals.resourceName("pull-credentials"),
                            ContainerRegistryDockerCredentialsArgs.builder()
                                    .registryName(registry.id())
                                    .write(false)
                                    .build(),
                            options)
                    .dockerCredentials();
        }
        return Outputs.builder()
                .registryName(registry.name())
                .serverUrl(registry.endpoint())
                .region(spec.getRegion().name())
                .dockerConfigJson(login);
    }
}
