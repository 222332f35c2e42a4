package dev.plinth.digitalocean.common;

import dev.plinth.digitalocean.common.sdk.Provider;
import dev.plinth.digitalocean.common.sdk.Tag;
import dev.plinth.digitalocean.common.sdk.TagArgs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleLocals;
import java.util.List;
import java.util.stream.Stream;

/** Makes the tags by which a firewall or a load balancer chooses droplets, since the API refuses one that does not exist. */
public final class Tags {
    private Tags() {}

    /** Creating a tag that exists changes nothing. Deleting one would take it off every droplet, so these are left behind. */
    public static List<Tag> ensure(ModuleContext context, ModuleLocals locals, Stream<String> names) {
        Provider provider = DigitalOcean.provider(context, locals);
        return names.distinct()
                // A cluster makes its own.
                .filter(name -> !name.startsWith("k8s:"))
                .map(name -> new Tag(
                        // Two colons would end a part of the URN, and no tag has a dot.
                        locals.resourceName("tag-" + name.replace(':', '.')),
                        TagArgs.builder().name(name).build(),
                        // The engine would refuse to let go of a protected one, and so to remove a rule.
                        context.options(provider)
                                .retainOnDelete(true)
                                .protect(false)
                                .build()))
                .toList();
    }
}
