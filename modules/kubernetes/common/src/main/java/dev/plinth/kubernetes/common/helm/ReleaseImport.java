package dev.plinth.kubernetes.common.helm;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.kubernetes.common.DottedKey;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An installed release of one chart, for the importer of a kind that has fields for some of its values. */
public final class ReleaseImport {
    private final ImportContext context;
    private final String namespace;
    private final String name;
    private final InstalledRelease release;
    private final Set<List<String>> taken = new HashSet<>();

    /** The context's id is {@code NAMESPACE/NAME}. */
    public ReleaseImport(ImportContext context, InstalledRelease release) {
        this.context = context;
        this.namespace = context.id().substring(0, context.id().indexOf('/'));
        this.name = context.id().substring(context.id().indexOf('/') + 1);
        this.release = release;
        context.name(name);
    }

    public static ReleaseImport of(ImportContext context, String chart) throws IOException {
        InstalledRelease release = InstalledRelease.read(context);
        if (!release.chart().equals(chart)) {
            throw new IOException("its chart is " + Excerpt.quote(release.chart()) + ", and not " + chart
                    + "; import it as a KubernetesHelmRelease");
        }
        return new ReleaseImport(context, release);
    }

    public String namespace() {
        return namespace;
    }

    public String name() {
        return name;
    }

    /** The fields that say where it is and what it runs. */
    public Map<String, @Nullable Object> spec() {
        return Json.object("namespace", namespace, "releaseName", name, "version", release.version());
    }

    /** The value at a key, if it was given. */
    public @Nullable Object peek(String dottedKey) {
        return Data.at(release.values(), DottedKey.steps(dottedKey).toArray());
    }

    /** Likewise, where a field of the manifest stands for it. */
    public @Nullable Object take(String dottedKey) {
        taken.add(DottedKey.steps(dottedKey));
        return peek(dottedKey);
    }

    /** Empty if it was not given. */
    public String takeText(String dottedKey) {
        Object value = take(dottedKey);
        return value == null ? "" : Data.scalarText(value);
    }

    /** As a field of the type {@code ContainerResources} has them. */
    public Map<String, @Nullable Object> takeResources(String dottedKey) {
        return ImportContext.withoutDefaults(
                "requests", takeAmounts(dottedKey + ".requests"), "limits", takeAmounts(dottedKey + ".limits"));
    }

    private Map<String, @Nullable Object> takeAmounts(String key) {
        return ImportContext.withoutDefaults("cpu", takeText(key + ".cpu"), "memory", takeText(key + ".memory"));
    }

    /** Names the keys that were not taken. Their values may be secret. */
    public void noteTheRest() {
        List<String> rest = left(List.of(), release.values()).sorted().toList();
        if (!rest.isEmpty()) {
            context.note("Adopting it drops these values of the release, unless you copy them from `helm get values`"
                    + " to values or secretValues: " + String.join(", ", rest) + ".");
        }
    }

    private Stream<String> left(List<String> path, @Nullable Object value) {
        if (taken.contains(path)) {
            return Stream.of();
        }
        if (!(value instanceof Map)) {
            return Stream.of(
                    String.join(".", path.stream().map(DottedKey::whole).toList()));
        }
        return Data.mapAt(value).entrySet().stream()
                .flatMap(entry -> left(
                        Stream.concat(path.stream(), Stream.of(entry.getKey())).toList(), entry.getValue()));
    }
}
