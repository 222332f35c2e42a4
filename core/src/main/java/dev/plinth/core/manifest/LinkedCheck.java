package dev.plinth.core.manifest;

import dev.plinth.core.diagnostic.Diagnostics;
import java.util.List;
import java.util.function.BiConsumer;

/**
 * One of a kind's checks that waits until the project's manifests are linked.
 *
 * @param manifest the whole one, since the project may keep only an outline
 */
public record LinkedCheck(Manifest manifest, BiConsumer<Neighbours, Findings> check) {
    /** Gives what it found that the manifest owns and uses. What it says about a stand-in does not count. */
    public List<Holding> run(Neighbours neighbours, Diagnostics problems) {
        Findings findings = new Findings(manifest, new Diagnostics());
        check.accept(neighbours, findings);
        findings.problems().sorted().stream()
                .filter(problem -> findings.isKnown(problem.path()))
                .forEach(problems::add);
        return findings.holdings();
    }
}
