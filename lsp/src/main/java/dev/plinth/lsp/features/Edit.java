package dev.plinth.lsp.features;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import com.google.common.collect.Maps;
import dev.plinth.core.expression.NameChain;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.lsp.names.Reading;
import dev.plinth.lsp.names.SiteNames;
import dev.plinth.lsp.project.Checked;
import dev.plinth.lsp.project.OpenFiles;
import dev.plinth.lsp.syntax.Site;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;

/** Text in place of a span. */
record Edit(Span span, String text) {
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*+");

    /** After a dot, a name that CEL cannot take there goes in brackets, in the quotes that {@code scalar} is not in. */
    static Edit ofCelName(Span span, String name, Node.Scalar scalar) {
        if (span.start() == 0
                || span.source().text().charAt(span.start() - 1) != '.'
                || (IDENTIFIER.matcher(name).matches()
                        && !NameChain.in("a." + name).isEmpty())) {
            return new Edit(span, name);
        }
        String quote =
                scalar.span().source().text().startsWith("'", scalar.span().start()) ? "\"" : "'";
        return new Edit(new Span(span.source(), span.start() - 1, span.end()), "[" + quote + name + quote + "]");
    }

    /** For a name in the text at this site, whichever way that holds its names. */
    static Edit ofName(Span span, String name, Site site) {
        return site.value() instanceof Node.Scalar scalar
                        && Site.covers(scalar.span(), span.start())
                        && new SiteNames(site).ofValue().filter(Reading::isCel).isPresent()
                ? ofCelName(span, name, scalar)
                : new Edit(span, name);
    }

    /** A further entry of an object, on the line after a neighbour's value or, between braces, right after it. */
    static Edit ofEntryAfter(Node.Mapping object, Node.Entry neighbour, String key, String value) {
        Source source = object.span().source();
        int end = neighbour.value().span().end();
        return isInBraces(object)
                ? new Edit(source.at(end), ", " + entry(neighbour, key, value))
                : new Edit(
                        source.at(source.lineEnd(source.lineOf(end))),
                        "\n" + indentOf(neighbour) + entry(neighbour, key, value));
    }

    /** A new first entry of an object. {@code model} is an entry of the same document, to copy its style. */
    static Edit ofFirstEntry(Node.Mapping object, Node.Entry model, String key, String value) {
        Source source = object.span().source();
        if (object.entries().isEmpty()) {
            return new Edit(source.at(object.span().end()), entry(model, key, value));
        }
        Node.Entry first = object.entries().get(0);
        return isInBraces(object)
                ? new Edit(source.at(object.span().end()), entry(model, key, value) + ", ")
                : new Edit(source.at(first.key().span().start()), entry(model, key, value) + "\n" + indentOf(first));
    }

    /** Text as the document would write it. Quoted keys mean that it may be JSON. */
    static String literal(Node.Entry model, String text) {
        return isQuoted(model) ? Json.compact(text) : Yaml.write(text).strip();
    }

    static String entry(Node.Entry model, String key, String value) {
        return literal(model, key) + ": " + value;
    }

    static WorkspaceEdit forEditor(Collection<Edit> edits, OpenFiles files) {
        Map<Path, String> texts = files.texts();
        return new WorkspaceEdit(edits.stream()
                .collect(groupingBy(
                        edit -> files.uriOf(Checked.fileOf(edit.span)),
                        mapping(edit -> edit.in(texts.getOrDefault(Checked.fileOf(edit.span), "")), toList()))));
    }

    /** The editor's own text may have a byte order mark and CRLF, which a source has not. */
    private TextEdit in(String own) {
        Range range = Positions.rangeOf(span);
        Stream.of(range.getStart(), range.getEnd())
                .filter(position -> position.getLine() == 0 && own.startsWith("\uFEFF"))
                .forEach(position -> position.setCharacter(position.getCharacter() + 1));
        return new TextEdit(range, own.contains("\r\n") ? text.replace("\n", "\r\n") : text);
    }

    /** The texts of the edited files, by real path. */
    static Map<Path, String> apply(Collection<Edit> edits) {
        Map<Path, StringBuilder> texts = new HashMap<>();
        edits.stream()
                .sorted(Comparator.comparing((Edit edit) -> edit.span.start()).reversed())
                .forEach(edit -> texts.computeIfAbsent(
                                Checked.fileOf(edit.span),
                                any -> new StringBuilder(edit.span.source().text()))
                        .replace(edit.span.start(), edit.span.end(), edit.text));
        return Map.copyOf(Maps.transformValues(texts, StringBuilder::toString));
    }

    private static boolean isQuoted(Node.Entry entry) {
        return entry.key().style() != Node.Style.PLAIN;
    }

    private static boolean isInBraces(Node.Mapping object) {
        return object.span().source().text().startsWith("{", object.span().end() - 1)
                && object.span().start() < object.span().end();
    }

    private static String indentOf(Node.Entry entry) {
        return " ".repeat(entry.key().span().column() - 1);
    }
}
