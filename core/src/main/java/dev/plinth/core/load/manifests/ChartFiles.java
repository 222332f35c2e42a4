package dev.plinth.core.load.manifests;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.InputFiles;
import dev.plinth.core.input.Sources;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.source.Source;
import java.util.List;
import java.util.regex.Pattern;

/** Tells a manifest from the files of the Helm chart that it lies among, which are templates and need not parse. */
public final class ChartFiles {
    private static final String TOP_LEVEL_KEY = "(?m)(?:^|^\\{\\s*|^ *\"|[{,] ?\")";
    private static final Pattern API_VERSION =
            Pattern.compile(TOP_LEVEL_KEY + "api_?[vV]ersion\"?:\\h*[\"']?([\\w./-]*)");
    private static final Pattern KIND = Pattern.compile(TOP_LEVEL_KEY + "kind\"?:\\h*[\"']?([\\w-]+)");
    private static final Pattern STACK_INPUT = Pattern.compile("(?m)^target:");

    private ChartFiles() {}

    /** One that cannot be read may be, so it is left for the reader to report. */
    public static boolean mayBeManifest(InputFiles.Found file, Kinds kinds) {
        if (!file.inChart()) {
            return true;
        }
        String text =
                Sources.read(file.path(), new Diagnostics()).map(Source::text).orElse(null);
        if (text == null) {
            return true;
        }
        List<String> versions =
                API_VERSION.matcher(text).results().map(found -> found.group(1)).toList();
        if (!versions.isEmpty()) {
            return versions.stream().anyMatch(KindChoice::isOurs);
        }
        return KIND.matcher(text)
                        .results()
                        .anyMatch(found -> !kinds.named(found.group(1)).isEmpty())
                || (STACK_INPUT.matcher(text).find() && text.contains(KindChoice.ANY_VERSION));
    }
}
