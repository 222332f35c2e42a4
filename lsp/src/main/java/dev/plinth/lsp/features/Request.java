package dev.plinth.lsp.features;

import dev.plinth.core.source.Span;
import dev.plinth.lsp.names.Index;
import dev.plinth.lsp.names.IndexedFile;
import dev.plinth.lsp.names.Occurrence;
import dev.plinth.lsp.project.Checked;
import dev.plinth.lsp.project.OpenFile;
import dev.plinth.lsp.project.OpenFiles;
import dev.plinth.lsp.project.ProjectCheck;
import java.util.Optional;
import org.eclipse.lsp4j.Position;

/** What a request is about: an open text, in its project. */
public record Request(OpenFile file, OpenFiles files, ProjectCheck project, Index index) {
    Checked checked() {
        return index.checked();
    }

    Optional<IndexedFile> indexed() {
        return index.file(file.real());
    }

    int offsetOf(Position position) {
        return Positions.offsetOf(position, file.source());
    }

    Optional<Occurrence> occurrenceAt(Position position) {
        return indexed().flatMap(text -> text.occurrenceAt(offsetOf(position)));
    }

    /** Such as {@code environments/prod.yaml:7}. */
    String placeOf(Span span) {
        Span shown = span.shown();
        return checked().shorten(Checked.fileOf(shown) + ":" + shown.line());
    }
}
