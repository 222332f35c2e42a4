package dev.plinth.kubernetes.common.helm;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.plinth.core.input.FileTree;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.provider.Contents;
import dev.plinth.runtime.provider.ObjectChange;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists all of a release's objects, each as the resource that Pulumi would make of it. */
final class ReleaseListing {
    private ReleaseListing() {}

    /** With its hooks and its CRDs. */
    static List<RegisteredResource> rendered(Contents.Holder holder) throws IOException {
        ReleaseInputs wanted = new ReleaseInputs(holder.wanted().inputs()).withoutNulls();
        try {
            Optional<FileTree> chart = chartOf(holder, wanted);
            Path folder = Files.createTempDirectory("plinth-");
            try {
                return holder
                        .plugins()
                        .with(
                                ReleaseComparison.rendererOf(holder),
                                plugin -> Rendering.whole(plugin, wanted, chart, folder.resolve("chart")))
                        .stream()
                        .map(object -> resource(
                                Data.textAt(object.content(), "apiVersion"),
                                object.kind(),
                                // A secret one prints masked.
                                String.valueOf(Data.at(object.content(), "metadata", "name")),
                                object.content()))
                        .toList();
            } finally {
                MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
            }
        } catch (IOException e) {
            throw new IOException(
                    ReleaseComparison.withoutSecrets(String.valueOf(e.getMessage()), Stream.of(wanted)), e);
        }
    }

    /** By the provider's own list, whose keys are like {@code Deployment.apps/apps/v1} and {@code Service/v1}. */
    static Optional<List<RegisteredResource>> named(StoredResource release) {
        Object listed = release.outputs().get("resourceNames");
        if (listed == null) {
            return Optional.empty();
        }
        // A name may be made from a secret.
        boolean secret = PropertyChanges.holdsSecret(listed)
                || PropertyChanges.holdsSecret(release.inputs().get("values"));
        List<RegisteredResource> objects = new ArrayList<>();
        Data.mapAt(PropertyChanges.revealed(listed))
                .forEach((type, names) -> Data.listAt(names)
                        .forEach(name -> objects.add(resource(
                                type.substring(type.indexOf('/') + 1),
                                type.replaceFirst("[./].*", ""),
                                secret ? Plan.UNKNOWN : String.valueOf(name).replaceFirst(".*/", ""),
                                Map.of()))));
        return Optional.of(objects);
    }

    /** Under plain Pulumi, a local chart is not staged but lies where the input says. */
    private static Optional<FileTree> chartOf(Contents.Holder holder, ReleaseInputs wanted) throws IOException {
        if (wanted.digest().isEmpty() || holder.files().staged(wanted.chart()).isPresent()) {
            return new ChartContent(holder).wanted(wanted);
        }
        for (Path place : List.of(holder.findings().manifest().resolve(wanted.chart()), Path.of(wanted.chart()))) {
            Optional<FileTree> found = Files.exists(place) ? Optional.of(FileTree.read(place)) : Optional.empty();
            if (found.map(FileTree::digest).equals(wanted.digest())) {
                return found;
            }
        }
        throw new IOException("the chart's files are not as the module has read them");
    }

    private static RegisteredResource resource(
            String apiVersion, String kind, String name, Map<String, @Nullable Object> content) {
        return new RegisteredResource(
                ObjectChange.pulumiType(apiVersion, kind), kind + "/" + name, content, Map.of(), List.of(), "");
    }
}
