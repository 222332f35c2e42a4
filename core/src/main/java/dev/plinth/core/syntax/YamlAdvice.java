package dev.plinth.core.syntax;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.exceptions.MarkedYamlEngineException;

/** Names the usual causes of a YAML syntax error. SnakeYAML's own words are never shown: they may quote a secret. */
final class YamlAdvice {
    private static final Pattern ODD_INDENT = Pattern.compile("^ *+([\\t\\u00A0\\u2003\\u3000])\\s*+[^#\\s]");
    private static final Pattern CURLY = Pattern.compile("(?:^|[:\\[{,-])\\s*+([\u2018\u201C\u201E])");
    private static final Pattern COMMA_AFTER_VALUE = Pattern.compile(",\\s*(#.*)?");
    private static final int LONGEST_LINE = 2_000;

    private YamlAdvice() {}

    static SyntaxException explain(Source source, int at, int began, MarkedYamlEngineException cause) {
        int line = source.lineOf(at);
        for (int suspect : new int[] {line, Math.max(1, line - 1), source.lineOf(began)}) {
            SyntaxException slip = slipIn(source, suspect);
            if (slip != null) {
                return slip;
            }
        }
        String rest = text(source, at, source.lineEnd(line));
        String said = cause.getContext() + " " + cause.getProblem();
        if (COMMA_AFTER_VALUE.matcher(rest).matches()) {
            return new SyntaxException(
                    Code.TRAILING_COMMA,
                    source.at(at),
                    "this line ends in a comma",
                    "Remove it: YAML lines need none.");
        }
        if (rest.startsWith("<<<<<<<")
                || rest.startsWith("=======")
                || source.text().startsWith("<<<<<<<", began)) {
            return syntax(source, began, "this is a merge conflict marker", "Resolve the conflict.");
        }
        if (said.contains("escape")) {
            return syntax(
                    source,
                    at,
                    "this backslash escape is not valid",
                    "Use single quotes, which keep backslashes as they are.");
        }
        if (said.contains("quoted scalar")) {
            return syntax(source, began, "this quote is never closed", "Add the closing quote.");
        }
        int unquoted =
                text(source, source.lineStart(line), source.lineEnd(line)).indexOf("$expr: $");
        if (unquoted >= 0) {
            return syntax(
                    source,
                    source.lineStart(line) + unquoted + "$expr: ".length(),
                    "this expression needs quotes",
                    "Write {$expr: \"${...}\"}.");
        }
        if (said.contains("flow")) {
            return syntax(
                    source,
                    said.contains("flow node") ? at : began,
                    "this bracket is not closed, or a comma is missing inside it",
                    "Check the brackets and commas from here on.");
        }
        if (said.contains("could not find expected ':'")) {
            return syntax(
                    source,
                    began,
                    "this line is not of the form 'key: value'",
                    "Put a colon and a space after the key.");
        }
        if (said.contains("mapping values are not allowed")) {
            return syntax(
                    source,
                    at,
                    "a key cannot start here",
                    "Check the indentation, and that the line above has a colon and a space. Quote a value that holds ': '.");
        }
        if (said.contains("block mapping") || said.contains("block collection")) {
            return syntax(
                    source,
                    at,
                    "this does not line up with the block that starts on line " + source.lineOf(began),
                    "Check the indentation, and that nothing follows a closing quote.");
        }
        return syntax(
                source, at, "this is not valid YAML", "Quote a value that starts with a symbol, such as @, % or `.");
    }

    static SyntaxException complexKey(Span key) {
        return key.source().text().startsWith("{{", key.start() - 1)
                ? new SyntaxException(
                        Code.PLACEHOLDER,
                        key,
                        "this {{ template }} was not filled in",
                        "Render the template first, or quote the text.")
                : new SyntaxException(
                        Code.SYNTAX, key, "a key must be plain text", "Check the brackets and the indentation.");
    }

    /** An invisible or look-alike character in a line, which parsers report as something else. */
    static @Nullable SyntaxException slipIn(Source source, int line) {
        int start = source.lineStart(line);
        String text = text(source, start, source.lineEnd(line));
        Matcher indent = ODD_INDENT.matcher(text);
        if (indent.find()) {
            Span at = source.at(start + indent.start(1));
            return indent.group(1).equals("\t")
                    ? new SyntaxException(
                            Code.TAB_INDENT,
                            at,
                            "this line is indented with a tab",
                            "YAML allows only spaces there. Replace the tabs.")
                    : new SyntaxException(
                            Code.SYNTAX,
                            at,
                            "this line is indented with a no-break space",
                            "Retype the indentation with ordinary spaces.");
        }
        int spacer = text.indexOf(":\u00A0");
        if (spacer >= 0) {
            return syntax(
                    source,
                    start + spacer + 1,
                    "this is a no-break space",
                    "Retype it as an ordinary space. Web pages often have them.");
        }
        if (text.startsWith("```")) {
            return codeFence(source.at(start));
        }
        Matcher curly = CURLY.matcher(text);
        return curly.find() ? curlyQuote(source.at(start + curly.start(1))) : null;
    }

    static SyntaxException codeFence(Span at) {
        return new SyntaxException(
                Code.SYNTAX,
                at,
                "this is a Markdown code fence",
                "Remove the fence lines before and after the document.");
    }

    static SyntaxException curlyQuote(Span at) {
        return new SyntaxException(Code.CURLY_QUOTE, at, ScalarMistakes.CURLY_MESSAGE, ScalarMistakes.CURLY_HINT);
    }

    private static String text(Source source, int from, int to) {
        return source.text().substring(from, Math.min(to, from + LONGEST_LINE));
    }

    private static SyntaxException syntax(Source source, int at, String message, String hint) {
        return new SyntaxException(Code.SYNTAX, source.at(at), message, hint);
    }
}
