package dev.plinth.cli;

import com.google.common.base.Suppliers;
import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.explain.KindVersion;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.OpenProject;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.load.library.UsableBlueprints;
import dev.plinth.core.load.manifests.ManifestReader;
import dev.plinth.core.load.versions.VersionChooser;
import dev.plinth.core.project.Project;
import dev.plinth.core.source.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Matcher;

/** The kinds of the project around a folder, for a command that takes no manifests. A broken blueprint stops only who asks for it. */
final class ProjectKinds {
    private final Host host;
    private final Diagnostics problems = new Diagnostics();
    private final Supplier<OpenProject> open;
    private final UsableBlueprints blueprints;

    private ProjectKinds(Path folder, Host host) {
        this.host = host;
        this.open = Suppliers.memoize(() -> host.loader(problems)
                .open(
                        Project.of(List.of(folder.toString()), Optional.empty(), problems),
                        List.of(),
                        List.of(),
                        problems));
        this.blueprints = UsableBlueprints.mayBeAround(folder, host.kinds())
                ? UsableBlueprints.of(host.kinds(), open.get().library(), problems)
                : UsableBlueprints.none(host.kinds());
    }

    static ProjectKinds here(Host host) {
        return around(Path.of("."), host);
    }

    static ProjectKinds around(Path folder, Host host) {
        return new ProjectKinds(folder, host);
    }

    /** With each blueprint whose inputs could be read. */
    Kinds kinds() {
        return blueprints.kinds();
    }

    /** Those that manifests can be written for. */
    List<Kind> usable() {
        return kinds().all().stream()
                .filter(kind -> !(kind instanceof Blueprint blueprint) || blueprint.isSound())
                .toList();
    }

    /** All that may have kept a blueprint from being found or used. */
    List<Diagnostic> errors() {
        return problems.sorted().stream().filter(Diagnostic::isError).toList();
    }

    /** The same for a command that goes on without those. */
    List<Diagnostic> warnings() {
        return errors().stream().map(Diagnostic::asWarning).toList();
    }

    /** Whether the name means anything, be it ambiguous or broken. */
    boolean knows(String name) {
        return !kinds().named(name).isEmpty()
                || blueprints.errorsOf(name).isPresent()
                || DocumentKind.named(name, host.kinds()).isPresent();
    }

    Kind named(String name) {
        blueprints.errorsOf(name).ifPresent(errors -> {
            throw refusal("the blueprint " + name + " has errors:", errors.isEmpty() ? errors() : errors);
        });
        return kinds().find(name)
                .orElseThrow(() -> refusal(
                        kinds().complaint(name) + ". " + kinds().hint(name)
                                + (errors().isEmpty() ? "" : " These errors may hide a blueprint:"),
                        errors()));
    }

    /** From {@code KIND} or {@code KIND@v2}. */
    KindVersion version(String written) {
        String[] parts = written.split("@", 2);
        List<KindVersion> all = KindVersion.allOf(named(parts[0]));
        String wanted = parts.length == 1 ? KindVersion.FIRST : parts[1];
        return all.stream()
                .filter(version -> version.name().equals(wanted))
                .findFirst()
                .orElseThrow(() -> new Refusal(all.get(0).kind().name() + " has no version " + Excerpt.quote(wanted)
                        + ". It has: "
                        + String.join(", ", all.stream().map(KindVersion::name).toList()) + "."));
    }

    /** For a command that runs or writes a module. */
    Kind withModule(String name) {
        refuseBlueprint(name);
        return named(name);
    }

    void refuseBlueprint(String name) {
        if (kinds().find(name).orElse(null) instanceof Blueprint
                || blueprints.errorsOf(name).isPresent()) {
            throw new Refusal(
                    name + " is a blueprint, so it has no module: its instances expand to manifests of other kinds. "
                            + host.kinds()
                                    .find(name)
                                    .map(other -> "For the kind of that name that has one, write "
                                            + other.qualifiedName() + ".")
                                    .orElse("`plinth explain " + name + "` lists those, and `plinth example " + name
                                            + "` prints an instance."));
        }
    }

    /** A manifest of this kind, with the kind's owner added if its bare name means another. */
    String naming(Kind kind, String manifest) {
        return manifest.replaceFirst("(?m)^kind: .*", Matcher.quoteReplacement("kind: " + kinds().nameOf(kind)));
    }

    /** Those of the store, and the project's own. */
    Environments environments(Diagnostics found) {
        OpenProject read = open.get();
        return host.loader(found)
                .environments(new OpenProject(read.project(), kinds(), true, read.library(), read.lock(), true), found);
    }

    /** Reads one manifest with the project's variables, and not among its other manifests. */
    void check(Source manifest, Diagnostics found) {
        var unused = new ManifestReader(kinds(), environments(new Diagnostics()), VersionChooser.none(), found)
                .with(open.get().library())
                .read(manifest, ManifestReader.Origin.NAMED);
    }

    private static Refusal refusal(String message, List<Diagnostic> causes) {
        return new Refusal(
                causes.isEmpty()
                        ? message
                        : message + "\n" + TextReport.plain(causes).stripTrailing());
    }
}
