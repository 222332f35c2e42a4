package dev.plinth.scaffold.crd;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.input.Sources;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.GoYaml;
import dev.plinth.core.syntax.Node;
import dev.plinth.scaffold.imports.Importable;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the CustomResourceDefinitions in a file, which is read as kubectl reads it. Other objects are passed over. */
public final class CrdFile {
    private static final String KIND = "CustomResourceDefinition";
    private static final Pattern TEMPLATE = Pattern.compile("(?m)^[ -]*+(?:[\\w./-]++: ++)?(\\{\\{)");

    private CrdFile() {}

    /** None after an error. */
    public static List<? extends Importable> read(Path file, Diagnostics problems) {
        return Sources.read(file, problems)
                .map(source -> read(source, problems))
                .orElse(List.of());
    }

    static List<Definition> read(Source source, Diagnostics problems) {
        Diagnostics syntax = new Diagnostics();
        List<Node> documents = GoYaml.parse(source, syntax);
        // A description may hold braces too, so they count only where the text is not YAML.
        Matcher template = TEMPLATE.matcher(source.text());
        if (syntax.hasErrors() && template.find()) {
            problems.error(
                    Code.SYNTAX,
                    new Span(source, template.start(1), template.end(1)),
                    "",
                    "this is a Helm template, not YAML",
                    "Import what `helm template --include-crds` prints, or the CRDs of the project's release.");
            return List.of();
        }
        int errors = problems.errorCount();
        problems.addAll(syntax);
        Map<String, Definition> found = new LinkedHashMap<>();
        documents.stream()
                .flatMap(document -> definitionsIn(new Part(document, ""), false))
                .flatMap(crd -> Definition.of(crd, problems).stream())
                .forEach(definition -> add(definition, found, problems));
        if (found.isEmpty() && problems.errorCount() == errors) {
            problems.error(
                    Code.NO_INPUT,
                    source.at(0),
                    "",
                    "this file holds no " + KIND,
                    "Give the file that defines the type, or what `kubectl get crd NAME -o yaml` prints.");
        }
        return problems.errorCount() == errors ? List.copyOf(found.values()) : List.of();
    }

    /** The API server leaves the kind out of a list's items. */
    private static Stream<Part> definitionsIn(Part object, boolean listed) {
        String kind = object.at("kind").text();
        if (kind.equals(KIND) || (listed && kind.isEmpty())) {
            return Stream.of(new Part(object.node(), ""));
        }
        return (kind.endsWith("List") ? object.at("items") : object)
                .items().stream().flatMap(item -> definitionsIn(item, kind.equals(KIND + "List")));
    }

    private static void add(Definition definition, Map<String, Definition> found, Diagnostics problems) {
        Definition first = found.putIfAbsent(definition.id(), definition);
        if (first != null && !first.facts().equals(definition.facts())) {
            problems.error(
                    Code.DUPLICATE_ITEM,
                    definition.span(),
                    "",
                    Excerpt.quote(definition.id()) + " is defined differently at line "
                            + first.span().line(),
                    "Keep one of them.");
        }
    }
}
