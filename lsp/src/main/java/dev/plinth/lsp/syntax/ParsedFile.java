package dev.plinth.lsp.syntax;

import com.google.common.base.CharMatcher;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.ValueBudget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The documents of a text that can be parsed, also those after a broken one. */
public record ParsedFile(Source source, List<Document> documents) {
    private static final int MOST_BROKEN = 5;
    private static final Pattern SEPARATOR = Pattern.compile("(?md)^---(?!\\S)");

    public static ParsedFile of(Source source, Document.Sort sort, Kinds kinds) {
        List<Document> documents = new ArrayList<>();
        String text = source.text();
        for (int i = 0; i <= MOST_BROKEN; i++) {
            documents.clear();
            Optional<Span> fault =
                    parse(Source.of(source.name(), text), node -> documents.addAll(Document.in(node, sort, kinds)));
            if (fault.isEmpty()) {
                break;
            }
            // What is blanked keeps its length, so the other documents keep their positions.
            Span broken = documentAround(fault.get().source(), fault.get().start());
            text = blank(text, broken.start(), broken.end());
        }
        return new ParsedFile(source, documents);
    }

    /** A value under an anchor means most where it is used. */
    public Optional<Site> siteAt(int offset) {
        return documents.stream()
                .filter(Document::isOurs)
                .flatMap(Document::sites)
                .filter(site -> site.covers(offset))
                .max(Comparator.comparing(
                        site -> site.outwards().anyMatch(outer -> outer.member().isPresent())));
    }

    /** Gives the position of the syntax error, if there is one. */
    static Optional<Span> parse(Source source, Consumer<Node> documents) {
        Diagnostics problems = new Diagnostics();
        ValueBudget budget = new ValueBudget();
        Documents.parse(source, problems, any -> false, document -> {
            if (budget.admits(document, new Diagnostics())) {
                documents.accept(document);
            }
        });
        return problems.sorted().stream().findFirst().map(Diagnostic::span);
    }

    /** From the separator before an offset to the one after it, without either. */
    static Span documentAround(Source source, int offset) {
        int start = 0;
        Matcher separator = SEPARATOR.matcher(source.text());
        while (separator.find()) {
            if (separator.end() > offset) {
                return new Span(source, start, separator.start());
            }
            start = separator.end();
        }
        return new Span(source, start, source.text().length());
    }

    static String blank(String text, int start, int end) {
        return text.substring(0, start)
                + CharMatcher.isNot('\n').replaceFrom(text.substring(start, end), ' ')
                + text.substring(end);
    }
}
