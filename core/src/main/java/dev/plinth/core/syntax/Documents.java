package dev.plinth.core.syntax;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.SecretRanges;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The one way from text to nodes. */
public final class Documents {
    private static final Pattern STARTS_AS_JSON = Pattern.compile("\\s*+(?:\\[\\s*+)?\\{\\s*+[\"\u201C]");

    private Documents() {}

    /**
     * Hands over each document that is not empty, up to the first syntax error.
     *
     * @param mayHoldSecrets asked after a syntax error; if so, every value in the broken part is hidden
     */
    public static void parse(
            Source source, Diagnostics problems, Predicate<Source> mayHoldSecrets, Consumer<Node> documents) {
        parse(source, false, problems, mayHoldSecrets, documents);
    }

    private static void parse(
            Source source,
            boolean asGo,
            Diagnostics problems,
            Predicate<Source> mayHoldSecrets,
            Consumer<Node> documents) {
        Consumer<Node> unlessEmpty = document -> {
            if (!document.isNull()) {
                documents.accept(document);
            }
        };
        try {
            if (isJson(source)) {
                new JsonReader(source).parse(unlessEmpty);
            } else {
                new YamlParser(source, asGo).parse(unlessEmpty);
            }
        } catch (SyntaxException e) {
            Span at = e.problem().span();
            if (mayHoldSecrets.test(source)) {
                source.distrustFrom(source.lineStart(at.line()));
            }
            problems.add(e.problem());
        }
    }

    /** Every document of a text whose schema is not known, so that any value in it may be a secret. */
    public static List<Node> parse(Source source, Diagnostics problems) {
        return parseAll(source, false, problems);
    }

    static List<Node> parseAll(Source source, boolean asGo, Diagnostics problems) {
        List<Node> documents = new ArrayList<>();
        ValueBudget budget = new ValueBudget();
        parse(source, asGo, problems, any -> true, document -> {
            if (budget.admits(document, problems)) {
                documents.add(document);
            }
        });
        return documents;
    }

    /** The one document of a file of settings; nothing if it is empty or broken. */
    public static Optional<Node> parseOne(Source source, Diagnostics problems) {
        List<Node> documents = new ArrayList<>();
        parse(source, problems, any -> SecretRanges.mentionsSecret(source.text()), document -> {
            if (documents.size() < 2) {
                documents.add(document);
            }
        });
        return onlyOne(documents, problems);
    }

    private static Optional<Node> onlyOne(List<Node> documents, Diagnostics problems) {
        if (documents.size() > 1) {
            documents.forEach(Node::hide);
            problems.error(
                    Code.SYNTAX,
                    documents.get(1).span(),
                    "",
                    "this file takes one document, and this is a second",
                    "Merge them.");
        }
        Optional<Diagnostic> encrypted = documents.stream().findFirst().flatMap(ForeignSecrets::inWhole);
        encrypted.ifPresent(problems::add);
        return documents.stream().findFirst().filter(any -> encrypted.isEmpty());
    }

    /** Like {@link #parseOne}, where JSON may hold any number of values. */
    public static Optional<Node> parseLarge(Source source, Diagnostics problems) {
        if (!STARTS_AS_JSON.matcher(source.text()).lookingAt()) {
            return parseOne(source, problems);
        }
        List<Node> documents = new ArrayList<>();
        SyntaxException failure =
                failure(() -> new JsonReader(source, new ParseLimits(Integer.MAX_VALUE)).parse(documents::add));
        if (failure != null) {
            problems.add(failure.problem());
            return Optional.empty();
        }
        return onlyOne(documents, problems);
    }

    private static boolean isJson(Source source) {
        String name = source.name().toLowerCase(Locale.ROOT);
        if (name.endsWith(".json")) {
            return true;
        }
        char first = source.text().isEmpty() ? '#' : source.text().charAt(0);
        if (first == '#'
                || Character.isLetter(first)
                || !STARTS_AS_JSON.matcher(source.text()).lookingAt()) {
            return false;
        }
        // YAML may start like JSON. It is read as YAML where only that works, unless the cause is a JSON slip.
        SyntaxException asJson = failure(() -> new JsonReader(source).parse(document -> {}));
        if (asJson == null) {
            return true;
        }
        boolean slip = !asJson.problem().code().equals(Code.SYNTAX.toString()) && !name.matches(".*\\.ya?ml");
        return slip || failure(() -> new YamlParser(source, false).parse(document -> {})) != null;
    }

    private static @Nullable SyntaxException failure(Runnable parse) {
        try {
            parse.run();
            return null;
        } catch (SyntaxException e) {
            return e;
        }
    }
}
