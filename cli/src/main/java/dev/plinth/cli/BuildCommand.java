package dev.plinth.cli;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.UrlLogins;
import dev.plinth.core.environment.Provenance;
import dev.plinth.core.load.LoadedProject;
import dev.plinth.core.load.ValueOrigins;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code plinth build}. */
@Command(
        name = "build",
        description = "Print the effective manifests: environment and defaults applied, secrets masked.")
final class BuildCommand extends ManifestCommand {
    @Option(
            names = "--explain",
            description = "Show for each value the layer, file and line that set it, and what it overrode.")
    private boolean explain;

    @Override
    Result run() {
        LoadedProject loaded = load();
        List<Manifest> read = loaded.graph().asGiven();
        loaded.platform()
                .ifPresent(
                        config -> read.stream()
                                .filter(manifest -> manifest.providerConfig()
                                        .filter(given -> !given.getAllFields().isEmpty())
                                        .isPresent())
                                .map(manifest -> manifest.kind().provider())
                                .distinct()
                                .forEach(
                                        provider -> problems.warning(
                                                Code.NO_EFFECT,
                                                config.start(),
                                                provider,
                                                "manifests do not hold the " + provider
                                                        + " block, which says where they deploy",
                                                "Name the cluster's context in an environment, and keep credentials in variables such as KUBECONFIG.")));
        // Part of the input would pass for the whole of it further down a pipe.
        List<Manifest> manifests = failed() ? List.of() : read;
        List<?> effective =
                manifests.stream().map(Manifest::toData).map(UrlLogins::maskAll).toList();
        if (!explain) {
            return new Result(effective.stream().map(Yaml::write).collect(joining("---\n")), "manifests", effective);
        }
        List<Object> values = new ArrayList<>();
        StringJoiner text = new StringJoiner("\n");
        for (Manifest manifest : manifests) {
            List<Provenance> explained = ValueOrigins.of(manifest);
            text.add(manifest.id() + " (" + manifest.env() + ")\n"
                    + explained.stream().map(BuildCommand::render).collect(joining()));
            explained.forEach(value -> values.add(UrlLogins.maskAll(toData(manifest, value))));
        }
        return new Result(text.toString(), Json.object("manifests", effective, "values", values), true);
    }

    private static String render(Provenance value) {
        StringBuilder text =
                new StringBuilder("  " + UrlLogins.mask(value.path()) + ": " + brief(value.value()) + "\n");
        text.append("      from ").append(value.origins().get(0).place()).append('\n');
        value.expressions()
                .forEach(expression ->
                        text.append("      by ").append(brief(expression)).append('\n'));
        value.variables()
                .forEach(variable -> text.append(render(variable).indent(4).replaceFirst("^ +", "      with ")));
        value.origins().stream()
                .skip(1)
                .forEach(origin -> text.append("      over ")
                        .append(brief(origin.value()))
                        .append(" from ")
                        .append(origin.place())
                        .append('\n'));
        return text.toString();
    }

    private static String brief(@Nullable Object value) {
        String quoted = Excerpt.quote(value instanceof String text ? text : Json.compact(value));
        return quoted.substring(1, quoted.length() - 1);
    }

    private static Map<String, @Nullable Object> toData(Manifest manifest, Provenance value) {
        Map<String, @Nullable Object> data = Json.object("kind", manifest.kind().name(), "name", manifest.name());
        data.putAll(toData(value));
        return data;
    }

    private static Map<String, @Nullable Object> toData(Provenance value) {
        List<?> origins = value.origins().stream()
                .map(origin -> Json.object(
                        "layer", origin.layer(),
                        "file",
                                origin.span()
                                        .map(span -> span.shown().source().name())
                                        .orElse(null),
                        "line", origin.span().map(Span::shown).map(Span::line).orElse(null),
                        "value", origin.value()))
                .toList();
        Map<String, @Nullable Object> data =
                Json.object("path", value.path(), "value", value.value(), "origins", origins);
        if (!value.expressions().isEmpty()) {
            data.put("expressions", value.expressions());
            data.put(
                    "variables",
                    value.variables().stream().map(BuildCommand::toData).toList());
        }
        return data;
    }
}
