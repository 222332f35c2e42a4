package dev.plinth.lsp.names;

import com.google.common.base.Suppliers;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.source.Source;
import dev.plinth.lsp.syntax.Document;
import dev.plinth.lsp.syntax.ParsedFile;
import dev.plinth.lsp.syntax.Site;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A text with the names in it, which are found when they are first asked for. */
public final class IndexedFile {
    private final ParsedFile parsed;
    private final Kinds kinds;
    private final Document.Sort sort;
    private final Supplier<List<Occurrence>> occurrences;

    IndexedFile(Source source, Document.Sort sort, Kinds kinds) {
        ParsedFile file = ParsedFile.of(source, sort, kinds);
        this.parsed = file;
        this.kinds = kinds;
        this.sort = sort;
        this.occurrences = Suppliers.memoize(() -> file.documents().stream()
                .filter(Document::isOurs)
                .flatMap(Occurrence::in)
                .toList());
    }

    public ParsedFile parsed() {
        return parsed;
    }

    List<Occurrence> occurrences() {
        return occurrences.get();
    }

    public Optional<Occurrence> occurrenceAt(int offset) {
        return occurrences().stream()
                .filter(found -> Site.covers(found.span(), offset))
                .max(Comparator.comparing(found -> found.span().start()));
    }

    boolean isOf(Source source, Document.Sort otherSort, Kinds otherKinds) {
        return kinds.equals(otherKinds)
                && sort == otherSort
                && parsed.source().text().equals(source.text());
    }
}
