package dev.plinth.kubernetes.common.helm;

import com.google.common.collect.Maps;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.input.FileTree;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.kubernetes.common.ApiServer;
import dev.plinth.kubernetes.common.KubernetesProvider;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.plan.SecretMarks;
import dev.plinth.runtime.provider.Contents;
import dev.plinth.runtime.provider.Inside;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers both sides of one release's change, and compares them. What it cannot see, it says. */
final class ReleaseComparison {
    private record Control(ReleaseInputs inputs, Optional<FileTree> chart, boolean exact) {}

    /** Names no cluster, so that the sandbox reads no kubeconfig. */
    private static final Map<String, @Nullable Object> NO_CLUSTER =
            Json.object("kubeconfig", "{\"apiVersion\": \"v1\", \"kind\": \"Config\"}");

    private final Contents.Holder holder;
    private final ChartContent charts;
    private final ReleaseInputs wanted;
    private final Optional<ReleaseInputs> stored;
    private Optional<ReleaseRecord> record = Optional.empty();
    private Optional<ReleaseObjects> has = Optional.empty();

    ReleaseComparison(Contents.Holder holder) {
        this.holder = holder;
        this.charts = new ChartContent(holder);
        this.wanted = new ReleaseInputs(holder.wanted().inputs()).withoutNulls();
        this.stored = holder.stored().map(resource -> new ReleaseInputs(resource.inputs()));
    }

    Inside run() {
        try {
            if (stored.isPresent() && !charts.isSandbox()) {
                readRecord(stored.get());
            }
            Optional<FileTree> chart = charts.wanted(wanted);
            // A kind's checks have looked at a local chart already.
            if (chart.isPresent() && Data.at(holder.findings().manifest().toData(), "spec", "path") == null) {
                UnusedValues.report(chart.get(), holder.findings());
            }
            Upgrade upgrade = holder.plugins().with(rendererOf(holder), plugin -> render(plugin, chart));
            upgrade.unforeseeable()
                    .forEach(object -> warn(
                            "the release has the " + object
                                    + ", which its chart makes only in a cluster, so whether it stays cannot be told",
                            "The chart may use lookup, or give it a random name. Check that the upgrade keeps it."));
            return new Inside(Inside.Sight.COMPARED, upgrade.changes());
        } catch (IOException e) {
            return unseen(e);
        }
    }

    /** The inputs of the provider that renders a chart. */
    static Map<String, @Nullable Object> rendererOf(Contents.Holder holder) {
        Map<String, @Nullable Object> provider = Data.mapAt(
                new ChartContent(holder).isSandbox()
                        ? NO_CLUSTER
                        : holder.wanted().provider());
        provider.put("version", KubernetesProvider.PLUGIN_VERSION);
        return provider;
    }

    private void readRecord(ReleaseInputs deployed) throws IOException {
        try (ApiServer cluster = new ApiServer(holder.wanted().provider(), holder.environment())) {
            record = ReleaseRecord.current(cluster, deployed);
        }
        if (record.isPresent()) {
            has = Optional.of(withSecretsHidden(record.get().objects(), deployed));
        }
    }

    /** Helm's record does not show which of its texts come from secrets. */
    private static ReleaseObjects withSecretsHidden(ReleaseObjects objects, ReleaseInputs deployed) {
        return !PropertyChanges.holdsSecret(deployed.values())
                ? objects
                : new ReleaseObjects(new LinkedHashMap<>(Maps.transformValues(
                        objects.byId(),
                        object -> Rendering.withIdentityOf(object, Taint.hideTexts(object.content()), false))));
    }

    private Upgrade render(Contents.Plugin plugin, Optional<FileTree> chart) throws IOException {
        Path folder = Files.createTempDirectory("plinth-");
        try {
            if (stored.isEmpty()) {
                return new Upgrade(
                        ReleaseObjects.NONE,
                        Optional.empty(),
                        false,
                        new Rendering(plugin, wanted, chart, folder.resolve("new")).marked());
            }
            // The first rendering of each comes before the second of either, so that a clock's tick shows as chance.
            Rendering next = new Rendering(plugin, wanted, chart, folder.resolve("new"));
            try {
                Control control = control(stored.get());
                ReleaseObjects before =
                        new Rendering(plugin, control.inputs(), control.chart(), folder.resolve("old")).marked();
                has = has.or(() -> Optional.of(before));
                return new Upgrade(has.orElseThrow(), Optional.of(before), control.exact(), next.marked());
            } catch (IOException noControl) {
                return new Upgrade(has.orElseThrow(() -> noControl), Optional.empty(), false, next.marked());
            }
        } finally {
            MoreFiles.deleteRecursively(folder, RecursiveDeleteOption.ALLOW_INSECURE);
        }
    }

    /** Helm's record counts for more than the stack's state, which a failed upgrade or a person may have left behind. */
    private Control control(ReleaseInputs deployed) throws IOException {
        ReleaseInputs inputs = deployed.repository().equals(wanted.repository())
                ? deployed.with("repositoryOpts", wanted.data().get("repositoryOpts"))
                : deployed;
        if (record.isEmpty()) {
            return new Control(inputs, charts.deployed(inputs, wanted), true);
        }
        ReleaseRecord helm = record.get();
        Object values = helm.values();
        for (ReleaseInputs marked : List.of(deployed, wanted)) {
            values = SecretMarks.like(values, marked.values());
        }
        inputs = inputs.with("values", values);
        if (helm.chart().isPresent()) {
            return new Control(inputs, helm.chart(), true);
        }
        inputs = inputs.with("version", helm.chartVersion());
        return new Control(
                inputs,
                charts.deployed(inputs, wanted),
                inputs.digest().isEmpty() && inputs.chartName().equals(helm.chartName()));
    }

    private Inside unseen(IOException cause) {
        if (stored.isPresent() || !charts.isSandbox()) {
            warn(
                    "the objects of the release " + wanted.name() + " cannot be compared: "
                            + withoutSecrets(
                                    String.valueOf(cause.getMessage()),
                                    Stream.concat(Stream.of(wanted), stored.stream())),
                    "Helm deletes whatever the chart no longer renders.");
        }
        boolean atStake =
                stored.isPresent() && has.map(ReleaseObjects::mayHoldData).orElse(!charts.isSandbox());
        return Inside.of(atStake ? Inside.Sight.UNSEEN_WITH_DATA : Inside.Sight.UNSEEN);
    }

    /** A template's error may quote a value. */
    static String withoutSecrets(String message, Stream<ReleaseInputs> releases) {
        List<String> secrets = new ArrayList<>();
        releases.forEach(inputs -> Taint.forEachSecret(inputs.data(), secrets::add));
        return Secrets.scrub(
                message.replaceAll(
                        "(?s).*failed to (create chart from template|generate YAML for specified Helm chart): ", ""),
                secrets);
    }

    private void warn(String message, String hint) {
        holder.findings()
                .problems()
                .warning(Code.UNSEEN_CHANGE, holder.findings().manifest().spanOf(Manifest.NAME), "", message, hint);
    }
}
