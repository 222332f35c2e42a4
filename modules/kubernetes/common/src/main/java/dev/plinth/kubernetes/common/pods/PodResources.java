package dev.plinth.kubernetes.common.pods;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.pulumi.core.Output;
import com.pulumi.resources.CustomResource;
import com.pulumi.resources.CustomResourceOptions;
import com.pulumi.resources.Resource;
import dev.plinth.core.syntax.Json;
import dev.plinth.kubernetes.common.JobRun;
import dev.plinth.kubernetes.common.PodWait;
import dev.plinth.kubernetes.common.Site;
import dev.plinth.runtime.Inputs;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;
import dev.plinth.runtime.ModuleLocals;
import dev.plinth.runtime.provider.ObjectChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Creates what a workload's pods read, and then the workload's own objects. */
public final class PodResources {
    static final String SKIP_AWAIT = "pulumi.com/skipAwait";
    static final String CONFIG_REVISION = "plinth.dev/config-revision";
    static final String SECRETS_REVISION = "plinth.dev/secrets-revision";

    private final ModuleLocals locals;
    private final Workload workload;
    private final Site site;
    private final List<Resource> readByPods = new ArrayList<>();
    private final Map<String, Object> revisions = new TreeMap<>();

    /** Creates the service account, the ConfigMaps and the Secrets. */
    public PodResources(ModuleContext context, ModuleLocals locals, Workload workload) {
        this.locals = locals;
        this.workload = workload;
        this.site = new Site(context, locals, workload.placement());
        Map<String, String> identity =
                new TreeMap<>(workload.setup().getServiceAccount().getAnnotationsMap());
        if (workload.ownsAccount()) {
            readByPods.add(create(
                    "service-account", "v1", "ServiceAccount", workload.name(), identity, Map.of(), site.options()));
        }
        Map<String, String> files =
                ConfigContents.read(workload.setup(), path -> context.read(path).text(), (path, message, hint) -> {
                    throw new ModuleException(path, message, hint);
                });
        files.forEach((key, content) -> readByPods.add(create(
                "config-map/" + key,
                "v1",
                "ConfigMap",
                workload.configMap(key),
                Map.of(),
                Map.of("data", Map.of(key, content)),
                site.options())));
        // A cloud hands out its identity when a pod is created, so that needs a restart too.
        Map<String, @Nullable Object> config = Sparse.of(
                "files",
                files,
                "identity",
                identity,
                "restartOn",
                workload.pod().getRestartOnList());
        if (!config.isEmpty()) {
            revisions.put(
                    CONFIG_REVISION,
                    Hashing.sha256()
                            .hashString(Json.compact(config), UTF_8)
                            .toString()
                            .substring(0, 32));
        }
        PodSecrets secrets = new PodSecrets(context, locals, site, workload);
        secrets.createPullSecret().ifPresent(readByPods::add);
        secrets.createVariables().ifPresent(variables -> {
            readByPods.add(variables.secret());
            revisions.put(SECRETS_REVISION, variables.revision());
        });
    }

    public Output<String> namespace() {
        return site.namespace();
    }

    /** The template of pods that keep running, with these labels too. */
    public Map<String, @Nullable Object> template(Map<String, String> labels) {
        return new PodTemplate(workload, locals).with(labels, revisions, "");
    }

    /** What the specs of a Job and of a CronJob's jobs have in common. */
    public Map<String, @Nullable Object> jobSpec(JobRun run) {
        Map<String, @Nullable Object> spec = Sparse.of("activeDeadlineSeconds", run.getActiveDeadlineSeconds());
        spec.put("backoffLimit", run.getBackoffLimit());
        spec.put("template", new PodTemplate(workload, locals).with(Map.of(), revisions, run.getRestartPolicy()));
        return spec;
    }

    /** The annotations that tell the provider how to wait. */
    public static Map<String, String> waiting(PodWait wait) {
        if (wait.getSkipAwait()) {
            // The provider then does not wait for a deletion either, and a replacement needs the name at once.
            return Map.of(SKIP_AWAIT, "true", "pulumi.com/deletionPropagationPolicy", "background");
        }
        return wait.getTimeoutSeconds() == 0
                ? Map.of()
                : Map.of("pulumi.com/timeoutSeconds", Integer.toString(wait.getTimeoutSeconds()));
    }

    /** Options for the workload itself, which comes after what its pods read. */
    public CustomResourceOptions.Builder workloadOptions(List<Resource> after) {
        return site.options(Stream.concat(readByPods.stream(), after.stream()).toArray(Resource[]::new));
    }

    public Resource createWorkload(
            Map<String, @Nullable Object> spec,
            Map<String, String> annotations,
            CustomResourceOptions.Builder options) {
        WorkloadType type = workload.type();
        return create(
                type.role, type.apiVersion, type.kind, workload.name(), annotations, Map.of("spec", spec), options);
    }

    /** Another object with the workload's name. */
    public Resource createBeside(
            String role, String apiVersion, String kind, Map<String, @Nullable Object> spec, Resource... after) {
        return create(role, apiVersion, kind, workload.name(), Map.of(), Map.of("spec", spec), site.options(after));
    }

    Site site() {
        return site;
    }

    ModuleLocals locals() {
        return locals;
    }

    Workload workload() {
        return workload;
    }

    Resource create(
            String role,
            String apiVersion,
            String kind,
            String name,
            Map<String, String> annotations,
            Map<String, ?> fields,
            CustomResourceOptions.Builder options) {
        Map<String, String> all = new TreeMap<>(locals.annotations());
        all.putAll(annotations);
        Map<String, @Nullable Object> inputs = Json.object(
                "apiVersion", apiVersion,
                "kind", kind,
                "metadata",
                        Sparse.of(
                                "name",
                                name,
                                "namespace",
                                site.namespace(),
                                "labels",
                                locals.labels(),
                                "annotations",
                                all));
        inputs.putAll(fields);
        return new CustomResource(
                ObjectChange.pulumiType(apiVersion, kind),
                locals.resourceName(role),
                Inputs.of(inputs),
                options.build());
    }
}
