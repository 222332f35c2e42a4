package dev.plinth.kubernetes.common;

import dev.plinth.core.manifest.Findings;
import dev.plinth.core.version.ChosenRelease;
import dev.plinth.core.version.Publisher;
import dev.plinth.runtime.ModuleContext;
import dev.plinth.runtime.ModuleException;
import dev.plinth.runtime.ModuleLocals;
import java.net.URI;

/**
 * A Helm chart in a repository.
 *
 * @param repository an http, https or oci address
 */
public record Chart(String repository, String name, String version) implements ChartSource {
    /** Helm keeps part of a release's name for the names of its objects. */
    private static final int LONGEST_RELEASE_NAME = 53;

    /** The chart of the kind's version. A live run first checks it against the lock, and against offline mode. */
    public static Chart of(ModuleContext context, ModuleLocals locals) {
        ChosenRelease release = locals.release();
        Publisher publisher = release.publisher();
        Offline.check(context, publisher.sourcePath(), URI.create(publisher.source()));
        if (context.isLive()) {
            ModuleException.fetching(publisher.sourcePath(), () -> release.verifyChart(context.web()));
        }
        return new Chart(publisher.source(), publisher.publication().getChart(), release.tag());
    }

    /** For a kind's checks, where the release is named after the manifest. */
    public static void checkReleaseName(Findings findings) {
        if (findings.manifest().name().length() > LONGEST_RELEASE_NAME) {
            findings.error(
                    "metadata.name",
                    "a Helm release's name can have at most " + LONGEST_RELEASE_NAME + " characters",
                    "Shorten it.");
        }
    }

    boolean isOci() {
        return repository.startsWith("oci://");
    }
}
