package dev.plinth.core.load.manifests;

import com.google.protobuf.Message;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Deprecations;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.load.versions.VersionChooser;
import dev.plinth.core.manifest.ComputedValues;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.Metadata;
import dev.plinth.v1.ProviderDefaults;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Makes the manifest of a module that a program calls. The kind's defaults, rules and checks apply; environments' inputs,
 * version files and expressions do not. It deploys where the calling manifest does.
 *
 * @param providerConfig the empty message of the section of that name, if there is one
 */
public record CalledManifest(Kind kind, Optional<Manifest> caller, Optional<Message> providerConfig) {
    /** {@code sections} are plain data. The values at the {@code unknown} paths are stand-ins, which nothing judges. */
    public Manifest bind(Map<String, @Nullable Object> sections, Collection<String> unknown, Diagnostics problems) {
        Path folder = caller.map(manifest -> manifest.resolve("")).orElse(Path.of(""));
        Span span = new Source(kind.name(), "", folder).at(0);
        Function<String, Node> section = name -> Data.toNode(Data.mapAt(sections, name), span);
        SpecVersion version = new SpecVersion(
                kind, section.apply("spec"), Manifest.DEFAULT_ENV, span, VersionChooser.none(), problems);
        Node document = ((Node.Mapping) Data.toNode(sections, span)).with("spec", version.spec());

        Binder binder = new Binder(document, new Keys(List.of(), Map.of()), problems);
        unknown.forEach(binder::excuse);
        Metadata metadata = binder.bind(Metadata.getDefaultInstance(), section.apply("metadata"), Manifest.METADATA);
        Message spec = binder.bind(kind.spec(), version.spec(), Manifest.SPEC);
        Optional<Message> config = providerConfig.map(
                empty -> binder.bind(empty, section.apply("providerConfig"), Manifest.PROVIDER_CONFIG));
        binder.checkRules();
        Deprecations.ofKind(kind.name(), spec.getDescriptorForType(), () -> span)
                .ifPresent(problems::add);

        Manifest manifest = new Manifest(
                kind,
                metadata,
                spec,
                config,
                caller.filter(manifestAbove -> sharesSettings(manifestAbove.kind(), kind))
                        .flatMap(Manifest::context),
                caller.map(Manifest::providers).orElse(ProviderDefaults.getDefaultInstance()),
                caller.map(Manifest::providerBlocks).orElse(Map.of()),
                List.of(),
                version.release(spec),
                Link.in(metadata, Manifest.values(spec, config)),
                document,
                List.of(),
                List.of(),
                ComputedValues.NONE);
        ManifestName.check(manifest, problems);
        if (!problems.hasErrors()) {
            Diagnostics found = new Diagnostics();
            var unused = OwnChecks.run(manifest, List.of(), found);
            found.sorted().stream()
                    .filter(problem -> unknown.stream().noneMatch(path -> FieldPath.isWithin(problem.path(), path)))
                    .forEach(problems::add);
        }
        return version.withoutStandIn(manifest);
    }

    /** Whether the caller's provider settings are the called kind's too. A kind with none of its own may use any. */
    public static boolean sharesSettings(Kind caller, Kind called) {
        return called.providerConfig().isEmpty() || called.providerConfig().equals(caller.providerConfig());
    }
}
