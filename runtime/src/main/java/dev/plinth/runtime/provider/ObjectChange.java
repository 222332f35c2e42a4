package dev.plinth.runtime.provider;

import dev.plinth.core.project.Change;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.plan.PropertyChange;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What becomes of one object that a resource holds, such as one of a Helm release's.
 *
 * @param namespace empty where it has none
 * @param loses whether it is more than a setting, and would be deleted or would have to be made anew
 * @param drifted whether someone has edited or deleted it, and this puts it back
 * @param lossInPlace what an update loses although the object stays, to follow the word "would"
 */
public record ObjectChange(
        Change.Action action,
        String apiVersion,
        String kind,
        String namespace,
        String name,
        List<PropertyChange> properties,
        boolean loses,
        boolean drifted,
        Optional<String> lossInPlace) {
    public ObjectChange(
            Change.Action action,
            String apiVersion,
            String kind,
            String namespace,
            String name,
            List<PropertyChange> properties,
            boolean loses,
            boolean drifted) {
        this(action, apiVersion, kind, namespace, name, properties, loses, drifted, Optional.empty());
    }

    public ObjectChange losing(Optional<String> loss) {
        return loses || loss.isEmpty()
                ? this
                : new ObjectChange(action, apiVersion, kind, namespace, name, properties, true, drifted, loss);
    }

    /** As {@code --allow-replace} takes it. */
    public String label() {
        return kind + "/" + name;
    }

    /** The type that it would have as a resource of its own. */
    public String pulumiType() {
        return pulumiType(apiVersion, kind);
    }

    public static String pulumiType(String apiVersion, String kind) {
        return "kubernetes:" + (apiVersion.contains("/") ? "" : "core/") + apiVersion + ":" + kind;
    }

    public boolean isOfSameObject(ObjectChange other) {
        return label().equals(other.label()) && namespace.equals(other.namespace);
    }

    public Map<String, @Nullable Object> toData() {
        Map<String, @Nullable Object> data = Json.object(
                "action",
                action.toString(),
                "apiVersion",
                apiVersion,
                "kind",
                kind,
                "namespace",
                namespace,
                "name",
                name,
                "properties",
                properties.stream().map(PropertyChange::toData).toList());
        if (drifted) {
            data.put("drifted", true);
        }
        return data;
    }
}
