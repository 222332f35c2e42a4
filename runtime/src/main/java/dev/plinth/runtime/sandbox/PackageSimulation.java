package dev.plinth.runtime.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.collect.Lists;
import com.google.common.io.Resources;
import dev.plinth.core.api.Internal;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.outputs.Exported;
import dev.plinth.runtime.outputs.OutputTypes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of one Pulumi package: its handwritten simulations, over its schema, over the classes of its official
 * SDK. A value comes from the topmost that has one, and a resource is replaced if any of them says so.
 */
@Internal
public final class PackageSimulation implements Simulation {
    private final String name;
    private final ClassLoader loader;
    private final Optional<PackageSchema> schema;

    /** The topmost is last. */
    private final List<Simulation> handwritten;

    private PackageSimulation(
            String name, ClassLoader loader, Optional<PackageSchema> schema, List<Simulation> handwritten) {
        this.name = name;
        this.loader = loader;
        this.schema = schema;
        this.handwritten = handwritten;
    }

    /** By package: one for each that has a schema or a service there, and for each of these kinds' providers. */
    public static Map<String, PackageSimulation> in(ClassLoader modules, List<String> providers) {
        Map<String, PackageSimulation> found = new TreeMap<>();
        KeptSchemas.in(modules).forEach(schema -> add(found, of(schema, modules)));
        ServiceLoader.load(Simulation.class, modules).stream()
                // A kind's own goes over its provider's, whichever the class path has first.
                .sorted(Comparator.comparing(
                        service -> !service.type().getPackageName().endsWith(".common")))
                .forEach(service -> add(found, of(service.get(), modules)));
        for (String provider : providers) {
            if (found.keySet().stream().noneMatch(name -> wordFor(name).equals(provider))) {
                String name = sdkFact(provider, "name", modules).orElse(provider);
                add(found, new PackageSimulation(name, modules, Optional.empty(), List.of()));
            }
        }
        return found;
    }

    /** What kinds and Java packages call a Pulumi package: {@code azurenative} for {@code azure-native}. */
    public static String wordFor(String pulumiPackage) {
        return pulumiPackage.replaceAll("[-_]", "");
    }

    static PackageSimulation of(Simulation simulation, ClassLoader loader) {
        return simulation instanceof PackageSimulation layered
                ? layered
                : new PackageSimulation(simulation.pulumiPackage(), loader, Optional.empty(), List.of(simulation));
    }

    static PackageSimulation of(PackageSchema schema, ClassLoader loader) {
        return new PackageSimulation(schema.pulumiPackage(), loader, Optional.of(schema), List.of());
    }

    /** Puts it over whatever is known of its package. */
    static void add(Map<String, PackageSimulation> known, PackageSimulation added) {
        known.merge(
                added.name,
                added,
                (under, over) -> new PackageSimulation(
                        under.name,
                        under.loader,
                        Stream.concat(under.schema.stream(), over.schema.stream())
                                .reduce(PackageSchema::with),
                        Stream.concat(under.handwritten.stream(), over.handwritten.stream())
                                .toList()));
    }

    @Override
    public String pulumiPackage() {
        return name;
    }

    @Override
    public String pluginVersion() {
        return topmost(layer -> Optional.of(layer.pluginVersion()).filter(version -> !version.isEmpty()))
                .or(() -> schema.map(PackageSchema::version).filter(version -> !version.isEmpty()))
                .or(() -> sdkFact(wordFor(name), "version", loader))
                .orElse("");
    }

    /** Each input that the schema refuses, by its dotted name. */
    public Map<String, String> check(String type, Map<String, @Nullable Object> inputs) {
        return schema.map(known -> known.check(type, inputs)).orElse(Map.of());
    }

    @Override
    public boolean simulates(String type) {
        return handwritten.stream().anyMatch(layer -> layer.simulates(type))
                || schema.flatMap(known -> known.outputs(type)).isPresent();
    }

    @Override
    public boolean hasNumericId(String type) {
        return handwritten.stream().anyMatch(layer -> layer.hasNumericId(type));
    }

    @Override
    public Map<String, Object> outputs(String type, String id, Map<String, @Nullable Object> inputs) {
        Map<String, Object> written = merged(layer -> layer.outputs(type, id, inputs));
        Map<String, @Nullable Object> state = Data.mapAt(inputs);
        state.putAll(written);
        Optional<OutputTypes> declared =
                schema.flatMap(known -> known.outputs(type)).or(() -> Exported.bySdk(type, loader));
        Map<String, Object> outputs = new LinkedHashMap<>(written);
        declared.ifPresent(types -> types.complete(id, state).forEach((output, value) -> {
            if (value != null && !value.equals(state.get(output))) {
                outputs.put(output, value);
            }
        }));
        if (written.isEmpty() && !simulates(type)) {
            outputs.put(Exported.UNSIMULATED, true);
        }
        return outputs;
    }

    @Override
    public Map<String, Object> refreshed(String type, String id, Map<String, @Nullable Object> state) {
        return merged(layer -> layer.refreshed(type, id, state));
    }

    @Override
    public Optional<Map<String, Object>> invoke(String function, Map<String, @Nullable Object> arguments) {
        return topmost(layer -> layer.invoke(function, arguments));
    }

    @Override
    public List<String> replacing(
            String type, Map<String, @Nullable Object> before, Map<String, @Nullable Object> after) {
        List<String> inputs = new ArrayList<>();
        handwritten.forEach(layer -> inputs.addAll(layer.replacing(type, before, after)));
        schema.ifPresent(known -> inputs.addAll(known.replacing(type, before, after)));
        return inputs.stream().distinct().toList();
    }

    @Override
    public boolean deletesBeforeReplacing(String type, Map<String, @Nullable Object> inputs) {
        return handwritten.stream().anyMatch(layer -> layer.deletesBeforeReplacing(type, inputs));
    }

    @Override
    public Optional<String> uniqueName(String type, Map<String, @Nullable Object> inputs) {
        return topmost(layer -> layer.uniqueName(type, inputs));
    }

    @Override
    public Optional<String> owner(String type, Map<String, @Nullable Object> state) {
        return topmost(layer -> layer.owner(type, state));
    }

    private <T> Optional<T> topmost(Function<Simulation, Optional<T>> question) {
        return Lists.reverse(handwritten).stream()
                .flatMap(layer -> question.apply(layer).stream())
                .findFirst();
    }

    private Map<String, Object> merged(Function<Simulation, Map<String, Object>> question) {
        Map<String, Object> values = new LinkedHashMap<>();
        handwritten.forEach(layer -> values.putAll(question.apply(layer)));
        return values;
    }

    /** An official SDK names its plugin in a file of its jar. */
    private static Optional<String> sdkFact(String provider, String fact, ClassLoader loader) {
        URL plugin = loader.getResource("com/pulumi/" + provider + "/plugin.json");
        if (plugin == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(Data.textAt(Data.parse("plugin.json", Resources.toString(plugin, UTF_8)), fact))
                    .filter(text -> !text.isEmpty());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
