package dev.plinth.lsp.features;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Maps;
import dev.plinth.core.input.RealPaths;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.lsp.project.Checked;
import dev.plinth.lsp.project.OpenFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;

/** The problems of checked projects, as an editor takes them. */
public record Problems(Map<String, List<Diagnostic>> byUri, Set<String> ofNoFile) {
    /** What a project finds in one that lies inside it is left to that one. */
    public static Problems of(List<Checked> projects, OpenFiles files) {
        Map<String, Set<Diagnostic>> byUri = new HashMap<>();
        Set<String> ofNoFile = new LinkedHashSet<>();
        SourceFiles texts = new SourceFiles(files.texts());
        for (Checked checked : projects) {
            checked.problems().stream()
                    .collect(groupingBy(
                            problem -> problem.span().shown().source().name(), LinkedHashMap::new, toList()))
                    .forEach((name, problems) -> {
                        Path file = Path.of(name);
                        if (!texts.exists(file) || texts.isFolder(file)) {
                            problems.forEach(problem -> ofNoFile.add(textOf(problem, checked)));
                        } else if (!checked.project().isInAnother(file)) {
                            Set<Diagnostic> own = byUri.computeIfAbsent(
                                    files.uriOf(RealPaths.of(file)), any -> new LinkedHashSet<>());
                            problems.forEach(problem -> own.add(convert(problem, checked, files)));
                        }
                    });
        }
        return new Problems(Map.copyOf(Maps.transformValues(byUri, List::copyOf)), ofNoFile);
    }

    static Diagnostic convert(dev.plinth.core.diagnostic.Diagnostic problem, Checked checked, OpenFiles files) {
        Diagnostic converted = new Diagnostic(
                Positions.rangeOf(Positions.visible(problem.span().shown())),
                textOf(problem, checked),
                switch (problem.severity()) {
                    case ERROR -> DiagnosticSeverity.Error;
                    case WARNING -> DiagnosticSeverity.Warning;
                    case NOTE -> DiagnosticSeverity.Information;
                },
                "plinth",
                problem.code());
        if (!problem.span().trail().isEmpty()) {
            converted.setRelatedInformation(problem.span().trail().stream()
                    .map(step -> new DiagnosticRelatedInformation(
                            Positions.locationOf(step.written(), files), "in " + step.child()))
                    .toList());
        }
        return converted;
    }

    static String textOf(dev.plinth.core.diagnostic.Diagnostic problem, Checked checked) {
        return checked.shorten((problem.message() + "\n" + problem.hint()).strip());
    }
}
