package dev.plinth.kubernetes.helmrelease.module;

import dev.plinth.core.syntax.Json;
import dev.plinth.kubernetes.common.helm.InstalledRelease;
import dev.plinth.runtime.ImportContext;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes the spec of a release that Helm has installed, from its id {@code NAMESPACE/NAME}. */
public final class Importer {
    private Importer() {}

    public static Map<String, @Nullable Object> read(ImportContext context) throws IOException {
        InstalledRelease release = InstalledRelease.read(context);
        String[] id = context.id().split("/", -1);
        context.name(id[1]);
        Map<String, @Nullable Object> spec = Json.object("namespace", id[0], "releaseName", id[1]);
        if (context.given("path").isEmpty()) {
            spec.putAll(Json.object("repo", "<repository-url>", "name", release.chart(), "version", release.version()));
            if (context.given("repo").isEmpty()) {
                context.note(
                        "Helm does not record where a chart came from. Fill in repo, or import with --set repo=URL or --set path=FOLDER.");
            }
        }
        ImportedValues values = new ImportedValues(context, id[1], release.values());
        spec.putAll(ImportContext.withoutDefaults("values", values.plain(), "secretValues", values.secrets()));
        return spec;
    }
}
