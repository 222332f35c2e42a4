package dev.plinth.kubernetes.common.helm;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.core.project.Change;
import dev.plinth.core.syntax.Data;
import dev.plinth.kubernetes.common.ApiServer;
import dev.plinth.kubernetes.common.ObjectRules;
import dev.plinth.kubernetes.common.objects.KubernetesObject;
import dev.plinth.kubernetes.common.objects.ObjectChanges;
import dev.plinth.kubernetes.common.release.DataEdits;
import dev.plinth.runtime.plan.PropertyChange;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.provider.ObjectChange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Compares a release's objects, as Helm has recorded them, with those in the cluster, and puts them back. Only what the
 * chart sets counts. Helm's own upgrade would not do: it leaves an edited custom resource as it is.
 */
record Drift(ApiServer cluster, ReleaseInputs release) {
    private static final String STRATEGIC = "application/strategic-merge-patch+json";
    private static final int UNSUPPORTED_MEDIA = 415;
    private static final int INVALID = 422;

    /** A controller or a hook fills these in after the install. */
    private static final Set<String> INJECTED = Set.of("caBundle", "failurePolicy");

    List<ObjectChange> find() throws IOException {
        ReleaseObjects objects = recorded();
        List<ObjectChange> found = new ArrayList<>();
        for (KubernetesObject object : objects.byId().values()) {
            Optional<Map<String, @Nullable Object>> live = read(cluster, object);
            // A job may be cleared away once it has run.
            if (live.isEmpty() && !object.type().matches("Job\\.batch|Pod")) {
                found.add(drifted(Change.Action.CREATE, object, List.of()));
            }
            List<PropertyChange> edits =
                    live.isEmpty() ? List.of() : edits(object, patchOf(object, objects), live.get());
            if (!edits.isEmpty()) {
                found.add(drifted(Change.Action.UPDATE, object, edits)
                        .losing(ObjectRules.lossInPlace(object.type(), live.orElseThrow(), edits)));
            }
        }
        return found;
    }

    void repair(List<ObjectChange> approved) throws IOException {
        ReleaseObjects objects = recorded();
        for (KubernetesObject object : objects.byId().values()) {
            if (approved.stream().anyMatch(drifted(Change.Action.UPDATE, object, List.of())::isOfSameObject)) {
                ApiServer.Reply reply = read(cluster, object).isPresent()
                        ? patch(object, patchOf(object, objects), "")
                        : cluster.send("POST", collection(object), "application/json", owned(object));
                if (!reply.isOk()) {
                    // The server's message may quote the object.
                    throw new IOException("the cluster refused the " + object + " with status " + reply.status() + ", "
                            + Data.textAt(reply.body(), "reason")
                            + Data.listAt(reply.body(), "details", "causes").stream()
                                    .map(cause -> ", at " + Data.textAt(cause, "field"))
                                    .collect(Collectors.joining()));
                }
            }
        }
    }

    /** Nothing if it is gone. */
    static Optional<Map<String, @Nullable Object>> read(ApiServer cluster, KubernetesObject object) throws IOException {
        return cluster.find(
                Data.textAt(object.content(), "apiVersion"), object.kind(), object.namespace(), object.name());
    }

    private ReleaseObjects recorded() throws IOException {
        Optional<ReleaseRecord> record = ReleaseRecord.current(cluster, release);
        return record.isEmpty() ? ReleaseObjects.NONE : record.get().objects();
    }

    /** The server has the last word, in a dry run, since it fills in defaults and rewrites amounts. It is asked only where something looks different. */
    private List<PropertyChange> edits(
            KubernetesObject object, Map<String, @Nullable Object> patch, Map<String, @Nullable Object> live)
            throws IOException {
        List<PropertyChange> apparent = between(object, limitedTo(live, patch), patch);
        if (apparent.isEmpty()) {
            return apparent;
        }
        ApiServer.Reply dryRun = patch(object, patch, "?dryRun=All");
        return dryRun.isOk() ? between(object, live, dryRun.body()) : apparent;
    }

    private List<PropertyChange> between(KubernetesObject object, @Nullable Object live, Object wanted) {
        Function<@Nullable Object, Map<String, @Nullable Object>> comparable =
                content -> ObjectChanges.comparable(Rendering.withIdentityOf(
                        object,
                        PropertyChanges.holdsSecret(release.values()) ? Taint.hideTexts(content) : content,
                        false));
        return PropertyChanges.between(comparable.apply(live), comparable.apply(wanted));
    }

