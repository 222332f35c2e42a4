package dev.plinth.kubernetes.common.objects;

import com.pulumi.core.Alias;
import com.pulumi.core.Output;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.Resource;
import dev.plinth.core.syntax.Data;
import dev.plinth.kubernetes.common.Site;
import dev.plinth.runtime.Inputs;
import dev.plinth.runtime.ModuleLocals;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Registers each object as a resource of its own. */
public final class ObjectResources {
    /** A version is part of a resource's type. With these as aliases, a move to another version is an update. */
    private static final List<String> USUAL_VERSIONS = List.of(
            "v1alpha1",
            "v1alpha2",
            "v1alpha3",
            "v1beta1",
            "v1beta2",
            "v1beta3",
            "v1",
            "v2alpha1",
            "v2beta1",
            "v2beta2",
            "v2");

    private final Site site;
    private final ModuleLocals locals;

    /** Registers one object, with {@link #register}, after changing its inputs or options as it needs. */
    public interface Step {
        Resource register(String id, KubernetesObject object, Map<String, @Nullable Object> inputs, Resource[] after);
    }

    public ObjectResources(Site site, ModuleLocals locals) {
        this.site = site;
        this.locals = locals;
    }

    /** Takes the step for each of the objects, which are given by id, and gives all the resources. */
    public List<Resource> inStages(Map<String, KubernetesObject> objects, Step step) {
        ObjectTypes types = new ObjectTypes(objects.values());
        Map<ObjectTypes.Stage, Map<String, KubernetesObject>> stages = new EnumMap<>(ObjectTypes.Stage.class);
        objects.forEach((id, object) -> stages.computeIfAbsent(types.stageOf(object), stage -> new TreeMap<>())
                .put(id, object));
        List<Resource> all = new ArrayList<>();
        Resource[] earlier = {};
        for (Map<String, KubernetesObject> stage : stages.values()) {
            Resource[] after = earlier;
            int first = all.size();
            stage.forEach((id, object) ->
                    all.add(step.register(id, object, inputs(object, types.isNamespaced(object)), after)));
            earlier = all.subList(first, all.size()).toArray(Resource[]::new);
        }
        return all;
    }

    public LiveObject register(
            String id,
            KubernetesObject object,
            Map<String, @Nullable Object> inputs,
            CustomResourceOptions.Builder options) {
        return create(locals.resourceName(id), object, inputs, options);
    }

    static LiveObject create(
            String logicalName,
            KubernetesObject object,
            Map<String, @Nullable Object> inputs,
            CustomResourceOptions.Builder options) {
        List<Output<Alias>> aliases = USUAL_VERSIONS.stream()
                .filter(version -> !object.group().isEmpty() && !version.equals(object.version()))
                .map(version ->
                        Output.of(Alias.builder().type(token(object, version)).build()))
                .toList();
        return new LiveObject(
                token(object, object.version()),
                logicalName,
                Inputs.of(inputs),
                options.aliases(aliases).build());
    }

    /** Shows, in a plan or the sandbox, where objects would come from. */
    public Resource registerStandIn(String role, Map<String, @Nullable Object> inputs) {
        return new CustomResource(
                "kubernetes:plinth.dev/v1:NotDownloaded",
                locals.resourceName(role.replace("::", "%3A%3A")),
                Inputs.of(inputs),
                site.options().build());
    }

    /** The object with its namespace and the manifest's labels and annotations, and with a Secret's data marked. */
    public Map<String, @Nullable Object> inputs(KubernetesObject object, boolean namespaced) {
        Map<String, @Nullable Object> inputs = Data.mapAt(object.content());
        Map<String, @Nullable Object> metadata = Data.mapAt(inputs, "metadata");
        inputs.put("metadata", metadata);
        if (!namespaced) {
            metadata.remove("namespace");
        } else if (object.namespace().isEmpty()) {
            metadata.put("namespace", site.namespace());
        }
        addMissing(metadata, "labels", locals.labels());
        addMissing(metadata, "annotations", locals.annotations());
        // Whatever its group: a mistake in apiVersion must not show the data.
        if (object.kind().equals("Secret")) {
            mask(inputs, "data");
            mask(inputs, "stringData");
        }
        return inputs;
    }

    private static String token(KubernetesObject object, String version) {
        return "kubernetes:" + (object.group().isEmpty() ? "core" : object.group()) + "/" + version + ":"
                + object.kind();
    }

    /** Adds to the map under {@code key} the entries that it lacks. */
    public static void addMissing(Map<String, @Nullable Object> holder, String key, Map<String, ?> more) {
        if (!more.isEmpty()) {
            Map<String, @Nullable Object> all = Data.mapAt(holder, key);
            more.forEach(all::putIfAbsent);
            holder.put(key, all);
        }
    }

    private static void mask(Map<String, @Nullable Object> secret, String key) {
        Map<String, @Nullable Object> values = Data.mapAt(secret, key);
        if (!values.isEmpty()) {
            values.replaceAll((name, value) -> Output.ofSecret(String.valueOf(value)));
            secret.put(key, values);
        }
    }
}
