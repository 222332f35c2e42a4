package dev.plinth.kubernetes.common.helm;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.FileTree;
import dev.plinth.core.input.Sources;
import dev.plinth.core.manifest.Findings;
import dev.plinth.kubernetes.common.Chart;
import dev.plinth.kubernetes.common.ChartSource;
import dev.plinth.kubernetes.common.DottedKey;
import dev.plinth.kubernetes.common.HelmValues;
import dev.plinth.kubernetes.common.LocalChart;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;
import dev.plinth.runtime.ModuleLocals;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A chart and its values, such that the chart receives what it would from Helm. That may take a copy of it; see {@link ChartDefaults}. */
public record ValuedChart(ChartSource chart, HelmValues values) {
    static final String INSTEAD_OF_NULL =
            "Remove the null to keep the default, or override that with false, \"\" or [].";

    /** Gives the chart's files, which are needed only for a dotted key or a null. Nothing where no chart is downloaded, as in a plan. */
    public interface Content {
        Optional<FileTree> get() throws IOException;

        /** {@code username} is empty where the repository needs no login. */
        static Content of(ModuleContext context, Chart chart, String username, String password) {
            return () -> context.isLive()
                    ? Optional.of(context.fetch(
                            ChartContent.nameOf(chart),
                            () -> ChartContent.download(context.web(), chart, username, password)))
                    : Optional.empty();
        }
    }

    /** {@code base} has the values that the kind sets itself, which the user's override. */
    public static ValuedChart of(
            ModuleContext context,
            ModuleLocals locals,
            ChartSource chart,
            Content content,
            HelmValues base,
            GivenValues given) {
        Diagnostics problems = new Diagnostics();
        List<ValuesFile> files = ValuesFile.readAll(
                given.files(), path -> context.read(path).text(), new Findings(locals.manifest(), problems));
        ModuleException.throwFirstError(problems, "spec.valuesFiles");
        Set<String> declared = given.hasDottedKey() ? declaredKeys(context, content) : Set.of();
        HelmValues values = GivenValues.mergedOnto(base, files, locals.resolve(given.values()), declared);
        given.secrets()
                .forEach((key, secret) -> values.setSecret(DottedKey.settled(key, declared), locals.resolve(secret)));
        List<List<String>> nulls = values.nulls();
        try {
            Optional<FileTree> original = nulls.isEmpty() ? Optional.empty() : content.get();
            Optional<FileTree> copy = original.isEmpty() ? original : ChartDefaults.without(nulls, original.get());
            return new ValuedChart(
                    copy.isEmpty() ? chart : LocalChart.ofCopy(context, locals, chart, copy.get()), values);
        } catch (IOException e) {
            throw new ModuleException(
                    given.fieldOfNulls(),
                    "a null may remove a default, for which Plinth must edit a copy of the chart, and it cannot: "
                            + Sources.reason(e),
                    INSTEAD_OF_NULL,
                    e);
        }
    }

    /** The provider may get a chart that Plinth cannot, as from a registry with a login. */
    private static Set<String> declaredKeys(ModuleContext context, Content content) {
        try {
            return GivenValues.declaredBy(content.get());
        } catch (IOException e) {
            context.say("Each dotted key in values is read as a path, since the chart's own values are not at hand: "
                    + Sources.reason(e) + ".");
            return Set.of();
        }
    }
}
