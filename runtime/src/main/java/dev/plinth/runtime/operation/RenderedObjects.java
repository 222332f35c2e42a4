package dev.plinth.runtime.operation;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.Snapshot;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.runtime.engine.PulumiCli;
import dev.plinth.runtime.provider.Contents;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.RegisteredResource;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The objects that resources would hold. Each set of inputs is rendered once. */
public final class RenderedObjects {
    private final Providers providers;
    private final PulumiCli pulumi;
    private final Map<Object, List<RegisteredResource>> known = new ConcurrentHashMap<>();

    public RenderedObjects(Providers providers, PulumiCli pulumi) {
        this.providers = providers;
        this.pulumi = pulumi;
    }

    public List<RegisteredResource> of(RegisteredResource resource, Manifest manifest, Snapshot files)
            throws IOException {
        Object key = List.of(manifest.env(), manifest.id(), resource.type(), resource.name(), resource.inputs());
        List<RegisteredResource> objects = known.get(key);
        if (objects == null) {
            objects = providers
                    .contentsOf(resource.type())
                    .orElseThrow()
                    .objects(new Contents.Holder(
                            Optional.empty(),
                            resource,
                            pulumi.environment(),
                            files,
                            new Findings(manifest, new Diagnostics()),
                            new RealPlugins(pulumi, resource.pulumiPackage())));
            known.put(key, objects);
        }
        return objects;
    }
}
