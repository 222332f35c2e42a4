package dev.plinth.kubernetes.common.helm;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.input.FileTree;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.kubernetes.common.objects.KubernetesObject;
import dev.plinth.kubernetes.common.release.DataEdits;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.provider.Contents;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Renders one chart with one set of values, through the provider. Like {@code helm template}, it looks nothing up. */
final class Rendering {
    private final Contents.Plugin plugin;
    private final ReleaseInputs inputs;
    private final Map<String, @Nullable Object> source;
    private final boolean whole;
    private final ReleaseObjects first;

    /** {@code content} is written to {@code place}. Without it, the provider downloads the chart. */
    Rendering(Contents.Plugin plugin, ReleaseInputs inputs, Optional<FileTree> content, Path place) throws IOException {
        this(plugin, inputs, content, place, false);
    }

    private Rendering(
            Contents.Plugin plugin, ReleaseInputs inputs, Optional<FileTree> content, Path place, boolean whole)
            throws IOException {
        this.whole = whole;
        this.plugin = plugin;
        this.inputs = inputs;
        if (content.isPresent()) {
            content.get().writeTo(place);
            this.source = Json.object("path", place.getParent(), "chart", place.getFileName());
        } else {
            this.source = Json.object(
                    "chart",
                    inputs.chart(),
                    "version",
                    inputs.version(),
                    "fetch_opts",
                    Json.object(
                            "repo",
                            inputs.isOci() ? "" : inputs.repository(),
                            "username",
                            inputs.username(),
                            "password",
                            inputs.password()));
        }
        this.first = render(inputs.values());
    }

    /** Every object that an install creates, hooks and CRDs too, with what may come from a secret hidden. */
    static List<KubernetesObject> whole(
            Contents.Plugin plugin, ReleaseInputs inputs, Optional<FileTree> content, Path place) throws IOException {
        Rendering rendering = new Rendering(plugin, inputs, content, place, true);
        ReleaseObjects decoyed =
                PropertyChanges.holdsSecret(inputs.values()) ? rendering.renderDecoy() : rendering.first;
        List<KubernetesObject> objects = new ArrayList<>();
        rendering.first.byId().forEach((id, object) -> {
            Object marked = decoyed.find(id)
                    .filter(any -> !object.isSecret())
                    .map(other -> Taint.markDifferences(object.content(), other.content(), Plan.Hidden::new))
                    .filter(Map.class::isInstance)
                    .filter(data -> Data.at(data, "metadata") instanceof Map)
                    .orElseGet(() -> Taint.hideTexts(object.content()));
            Map<String, @Nullable Object> shown =
                    Data.mapAt(withIdentityOf(object, marked, false).content());
            if (!decoyed.has(id)) {
                shown = DataEdits.with(shown, new Plan.Hidden(object.name()), "metadata", "name");
            }
            objects.add(new KubernetesObject(shown, object.span()));
        });
        return objects;
    }

    /** The objects, with what comes from a secret hidden and what is random marked. One with a random name is left out. */
    ReleaseObjects marked() throws IOException {
        ReleaseObjects again = render(inputs.values());
        Optional<ReleaseObjects> decoyed =
                PropertyChanges.holdsSecret(inputs.values()) ? Optional.of(renderDecoy()) : Optional.empty();
        Map<String, KubernetesObject> marked = new LinkedHashMap<>();
        first.byId()
                .forEach((id, object) -> again.find(id).ifPresent(twin -> {
                    Object steady =
                            Taint.markDifferences(object.content(), twin.content(), PropertyChanges.Varying::new);
                    Object content = decoyed.isEmpty()
                            ? steady
                            : decoyed.get()
                                    .find(id)
                                    .map(other -> Taint.markDifferences(steady, other.content(), Plan.Hidden::new))
                                    .orElseGet(() -> Taint.hideTexts(steady));
                    marked.put(
                            id,
                            withIdentityOf(
                                    object,
                                    content,
                                    decoyed.filter(other -> !other.byId().isEmpty() && !other.has(id))
                                            .isPresent()));
                }));
        return new ReleaseObjects(marked);
    }

    /** The content with the object's type and name in plain text again, unless the name comes from a secret. */
    static KubernetesObject withIdentityOf(KubernetesObject object, @Nullable Object content, boolean secretName) {
        Map<String, @Nullable Object> whole = Data.mapAt(content);
        Map<String, @Nullable Object> metadata = Data.mapAt(content, "metadata");
        metadata.putAll(
                Json.object("name", secretName ? Excerpt.MASK : object.name(), "namespace", object.namespace()));
        whole.putAll(Json.object(
                "apiVersion", object.content().get("apiVersion"), "kind", object.kind(), "metadata", metadata));
        return new KubernetesObject(whole, object.span());
    }

    /** A chart may check its secrets, and refuse the decoys. Then every text is hidden. */
    private ReleaseObjects renderDecoy() {
        try {
            return render(Taint.decoy(inputs.values()));
        } catch (IOException refused) {
            return ReleaseObjects.NONE;
        }
    }

    private ReleaseObjects render(@Nullable Object values) throws IOException {
        Map<String, @Nullable Object> options = new HashMap<>(source);
        // Helm never upgrades or deletes what a chart has in crds/.
        options.putAll(Json.object(
                "release_name",
                inputs.name(),
                "namespace",
                inputs.namespace(),
                "values",
                PropertyChanges.revealed(values),
                "skip_crd_rendering",
                !whole || Boolean.TRUE.equals(inputs.data().get("skipCrds"))));
        List<?> objects = Data.listAt(
                plugin.call("kubernetes:helm:template", Map.of("jsonOpts", Json.compact(options))), "result");
        return whole
                ? ReleaseObjects.withHooks(objects, inputs.namespace())
                : ReleaseObjects.of(objects, inputs.namespace());
    }
}
