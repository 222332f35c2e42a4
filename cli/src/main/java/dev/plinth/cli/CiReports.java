package dev.plinth.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.source.Expansion;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Json;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Problems in the formats that programs read. */
final class CiReports {
    private CiReports() {}

    static Map<String, @Nullable Object> json(Diagnostic problem) {
        Map<String, @Nullable Object> data = Json.object("severity", problem.severity(), "code", problem.code());
        data.putAll(position(problem.span().shown()));
        data.putAll(Json.object("path", problem.path(), "message", problem.message(), "hint", problem.hint()));
        List<Expansion.Step> trail = problem.span().trail();
        if (!trail.isEmpty()) {
            data.put("expandedFrom", trail.stream().map(CiReports::json).toList());
        }
        return data;
    }

    private static Map<String, @Nullable Object> json(Expansion.Step step) {
        Map<String, @Nullable Object> data = Json.object("child", step.child());
        data.putAll(position(step.written()));
        return data;
    }

    private static Map<String, @Nullable Object> position(Span span) {
        return Json.object("file", span.source().name(), "line", span.line(), "column", span.column());
    }

    /** SARIF 2.1.0, which GitHub's code scanning and many editors show. */
    static Map<String, @Nullable Object> sarif(List<Diagnostic> problems, String version) {
        List<Map<String, String>> rules = problems.stream()
                .map(Diagnostic::code)
                .distinct()
                .sorted()
                .map(code -> Map.of("id", code))
                .toList();
        Object run = Json.object(
                "tool", Map.of("driver", Json.object("name", "plinth", "version", version, "rules", rules)),
                "columnKind", "unicodeCodePoints",
                "results", problems.stream().map(CiReports::sarifResult).toList());
        return Json.object(
                "$schema", "https://json.schemastore.org/sarif-2.1.0.json", "version", "2.1.0", "runs", List.of(run));
    }

    /** A workflow command, which GitHub Actions shows on the line in the pull request. */
    static String github(Diagnostic problem) {
        Span span = problem.span().shown();
        return "::" + (problem.severity() == Severity.NOTE ? "notice" : problem.severity()) + " file="
                + property(span.file()) + ",line=" + span.line() + ",col=" + span.column() + ",title="
                + property(problem.code()) + "::" + data(text(problem));
    }

    private static Object sarifResult(Diagnostic problem) {
        Map<String, @Nullable Object> result = Json.object(
                "ruleId", problem.code(),
                "level", problem.severity(),
                "message", Map.of("text", text(problem)),
                "locations",
                        List.of(Map.of(
                                "physicalLocation", sarifPlace(problem.span().shown()))));
        List<?> related = problem.span().trail().stream()
                .map(step -> Json.object(
                        "physicalLocation",
                        sarifPlace(step.written()),
                        "message",
                        Map.of("text", "in " + step.child())))
                .toList();
        if (!related.isEmpty()) {
            result.put("relatedLocations", related);
        }
        return result;
    }

    private static Object sarifPlace(Span span) {
        return Json.object(
                "artifactLocation", Map.of("uri", uri(span.source().name())),
                "region", Json.object("startLine", span.line(), "startColumn", span.column()));
    }

    private static String text(Diagnostic problem) {
        return (problem.path().isEmpty() ? "" : problem.path() + ": ")
                + problem.message()
                + problem.span().trail().stream()
                        .map(step -> "\nIn " + step.child() + ", by " + step.written() + ".")
                        .collect(joining())
                + (problem.hint().isEmpty() ? "" : "\n" + problem.hint());
    }

    private static String uri(String file) {
        String encoded = java.net.URLEncoder.encode(file.replaceFirst("^\\./", ""), UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        return file.startsWith("/") ? "file://" + encoded : encoded;
    }

    private static String data(String text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    }

    private static String property(String text) {
        return data(text.replaceFirst("^\\./", "")).replace(":", "%3A").replace(",", "%2C");
    }
}
