package dev.plinth.lsp.features;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.google.common.base.Ascii;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.diagnostic.UrlLogins;
import dev.plinth.core.environment.Provenance;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.load.ValueOrigins;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Node;
import dev.plinth.lsp.project.Checked;
import dev.plinth.lsp.syntax.Document;
import dev.plinth.lsp.syntax.Site;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a field of a spec comes to in each environment, and where that was set. {@link ValueOrigins} masks the secrets. */
record EffectiveValues(Request request, Site site) {
    private static final int MOST_MANIFESTS = 8;
    private static final int MOST_VALUES = 8;
    private static final int LONGEST_VALUE = 200;

    Stream<String> lines() {
        Optional<Kind> kind = site.spec().flatMap(spec -> spec.form().specOf());
        Document document = site.document();
        boolean isBlock = document.sort() == Document.Sort.ENVIRONMENT;
        if (kind.isEmpty() || !(isBlock || document.sort() == Document.Sort.MANIFEST)) {
            return Stream.empty();
        }
        List<Manifest> manifests = request.checked()
                .manifests()
                .filter(manifest -> manifest.kind().equals(kind.get())
                        && (isBlock || manifest.name().equals(document.name()))
                        && hasLayerHere(manifest))
                .toList();
        if (manifests.isEmpty()) {
            return Stream.of(
                    isBlock
                            ? "No valid manifest gets this block."
                            : "It has no effective value while the manifest has an error.");
        }
        Map<List<String>, List<String>> byValues = manifests.stream()
                .limit(MOST_MANIFESTS)
                .collect(groupingBy(
                        this::valuesIn,
                        LinkedHashMap::new,
                        mapping(manifest -> (isBlock ? manifest.name() + " in " : "") + manifest.env(), toList())));
        return Stream.concat(
                byValues.entrySet().stream()
                        .filter(group -> !group.getKey().isEmpty())
                        .flatMap(group -> Stream.concat(
                                Stream.of((isBlock ? "For " : "In ") + String.join(", ", group.getValue()) + ":"),
                                group.getKey().stream())),
                more(manifests.size() - MOST_MANIFESTS, "manifest"));
    }

    private boolean hasLayerHere(Manifest manifest) {
        Site spec = site.spec().orElseThrow();
        // A block of an environment is placed at its name.
        int start = spec.key()
                .filter(any -> site.document().sort() == Document.Sort.ENVIRONMENT)
                .map(Node::span)
                .orElse(spec.value().span())
                .line();
        return manifest.layers().stream()
                .map(layer -> layer.inputs().span())
                .anyMatch(span -> span.line() == start
                        && Checked.fileOf(span).equals(request.file().real()));
    }

    private List<String> valuesIn(Manifest manifest) {
        String path = site.outwards()
                .filter(outer -> !outer.keyText().equals(Expression.KEY))
                .findFirst()
                .orElse(site)
                .path()
                .toString();
        List<Provenance> values = ValueOrigins.of(manifest).stream()
                .filter(value -> FieldPath.isWithin(value.path(), path) || FieldPath.isWithin(path, value.path()))
                .toList();
        return Stream.concat(
                        values.stream()
                                .limit(MOST_VALUES)
                                .flatMap(value -> Stream.concat(
                                        linesOf(value, value.path().equals(path) ? "" : value.path() + " = "),
                                        value.variables().stream()
                                                .flatMap(variable -> linesOf(variable, variable.path() + " = "))
                                                .map(line -> "  " + line))),
                        more(values.size() - MOST_VALUES, "value"))
                .map(line -> "  " + line)
                .toList();
    }

    private Stream<String> linesOf(Provenance value, String label) {
        String shown = label + shortened(value.value() instanceof String text ? text : Json.compact(value.value()));
        return Stream.concat(
                value.origins().stream().limit(1).map(origin -> shown + ", from " + placeOf(origin)),
                value.origins().stream()
                        .skip(1)
                        .map(origin -> "  overrides " + shortened(origin.value()) + ", from " + placeOf(origin)));
    }

    private String placeOf(Provenance.Origin origin) {
        return origin.layer()
                + origin.span().map(span -> " at " + request.placeOf(span)).orElse("");
    }

    private static String shortened(String value) {
        return Ascii.truncate(UrlLogins.mask(value).replaceAll("\\s++", " "), LONGEST_VALUE, "...");
    }

    private static Stream<String> more(int count, String what) {
        return count > 0 ? Stream.of("and " + TextReport.count(count, "more " + what)) : Stream.empty();
    }
}
