package dev.plinth.core.project;

import dev.plinth.core.api.Internal;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.Variables;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.DottedKeys;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.ProjectSettings;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** A project's settings, with the nodes that they were read from. */
@Internal
public record Settings(ProjectSettings values, Node document) {
    public static final Settings NONE = defaults();

    private static final Pattern LIBRARIES = Pattern.compile("(?im)^[ \"]*+lib\\w*+\"?:");

    /** It checks no rule, since starting CEL takes longer than many a command. */
    private static Settings defaults() {
        Node empty = new Node.Mapping(Span.ofFile("plinth.yaml"), List.of());
        Binder binder = new Binder(empty, new Keys(List.of(), Map.of()), new Diagnostics());
        return new Settings(binder.bind(ProjectSettings.getDefaultInstance(), empty, FieldPath.ROOT), empty);
    }

    public static Settings of(Node written, Diagnostics problems) {
        Node document = written instanceof Node.Mapping object ? DottedKeys.expand(object, problems) : written;
        int errors = problems.errorCount();
        Binder binder = new Binder(document, new Keys(List.of(), Map.of()), problems);
        ProjectSettings values = binder.bind(ProjectSettings.getDefaultInstance(), document, FieldPath.ROOT);
        binder.checkRules();
        refuseEmptyState(document, problems);
        hideLogins(values, document);
        var unused = Variables.of("", document, problems);
        // An address that was refused must not be followed.
        return new Settings(
                problems.errorCount() == errors
                        ? values
                        : ProjectSettings.newBuilder().setName(values.getName()).build(),
                document);
    }

    static Settings read(Path file, SourceFiles files, Diagnostics problems) {
        return files.read(file, problems)
                .map(source -> Documents.parseOne(source, problems)
                        .map(document -> of(document, problems))
                        .orElseGet(() -> new Settings(NONE.values, new Node.Mapping(source.at(0), List.of()))))
                .orElse(NONE);
    }

    /** Whether its text seems to name libraries that its values lack, as after an error. */
    public boolean mayHaveLostLibraries() {
        return values.getLibrariesCount() == 0
                && LIBRARIES.matcher(document.span().source().text()).find();
    }

    public Variables variables() {
        return Variables.of("", document, new Diagnostics());
    }

    public Span spanOf(String path) {
        return FieldPath.parse(path).locate(document).span();
    }

    /** {@code USER:PASSWORD@HOST:PATH} is refused, and is no URL, whose login would be masked. */
    private static void hideLogins(ProjectSettings values, Node document) {
        for (int i = 0; i < values.getLibrariesCount(); i++) {
            if (values.getLibraries(i).getGit().matches("[^/:]*:[^/]*@.*")) {
                Span span = FieldPath.parse("libraries[" + i + "].git")
                        .locate(document)
                        .span();
                span.source().hide(span.start(), span.end());
            }
        }
    }

    /** A template's unset variable must not mean the default backend or key. */
    private static void refuseEmptyState(Node document, Diagnostics problems) {
        if (FieldPath.parse("state").locate(document).value() instanceof Node.Mapping state) {
            state.entries().stream()
                    .filter(entry -> entry.value() instanceof Node.Scalar value
                            && (value.isNull() || value.text().isEmpty()))
                    .forEach(entry -> problems.error(
                            Code.STATE,
                            entry.key().span(),
                            "state." + entry.name(),
                            entry.name() + " is empty",
                            "Give it a value, or remove it to take the default."));
        }
    }
}
