package dev.plinth.core.load.manifests;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.manifest.DeferredValue;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.manifest.LockedField;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.source.Span;
import java.util.List;

/** Runs a kind's own checks. What they say about a stand-in does not count: they run again once the value is known. */
final class OwnChecks {
    private OwnChecks() {}

    static Findings run(Manifest manifest, List<LockedField> locked, Diagnostics problems) {
        // Where a secret may stand, checks are about keys, which are known.
        List<Span> standIns = manifest.computed().deferred().stream()
                .map(DeferredValue::field)
                .filter(field -> !field.takesSecret())
                .map(field -> field.path().locate(manifest.document()).span())
                .toList();
        Findings findings = new Findings(manifest, locked, standIns.isEmpty() ? problems : new Diagnostics());
        manifest.kind().check(manifest, findings);
        if (!standIns.isEmpty()) {
            findings.problems().sorted().stream()
                    .filter(problem -> standIns.stream().noneMatch(standIn -> holds(standIn, problem.span())))
                    .forEach(problems::add);
        }
        return findings;
    }

    private static boolean holds(Span outer, Span inner) {
        return outer.source().equals(inner.source()) && outer.start() <= inner.start() && inner.end() <= outer.end();
    }
}
