package dev.plinth.core.load.manifests;

import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.bind.Rules;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.manifest.FormerName;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import java.util.List;
import java.util.Map;

/** Holds a manifest's name to what its kind takes. The rule of {@code metadata.name} cannot see the kind. */
final class ManifestName {
    private ManifestName() {}

    static void check(Manifest manifest, Diagnostics problems) {
        FormerName.of(manifest).ifPresent(former -> checkFormer(former.name(), manifest, problems));
        if (!isWide(manifest.name())) {
            return;
        }
        if (!manifest.kind().options().getWideName()) {
            refuse(manifest, problems);
        } else {
            Shape.of(manifest.spec().getDescriptorForType()).properties().stream()
                    .filter(field -> !field.isSetIn(manifest.spec())
                            && manifest.name().equals(field.nameFrom(manifest.metadata())))
                    .forEach(field -> checkAs(field, manifest, problems));
        }
    }

    /** What is not even a wide name, the field's own rule refuses. */
    private static boolean isWide(String name) {
        return !Names.DNS_LABEL.matcher(name).matches()
                && Names.WIDE_NAME.matcher(name).matches();
    }

    private static void checkFormer(String name, Manifest manifest, Diagnostics problems) {
        if (isWide(name) && !manifest.kind().options().getWideName()) {
            problems.add(new Diagnostic(
                    Severity.ERROR,
                    Rules.codeOf("moved_from"),
                    manifest.spanOf(FormerName.PATH),
                    FormerName.PATH.toString(),
                    "movedFrom must be the manifest's earlier name",
                    "A name of this kind has only lower-case letters, digits and hyphens."));
        }
    }

    private static void refuse(Manifest manifest, Diagnostics problems) {
        problems.add(new Diagnostic(
                Severity.ERROR,
                Rules.codeOf("dns_label"),
                manifest.spanOf(Manifest.NAME),
                Manifest.NAME.toString(),
                "name must be a lower-case DNS label",
                "Use up to 63 lower-case letters, digits and hyphens, with no hyphen at either end."));
    }

    /** The field's rules are the service's. */
    private static void checkAs(Property field, Manifest manifest, Diagnostics problems) {
        Node spec = Data.toNode(Map.of(field.name(), manifest.name()), manifest.spanOf(Manifest.NAME));
        Diagnostics found = new Diagnostics();
        Binder binder = new Binder(spec, new Keys(List.of(), Map.of()), found);
        binder.bind(manifest.kind().spec(), spec, FieldPath.ROOT);
        binder.checkRulesOfWhatIsSet();
        found.sorted().stream()
                .filter(problem -> problem.path().equals(field.name()))
                .forEach(problem -> problems.add(new Diagnostic(
                        problem.severity(),
                        problem.code(),
                        manifest.spanOf(Manifest.NAME),
                        Manifest.NAME.toString(),
                        "this is the default for spec." + field.name() + ", and " + problem.message(),
                        problem.hint() + " Or set spec." + field.name() + ".")));
    }
}
