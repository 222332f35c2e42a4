package dev.plinth.kubernetes.common.helm;

import com.google.common.collect.Maps;
import dev.plinth.core.syntax.Data;
import dev.plinth.kubernetes.common.ApiServer;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.plan.SecretMarks;
import dev.plinth.runtime.provider.Contents;
import dev.plinth.runtime.provider.Inside;
import dev.plinth.runtime.provider.StoredResource;
import java.io.IOException;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A release that Helm itself installed, as a stack should hold it. Helm records neither its chart's address nor the options of the
 * command, so those are taken as wanted. Only another chart or other values then cause an upgrade, which would run hooks and may restart pods.
 */
final class AdoptedRelease {
    private AdoptedRelease() {}

    static StoredResource of(Contents.Holder holder, Map<String, @Nullable Object> checked) throws IOException {
        StoredResource found = holder.stored().orElseThrow();
        ReleaseInputs read = new ReleaseInputs(found.outputs());
        String status = Data.textAt(found.outputs(), "status", "status");
        if (!status.equals("deployed")) {
            throw new IOException("the release's last revision is " + status
                    + ", and not deployed. Finish it or roll it back with helm first");
        }
        ReleaseRecord record;
        try (ApiServer cluster = new ApiServer(holder.wanted().provider(), holder.environment())) {
            record = ReleaseRecord.current(cluster, read)
                    .orElseThrow(() -> new IOException("Helm's record of the release is not in a Secret"));
        }
        ReleaseInputs wanted = new ReleaseInputs(checked);
        Map<String, @Nullable Object> inputs = Data.mapAt(checked);
        inputs.values().removeIf(PropertyChanges::holdsUnknown);
        inputs.putAll(Map.of("name", read.name(), "namespace", read.namespace()));
        // A null takes effect through a copy of the chart, which the comparison of the objects covers.
        if (!Objects.equals(
                ReleaseInputs.withoutNulls(record.values()),
                PropertyChanges.revealed(wanted.withoutNulls().values()))) {
            inputs.put("values", SecretMarks.likeOrLikely(record.values(), wanted.values()));
        }
        if (wanted.digest().isEmpty() && !wanted.chartName().equals(record.chartName())) {
            inputs.put("chart", record.chartName());
        }
        if (!wanted.version().isEmpty()
                && !wanted.version()
                        .replaceFirst("^v", "")
                        .equals(record.chartVersion().replaceFirst("^v", ""))) {
            inputs.put("version", record.chartVersion());
        }
        if (!rendersTheSame(holder, with(found, inputs), wanted)) {
            inputs.put("description", "as installed");
        }
        return with(found, inputs);
    }

    /** Where the objects cannot be compared, a published chart's name and version are trusted. */
    private static boolean rendersTheSame(Contents.Holder holder, StoredResource candidate, ReleaseInputs wanted) {
        Inside inside = PropertyChanges.holdsUnknown(wanted.data())
                ? Inside.of(Inside.Sight.NOT_YET)
                : new ReleaseComparison(new Contents.Holder(
                                Optional.of(candidate),
                                holder.wanted(),
                                holder.environment(),
                                holder.files(),
                                holder.findings(),
                                holder.plugins()))
                        .run();
        return inside.isFullySeen()
                ? inside.objects().isEmpty()
                : wanted.digest().isEmpty();
    }

    /** The provider compares the wanted inputs with the outputs, and with the copy of the inputs among them. */
    private static StoredResource with(StoredResource found, Map<String, @Nullable Object> inputs) {
        Map<String, @Nullable Object> outputs =
                Data.mapAt(Maps.filterKeys(found.outputs(), Set.of("status", "resourceNames", "version")::contains));
        outputs.putAll(inputs);
        outputs.put("__inputs", new Plan.Hidden(inputs));
        return found.with("inputs", Data.mapAt(inputs)).with("outputs", outputs);
    }
}
