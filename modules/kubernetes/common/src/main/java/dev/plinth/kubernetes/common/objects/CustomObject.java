package dev.plinth.kubernetes.common.objects;

import com.google.protobuf.Message;
import com.pulumi.resources.CustomResourceOptions;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Json;
import dev.plinth.kubernetes.common.Cluster;
import dev.plinth.kubernetes.common.Site;
import dev.plinth.runtime.ModuleLocals;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The one object of a kind that stands for a CRD. It has the manifest's labels and annotations, and the logical name {@code object}. */
public final class CustomObject {
    private final ModuleLocals locals;
    private final Map<String, @Nullable Object> metadata;
    private final Map<String, @Nullable Object> inputs;
    private final String name;
    /** The map that holds the manifest's fields. */
    private Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    /** With an empty name, it takes the manifest's. */
    public CustomObject(ModuleLocals locals, String apiVersion, String kind, String name) {
        this.locals = locals;
        this.name = name.isEmpty() ? locals.name() : name;
        this.metadata = Json.object("name", this.name);
        this.inputs = Json.object("apiVersion", apiVersion, "kind", kind, "metadata", metadata);
        ObjectResources.addMissing(metadata, "labels", locals.labels());
        ObjectResources.addMissing(metadata, "annotations", locals.annotations());
    }

    public String name() {
        return name;
    }

    /** The message's fields become those of the object's {@code spec}. */
    public CustomObject withSpec(Message spec) {
        fields = locals.inputsOf(spec);
        inputs.put("spec", fields);
        return this;
    }

    /** The message's fields stand beside the object's {@code metadata}. */
    public CustomObject withFields(Message topLevel) {
        inputs.putAll(locals.inputsOf(topLevel));
        fields = inputs;
        return this;
    }

    /** Gives one of those fields another key in the object than it has in manifests. */
    public CustomObject renaming(String inManifests, String inObject) {
        if (fields.containsKey(inManifests)) {
            fields.put(inObject, fields.remove(inManifests));
        }
        return this;
    }

    public LiveObject createIn(Site site) {
        metadata.put("namespace", site.namespace());
        return create(site.options());
    }

    public LiveObject createIn(Cluster cluster) {
        return create(cluster.options(List.of()));
    }

    private LiveObject create(CustomResourceOptions.Builder options) {
        return ObjectResources.create(
                locals.resourceName("object"), new KubernetesObject(inputs, Span.ofFile("")), inputs, options);
    }
}
