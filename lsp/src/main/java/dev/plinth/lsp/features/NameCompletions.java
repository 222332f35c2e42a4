package dev.plinth.lsp.features;

import com.google.common.base.Strings;
import dev.plinth.core.expression.Mistake;
import dev.plinth.core.expression.Template;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.lsp.names.Index;
import dev.plinth.lsp.names.Namespace;
import dev.plinth.lsp.names.Reading;
import dev.plinth.lsp.syntax.Cursor;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;

/** Offers the next name of an expression or a path. CEL that is half typed does not parse, so only the names before the cursor are read. */
record NameCompletions(Index index, Source source, int offset, Cursor cursor) {
    private static final int LONGEST_CHAIN = 300;
    private static final Pattern CHAIN = Pattern.compile(
            "(?<![\\w.\\])'\"])(?:(?<before>\\w++(?:\\.\\??\\w++(?!\\z)|\\[[^\\[\\]]*+])*+)(?:\\.\\??(?<member>\\w*+)|\\[['\"](?<key>[\\w.-]*+))|(?<first>\\w*+))\\z");
    private static final Pattern STEP = Pattern.compile("\\[['\"]([^'\"]*+)['\"]]|\\[[0-9]++]|(\\[[^\\]]*+]|\\w++)");

    List<CompletionItem> in(Reading reading) {
        String typed = cursor.typed();
        if (reading.syntax() == Reading.Syntax.SLASHED) {
            int slash = typed.indexOf('/');
            return items(
                    reading.names().after(slash < 0 ? List.of() : List.of(typed.substring(0, slash))),
                    typed.substring(slash + 1),
                    false);
        }
        Matcher chain = CHAIN.matcher(typed).region(Math.max(0, typed.length() - LONGEST_CHAIN), typed.length());
        if ((reading.syntax() == Reading.Syntax.TEMPLATE && !isInBraces(typed)) || !chain.find()) {
            return List.of();
        }
        List<String> before = STEP.matcher(Strings.nullToEmpty(chain.group("before")))
                .results()
                .map(step -> step.group(1) != null ? step.group(1) : step.group(2))
                .filter(Objects::nonNull)
                .toList();
        String word = Stream.of("member", "key", "first")
                .map(chain::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse("");
        return items(reading.names().after(before), word, chain.group("member") != null);
    }

    private static boolean isInBraces(String typed) {
        try {
            Template.split(typed);
            return false;
        } catch (Mistake unclosed) {
            return true;
        }
    }

    private List<CompletionItem> items(Namespace names, String word, boolean followsDot) {
        Span typed = new Span(source, Math.max(0, offset - word.length()), offset);
        return names.names(index).stream()
                .map(name -> {
                    Offer offer = Offer.name(name, names.find(name).map(Namespace.Meaning::symbol));
                    Edit edit = followsDot ? Edit.ofCelName(typed, name, cursor.scalar()) : new Edit(typed, name);
                    return offer.writtenAs(edit.text())
                            .replacing(edit.span(), edit.span().equals(typed) ? name : "." + name);
                })
                .toList();
    }
}
