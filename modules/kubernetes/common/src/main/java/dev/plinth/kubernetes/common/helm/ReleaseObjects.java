package dev.plinth.kubernetes.common.helm;

import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.kubernetes.common.ObjectRules;
import dev.plinth.kubernetes.common.objects.KubernetesObject;
import dev.plinth.kubernetes.common.release.DataEdits;
import dev.plinth.runtime.plan.PropertyChanges;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The objects of a release, each with its namespace, by what tells it from every other. Helm runs hooks but does not keep them up, so of those only the volume claims are here. */
record ReleaseObjects(Map<String, KubernetesObject> byId) {
    static final ReleaseObjects NONE = new ReleaseObjects(Map.of());

    static ReleaseObjects of(List<?> contents, String namespace) {
        return of(contents, namespace, false);
    }

    /** Hooks for different events may share a name, with each other or with an object that stays. */
    static ReleaseObjects withHooks(List<?> contents, String namespace) {
        return of(contents, namespace, true);
    }

    private static ReleaseObjects of(List<?> contents, String namespace, boolean hooks) {
        Map<String, KubernetesObject> objects = new LinkedHashMap<>();
        for (Object content : contents) {
            if (Data.textAt(content, "kind").endsWith("List") && Data.at(content, "items") instanceof List<?> items) {
                objects.putAll(of(items, namespace, hooks).byId);
            } else if (hooks
                    || hookOf(content).isEmpty()
                    || Data.textAt(content, "kind").equals("PersistentVolumeClaim")) {
                KubernetesObject object = inNamespace(content, namespace);
                objects.put(object.id(namespace) + (hooks ? " " + hookOf(content) : ""), object);
            }
        }
        return new ReleaseObjects(objects);
    }

    /** The events that it is a hook for. */
    static String hookOf(@Nullable Object content) {
        return Data.textAt(PropertyChanges.revealed(Data.at(content, "metadata", "annotations")), "helm.sh/hook");
    }

    static KubernetesObject inNamespace(@Nullable Object content, String namespace) {
        Map<String, @Nullable Object> object =
                Data.textAt(content, "metadata", "namespace").isEmpty()
                        ? DataEdits.with(content, namespace, "metadata", "namespace")
                        : Data.mapAt(content);
        return new KubernetesObject(object, Span.ofFile(""));
    }

    Optional<KubernetesObject> find(String id) {
        return Optional.ofNullable(byId.get(id));
    }

    boolean has(String id) {
        return byId.containsKey(id);
    }

    boolean mayHoldData() {
        return byId.values().stream().anyMatch(object -> ObjectRules.mayHoldData(object.type()));
    }
}
