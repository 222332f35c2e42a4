package dev.plinth.runtime.operation;

import dev.plinth.core.api.Internal;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.engine.PulumiCli;
import dev.plinth.runtime.plan.WireFormat;
import dev.plinth.runtime.provider.StoredResource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads resources that no stack has, by their ids. It refreshes a state in which they have nothing else, which a provider takes for an
 * import. Unlike the engine's own import, that compares nothing, and goes on past one that does not exist.
 */
@Internal
public record ResourceReader(PulumiCli pulumi) {
    private static final String SCRATCH = "urn:pulumi:scratch::plinth-read::";

    /** {@code ids} are by type. Gives those that exist. */
    public List<StoredResource> read(
            String pulumiPackage, Map<String, ?> settings, Collection<Map.Entry<String, String>> ids)
            throws IOException {
        StoredResource provider = provider(pulumiPackage, settings);
        List<StoredResource> sought = new ArrayList<>();
        ids.forEach(id -> sought.add(
                entry(id.getKey(), "r" + sought.size(), id.getValue()).with("provider", provider.reference())));
        return read(List.of(provider), sought);
    }

    /** The result of one of the provider's look-ups. */
    public Map<String, @Nullable Object> call(Map<String, ?> settings, String function, Map<String, ?> arguments)
            throws IOException {
        return ProviderCalls.withPlugin(
                pulumi,
                provider(WireFormat.packageOf(function), settings),
                plugin -> plugin.call(function, Data.mapAt(arguments)));
    }

    private static StoredResource provider(String pulumiPackage, Map<String, ?> settings) {
        return entry(WireFormat.PROVIDER_TYPE + pulumiPackage, pulumiPackage, "scratch")
                .with("inputs", settings)
                .with("outputs", settings);
    }

    /** {@code around} has their providers and parents. */
    List<StoredResource> read(List<StoredResource> around, List<StoredResource> sought) throws IOException {
        List<StoredResource> blank = sought.stream()
                .map(resource -> resource.with("inputs", Map.of())
                        .with("outputs", Map.of())
                        .with("protect", false))
                .toList();
        try {
            return ScratchStack.with(
                    pulumi, Stream.concat(around.stream(), blank.stream()).toList(), line -> {}, scratch -> {
                        Outcome outcome = scratch.engine().run(List.of("refresh", "--yes", "--skip-preview"));
                        if (!outcome.succeeded()) {
                            throw new IOException(outcome.error());
                        }
                        return scratch.store().open(scratch.id()).orElseThrow().deployed();
                    });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static StoredResource entry(String type, String name, String id) {
        return new StoredResource(
                Json.object("urn", SCRATCH + type + "::" + name, "type", type, "custom", true, "id", id));
    }
}
