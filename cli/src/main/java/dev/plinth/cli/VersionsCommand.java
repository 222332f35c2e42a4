package dev.plinth.cli;

import dev.plinth.core.project.Graph;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.version.LockPolicy;
import dev.plinth.runtime.sandbox.PackageSimulation;
import dev.plinth.runtime.sandbox.Sandbox;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;

/** {@code plinth versions}. */
@Command(
        name = "versions",
        description = "Show each manifest's version and where it came from, and the provider SDKs in use.")
final class VersionsCommand extends ManifestCommand {
    private static final Pattern JAR_VERSION = Pattern.compile("-([0-9][^/!]*)\\.jar!");

    @Override
    boolean checksPolicies() {
        return false;
    }

    @Override
    LockPolicy lockPolicy() {
        return LockPolicy.RESOLVE;
    }

    @Override
    boolean defaultsToHere() {
        return true;
    }

    @Override
    Result run() {
        Graph graph = read();
        if (failed()) {
            return new Result("", Json.object("versions", List.of(), "providers", List.of()), true);
        }
        List<VersionRow> rows = VersionRow.of(graph);
        Set<String> used = graph.order().stream()
                .map(manifest -> manifest.kind().provider())
                .collect(Collectors.toSet());
        List<List<String>> providers =
                new ArrayList<>(List.of(List.of("pulumi", sdkVersion("com/pulumi/Pulumi.class"), "")));
        Sandbox.simulations(host().kinds(), host().modules().loader()).stream()
                .filter(provider -> used.contains(PackageSimulation.wordFor(provider.pulumiPackage()))
                        || used.contains(Sandbox.SEVERAL_PROVIDERS))
                .forEach(provider -> providers.add(List.of(
                        provider.pulumiPackage(),
                        sdkVersion("com/pulumi/" + PackageSimulation.wordFor(provider.pulumiPackage())
                                + "/Provider.class"),
                        provider.pluginVersion())));
        String text = (rows.isEmpty() ? "" : VersionRow.table(rows) + "\n")
                + Table.render(Stream.concat(Stream.of(List.of("PROVIDER", "JAVA SDK", "PLUGIN")), providers.stream())
                        .toList());
        List<?> data = providers.stream()
                .map(row -> Json.object("name", row.get(0), "sdk", row.get(1), "plugin", row.get(2)))
                .toList();
        return new Result(
                text,
                Json.object("versions", rows.stream().map(VersionRow::toData).toList(), "providers", data),
                true);
    }

    /** From the name of the jar that is really loaded. */
    private String sdkVersion(String resource) {
        Matcher version =
                JAR_VERSION.matcher(String.valueOf(host().modules().loader().getResource(resource)));
        return version.find() ? version.group(1) : "own bindings";
    }
}
