package dev.plinth.cli;

import dev.plinth.core.diagnostic.TextReport;
import java.util.Map;
import picocli.CommandLine.Command;

/** {@code plinth validate}. */
@Command(name = "validate", description = "Check manifests and report every problem at once.")
final class ValidateCommand extends ManifestCommand {
    @Override
    Result run() {
        int valid = read().order().size();
        return new Result(
                failed() ? "" : TextReport.count(valid, "manifest") + (valid == 1 ? " is" : " are") + " valid.\n",
                Map.of(),
                true);
    }

    @Override
    boolean needsOnlyOutlines() {
        return true;
    }

    @Override
    boolean problemsAreResults() {
        return true;
    }
}
