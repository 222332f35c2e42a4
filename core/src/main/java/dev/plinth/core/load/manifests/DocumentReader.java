package dev.plinth.core.load.manifests;

import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.kind.LaterVersion;
import dev.plinth.core.load.environments.Environment;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.load.manifests.ManifestReader.Origin;
import dev.plinth.core.load.versions.VersionChooser;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.ExpandedInstance;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.ForeignSecrets;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.ValueBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** Finds one document's kind and its environments, and makes its manifests. */
final class DocumentReader {
    private final Kinds kinds;
    private final Environments environments;
    private final VersionChooser versions;

    private final boolean everyEnvironment;
    private final Optional<InstanceIndex> instances;
    private final Map<List<Object>, EnvironmentBinding> bindings = new ConcurrentHashMap<>();

    /** {@code instances} is absent where there is no blueprint. */
    DocumentReader(
            Kinds kinds,
            Environments environments,
            VersionChooser versions,
            boolean everyEnvironment,
            Optional<InstanceIndex> instances) {
        this.kinds = kinds;
        this.environments = environments;
        this.versions = versions;

        this.everyEnvironment = everyEnvironment;
        this.instances = instances;
    }

    /** One for each of its environments, also where it has errors. */
    List<Manifest> read(
            Node document,
            Origin origin,
            List<Layer> defaults,
            ValueBudget values,
            Presence presence,
            Diagnostics found) {
        Envelope envelope = new Envelope(
                document instanceof Node.Mapping object ? object : new Node.Mapping(document.span(), List.of()));
        KindChoice choice = new KindChoice(envelope, found);
        Optional<Diagnostic> encrypted = ForeignSecrets.inWhole(document);
        // SOPS may have encrypted the kind too, and then only the shape tells whose it is.
        if (encrypted.isPresent()
                && (origin != Origin.FOUND
                        || !choice.isForeign(kinds)
                        || (choice.isEncrypted() && envelope.find("spec").isPresent()))) {
            found.add(encrypted.get());
            return List.of();
        }
        if (origin == Origin.FOUND && choice.isForeign(kinds) && !envelope.isBroken()) {

            document.hide();
            found.warning(
                    Code.FOREIGN_DOCUMENT,
                    FieldPath.ROOT.locate(document).key(),
                    "",
                    "this is not a Plinth manifest, so it is skipped",
                    "Keep other tools' files outside the folder, or in a subfolder whose name starts with a dot.");
            return List.of();
        }
        if (!(document instanceof Node.Mapping)) {
            document.hide();
            found.error(
                    Code.WRONG_TYPE,
                    document.span(),
                    "",
                    "a manifest must be an object, but this is " + document.describe(),
                    "It has the keys apiVersion, kind, metadata and spec, each followed by a colon and a space.");
            return List.of();
        }
        Optional<Kind> kind = envelope.isBroken() ? Optional.empty() : choice.choose(kinds, origin == Origin.MODULE);
        if (kind.isEmpty()) {
            envelope.hideContent();
            if (envelope.find("kind").isEmpty()) {
                envelope.reportStrays(new Keys(Envelope.MANIFEST_KEYS, Map.of()), found);
            }
            return List.of();
        }
        int errors = found.errorCount();
        List<Manifest> manifests =
                bind(kind.get(), choice.chooseVersion(kind.get()), envelope, defaults, values, presence, found);
        if (found.errorCount() > errors) {
            choice.suggestNamesake(kinds, kind.get());
        }
        return manifests;
    }

    private List<Manifest> bind(
            Kind kind,
            Optional<LaterVersion> later,
            Envelope envelope,
            List<Layer> defaults,
            ValueBudget values,
            Presence presence,
            Diagnostics found) {
        String declared = envelope.declared("env");
        boolean several = everyEnvironment && declared.isEmpty();
        List<String> candidates = several ? environments.deployable() : List.of(environments.nameFor(declared));
        List<Environment> usable = presence.among(candidates, kind, envelope, found).stream()
                .flatMap(name -> environments.named(name).stream())
                .toList();
        if (usable.isEmpty()) {
            envelope.hideContent();
            return List.of();
        }
        if (!several) {
            return bindingIn(usable.get(0), everyEnvironment ? Optional.of(declared) : environments.chosen())
                    .read(kind, later, envelope, defaults, values, found);
        }
        ProblemsByEnvironment gathered = new ProblemsByEnvironment();
        List<Manifest> manifests = new ArrayList<>();
        for (Environment environment : usable) {
            Diagnostics own = new Diagnostics();
            manifests.addAll(bindingIn(environment, Optional.of(environment.name()))
                    .read(kind, later, envelope, defaults, values, own));
            gathered.add(environment.name(), own);
        }
        gathered.report(candidates.size(), found);
        return manifests;
    }

    ExpandedInstance withOutputs(Manifest instance) {
        return new ExpandedInstance(
                instance,
                () -> bindingIn(environments.named(instance.env()).orElseThrow(), Optional.of(instance.env()))
                        .outputsOf(instance));
    }

    private EnvironmentBinding bindingIn(Environment environment, Optional<String> chosen) {
        return bindings.computeIfAbsent(
                List.of(environment.name(), chosen),
                any -> new EnvironmentBinding(kinds, environments, environment, chosen, versions, instances));
    }
}
