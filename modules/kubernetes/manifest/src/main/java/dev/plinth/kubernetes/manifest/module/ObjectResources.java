package dev.plinth.kubernetes.manifest.module;

import com.pulumi.core.Alias;
import com.pulumi.core.Output;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.Resource;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import dev.plinth.kubernetes.common.Site;
import dev.plinth.kubernetes.manifest.KubernetesManifestSpec;
import dev.plinth.kubernetes.manifest.Locals;
import dev.plinth.runtime.Inputs;
import dev.plinth.runtime.ModuleContext;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Registers each object as a resource of its own. */
final class ObjectResources {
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

    private final ModuleContext context;
    private final Inventory inventory;
    private final Site site;
    private final Locals locals;
    private final SortedMap<String, KubernetesObject> objects;
    private final ObjectTypes types;

    ObjectResources(ModuleContext context, Site site, Locals locals, Inventory inventory) {
        this.context = context;
        this.inventory = inventory;
        this.site = site;
        this.locals = locals;
        this.objects = inventory.objects();
        this.types = new ObjectTypes(objects.values());
    }

    void register() {
        Map<ObjectTypes.Stage, Map<String, KubernetesObject>> stages = new EnumMap<>(ObjectTypes.Stage.class);
        objects.forEach((id, object) -> stages.computeIfAbsent(types.stageOf(object), stage -> new TreeMap<>())
                .put(id, object));
        Resource[] earlier = {};
        for (Map<String, KubernetesObject> stage : stages.values()) {
            Resource[] after = earlier;
            earlier = stage.entrySet().stream()
                    .map(entry -> register(entry.getKey(), entry.getValue(), after))
                    .toArray(Resource[]::new);
        }
    }

    /** Shows, in a plan or the sandbox, where objects would come from and which secrets still wait for theirs. */
    void registerStandIn(KubernetesManifestSpec.Download download) {
        Map<String, Output<String>> waiting = new TreeMap<>();
        locals.spec().getSecretValuesMap().forEach((key, value) -> {
            if (objects.values().stream()
                    .noneMatch(object -> object.isSecret() && key.startsWith(object.name() + "/"))) {
                waiting.put(key, locals.resolve(value));
            }
        });
        Map<String, @Nullable Object> inputs = Values.toData(download);
        addMissing(inputs, "secretValues", waiting);
        var unused = new CustomResource(
                "kubernetes:plinth.dev/v1:NotDownloaded",
                locals.resourceName(download.getUrl().replace("::", "%3A%3A")),
                Inputs.of(inputs),
                site.options().build());
    }

    private Resource register(String id, KubernetesObject object, Resource[] after) {
        List<Output<Alias>> aliases = USUAL_VERSIONS.stream()
                .filter(version -> !object.group().isEmpty() && !version.equals(object.version()))
                .map(version ->
                        Output.of(Alias.builder().type(token(object, version)).build()))
                .toList();
        LiveObject live = new LiveObject(
                token(object, object.version()),
                locals.resourceName(id),
                Inputs.of(inputs(object)),
                site.options(after).aliases(aliases).build());
        // The provider renames keys in a CRD's schema, so those cannot be compared.
        if (context.isLive()
                && object.definedType().isEmpty()
                && object.content().containsKey("spec")) {
            live.reportDroppedFields(object, dropped -> context.say(inventory.positionOf(object) + ": " + dropped));
        }
        return live;
    }

    private static String token(KubernetesObject object, String version) {
        return "kubernetes:" + (object.group().isEmpty() ? "core" : object.group()) + "/" + version + ":"
                + object.kind();
    }

    private Map<String, @Nullable Object> inputs(KubernetesObject object) {
        Map<String, @Nullable Object> inputs = Data.mapAt(object.content());
        Map<String, @Nullable Object> metadata = Data.mapAt(inputs, "metadata");
        inputs.put("metadata", metadata);
        if (!types.isNamespaced(object)) {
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
        if (object.isSecret()) {
            addMissing(inputs, "stringData", secretValuesOf(object));
        }
        return inputs;
    }

    private Map<String, Output<String>> secretValuesOf(KubernetesObject secret) {
        String prefix = secret.name() + "/";
        Map<String, Output<String>> values = new TreeMap<>();
        locals.spec().getSecretValuesMap().forEach((key, value) -> {
            if (key.startsWith(prefix)) {
                values.put(key.substring(prefix.length()), locals.resolve(value));
            }
        });
        return values;
    }

    private static void addMissing(Map<String, @Nullable Object> holder, String key, Map<String, ?> more) {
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
