package dev.plinth.core.load.manifests;

import dev.plinth.core.bind.Rules;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;

/** Refuses a dot in the name of a manifest whose kind takes none. The rule of {@code metadata.name} cannot see the kind. */
final class DottedName {
    private static final FieldPath PATH = Manifest.METADATA.key("name");

    private DottedName() {}

    static void check(Manifest manifest, Diagnostics problems) {
        if (!manifest.name().contains(".") || manifest.kind().options().getDottedName()) {
            return;
        }
        Diagnostic problem = new Diagnostic(
                Severity.ERROR,
                Rules.codeOf("dns_label"),
                manifest.spanOf(PATH),
                PATH.toString(),
                "name must be a lower-case DNS label",
                "Use up to 63 lower-case letters, digits and hyphens, with no hyphen at either end.");
        // The rule may have said so already.
        if (!problems.sorted().contains(problem)) {
            problems.add(problem);
        }
    }
}
