package dev.plinth.lsp.features;

import com.google.common.base.Strings;
import dev.plinth.core.reference.FieldFacts;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.lsp.names.Symbol;
import java.util.Optional;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** One completion. {@code text} takes the place of the word before the cursor, and a lower rank comes first. */
record Offer(String label, String text, CompletionItemKind kind, String detail, String description, int rank) {
    static Offer value(String text, String detail) {
        return new Offer(text, text, CompletionItemKind.Value, detail, "", 1);
    }

    /** A kind is not described, since that would load them all. */
    static Offer name(String name, Optional<Symbol> meaning) {
        Symbol symbol = meaning.orElse(new Symbol.Word(""));
        if (symbol instanceof Symbol.KindName kind) {
            return new Offer(name, name, CompletionItemKind.Class, kind.kind().provider(), "", 2);
        }
        if (symbol instanceof Symbol.FieldName field) {
            return new Offer(
                    name,
                    name,
                    CompletionItemKind.Field,
                    FieldFacts.type(field.field().property()),
                    Descriptions.of(symbol),
                    1);
        }
        return new Offer(
                name,
                name,
                symbol instanceof Symbol.Word ? CompletionItemKind.Keyword : CompletionItemKind.Variable,
                "",
                Descriptions.of(symbol),
                1);
    }

    /** For a text that is YAML. */
    Offer inJson() {
        return writtenAs(
                kind == CompletionItemKind.Value || text.startsWith("{")
                        ? Json.compact(Data.parse("offer.yaml", text))
                        : Json.compact(label) + text.substring(label.length()));
    }

    Offer writtenAs(String other) {
        return new Offer(label, other, kind, detail, description, rank);
    }

    /** {@code typedAs} is what the editor matches the replaced text against. */
    CompletionItem replacing(Span word, String typedAs) {
        CompletionItem item = new CompletionItem(label);
        item.setKind(kind);
        item.setDetail(Strings.emptyToNull(detail));
        item.setDocumentation(Strings.emptyToNull(description));
        item.setSortText(rank + label);
        item.setFilterText(typedAs);
        item.setTextEdit(Either.forLeft(new TextEdit(Positions.rangeOf(word), text)));
        return item;
    }
}