    private ApiServer.Reply patch(KubernetesObject object, Object patch, String query) throws IOException {
        String path = collection(object) + "/" + ApiServer.step(object.name()) + query;
        ApiServer.Reply reply = cluster.send("PATCH", path, STRATEGIC, patch);
        // A list that is merged by a key fails where that key was edited, as a port's number is. The plain patch
        // replaces lists.
        return reply.status() == UNSUPPORTED_MEDIA || reply.status() == INVALID
                ? cluster.send("PATCH", path, "application/merge-patch+json", patch)
                : reply;
    }

    private String collection(KubernetesObject object) throws IOException {
        return cluster.collection(Data.textAt(object.content(), "apiVersion"), object.kind(), object.namespace())
                .orElseThrow(() -> new IOException("the cluster no longer serves " + object.type()));
    }

    /** With the marks by which Helm knows an object as the release's. */
    private Object owned(KubernetesObject object) {
        return DataEdits.annotated(
                DataEdits.with(object.content(), "Helm", "metadata", "labels", "app.kubernetes.io/managed-by"),
                Map.of(
                        "meta.helm.sh/release-name",
                        release.name(),
                        "meta.helm.sh/release-namespace",
                        release.namespace()));
    }

    /** What the chart has a say in. */
    private static Map<String, @Nullable Object> patchOf(KubernetesObject object, ReleaseObjects all) {
        Map<String, @Nullable Object> patch = Data.mapAt(stated(object.content(), false));
        Map<String, @Nullable Object> metadata = Data.mapAt(patch, "metadata");
        metadata.keySet().retainAll(Set.of("labels", "annotations"));
        Map<String, @Nullable Object> labels = Data.mapAt(metadata, "labels");
        // Helm overwrites it.
        labels.remove("app.kubernetes.io/managed-by");
        metadata.put("labels", labels.isEmpty() ? null : labels);
        metadata.values().removeIf(Objects::isNull);
        patch.put("metadata", metadata);
        patch.remove("status");
        if (object.isSecret()) {
            Map<String, @Nullable Object> data = Data.mapAt(patch, "data");
            Data.mapAt(patch.remove("stringData"))
                    .forEach((key, text) -> data.put(
                            key,
                            Base64.getEncoder()
                                    .encodeToString(String.valueOf(text).getBytes(UTF_8))));
            patch.put("data", data);
        }
        if (all.byId().values().stream()
                        .anyMatch(other -> Data.textAt(other.content(), "spec", "scaleTargetRef", "name")
                                .equals(object.name()))
                && patch.get("spec") instanceof Map) {
            return DataEdits.with(patch, null, "spec", "replicas");
        }
        return patch;
    }

    /** A chart leaves a field empty for others to fill. In a list's item it may mean something, as in {@code emptyDir: {}}. */
    private static @Nullable Object stated(@Nullable Object value, boolean inList) {
        if (value instanceof List<?> items) {
            return items.stream().map(item -> stated(item, true)).toList();
        }
        if (!(value instanceof Map)) {
            return value;
        }
        Map<String, @Nullable Object> object = Data.mapAt(value);
        object.replaceAll((key, inner) -> stated(inner, inList));
        object.keySet().removeAll(INJECTED);
        object.values()
                .removeIf(inner -> inner == null
                        || (!inList && List.of("", List.of(), Map.of()).contains(inner)));
        return object;
    }

    private static @Nullable Object limitedTo(@Nullable Object live, @Nullable Object patch) {
        if (live instanceof List<?> items) {
            return IntStream.range(0, items.size())
                    .mapToObj(i -> limitedTo(items.get(i), Data.at(patch, i)))
                    .toList();
        }
        if (!(live instanceof Map && patch instanceof Map<?, ?> wanted)) {
            return live;
        }
        Map<String, @Nullable Object> object = Data.mapAt(live);
        object.keySet().retainAll(wanted.keySet());
        object.replaceAll((key, value) -> limitedTo(value, wanted.get(key)));
        return object;
    }

    private static ObjectChange drifted(Change.Action action, KubernetesObject object, List<PropertyChange> edits) {
        ObjectChange plain = ObjectChanges.of(action, object, edits, false);
        return new ObjectChange(
                action, plain.apiVersion(), plain.kind(), plain.namespace(), plain.name(), edits, false, true);
    }
}
