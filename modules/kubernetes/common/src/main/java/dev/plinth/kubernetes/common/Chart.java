package dev.plinth.kubernetes.common;

import dev.plinth.core.manifest.Findings;

/**
 * A Helm chart in a repository.
 *
 * @param repository an http, https or oci address
 */
public record Chart(String repository, String name, String version) implements ChartSource {
    /** Helm keeps part of a release's name for the names of its objects. */
    private static final int LONGEST_RELEASE_NAME = 53;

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
