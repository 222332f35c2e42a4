package dev.plinth.kubernetes.common.helm;

import dev.plinth.core.api.Internal;
import dev.plinth.kubernetes.common.ApiServer;
import dev.plinth.runtime.plan.PropertyChange;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.provider.Contents;
import dev.plinth.runtime.provider.Inside;
import dev.plinth.runtime.provider.ObjectChange;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Sees into Helm releases. */
@Internal
public final class HelmContents implements Contents {
    public static final String TYPE = "kubernetes:helm.sh/v3:Release";

    @Override
    public String type() {
        return TYPE;
    }

    @Override
    public StoredResource asAdopted(Holder holder, Map<String, @Nullable Object> checked) throws IOException {
        return AdoptedRelease.of(holder, checked);
    }

    @Override
    public Inside compare(Holder holder, List<PropertyChange> properties) {
        if (!properties.isEmpty() && worthShowing(holder, properties).isEmpty()) {
            return Inside.of(Inside.Sight.RESTATED);
        }
        return isKnown(holder) ? new ReleaseComparison(holder).run() : Inside.of(Inside.Sight.NOT_YET);
    }

    /** A local chart's path only says where the provider found it. Its digest says what it is. */
    @Override
    public List<PropertyChange> worthShowing(Holder holder, List<PropertyChange> properties) {
        boolean local = holder.stored().map(StoredResource::inputs).stream()
                        .allMatch(inputs -> new ReleaseInputs(inputs).digest().isPresent())
                && new ReleaseInputs(holder.wanted().inputs()).digest().isPresent();
        return properties.stream()
                .filter(change -> !(local && change.path().equals("chart")) && !change.touches("resourceNames"))
                .toList();
    }

    @Override
    public List<ObjectChange> findDrift(Holder holder) throws IOException {
        if (new ChartContent(holder).isSandbox()
                || PropertyChanges.holdsUnknown(holder.wanted().provider())) {
            return List.of();
        }
        try (ApiServer cluster = new ApiServer(holder.wanted().provider(), holder.environment())) {
            return new Drift(cluster, deployed(holder)).find();
        }
    }

    @Override
    public void repair(Holder holder, List<ObjectChange> drifted) throws IOException {
        try (ApiServer cluster = new ApiServer(holder.wanted().provider(), holder.environment())) {
            new Drift(cluster, deployed(holder)).repair(drifted);
        }
    }

    @Override
    public Watch watch(Holder holder) {
        return new ReadinessWatch(holder);
    }

    @Override
    public List<RegisteredResource> objects(Holder holder) throws IOException {
        return ReleaseListing.rendered(holder);
    }

    @Override
    public Optional<List<RegisteredResource>> namesIn(StoredResource resource) {
        return ReleaseListing.named(resource);
    }

    private static ReleaseInputs deployed(Holder holder) {
        return new ReleaseInputs(holder.stored().orElseThrow().inputs());
    }

    private static boolean isKnown(Holder holder) {
        return !PropertyChanges.holdsUnknown(holder.wanted().inputs())
                && !PropertyChanges.holdsUnknown(holder.wanted().provider());
    }
}
