package dev.plinth.scaffold.imports;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.source.Span;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A resource of a provider's schema, or a CustomResourceDefinition, from which a kind can be written. */
public interface Importable {
    /** What its source calls it. */
    String id();

    /** Where its source declares it. */
    Span span();

    /** The provider's word in packages and folders, such as {@code gcp}. */
    String provider();

    /** The kind's name, unless another kind has that. */
    String kindName();

    /** The proto's file name, without its ending. */
    String stem();

    /** Where the folder keeps {@link #facts}. That file tells a later import that the kind was written. */
    String factsFile(KindPlace place);

    /** What the folder keeps of its source, as plain data and with no descriptions. */
    Map<String, @Nullable Object> facts();

    /**
     * The kind's files by their paths in the folder; none if it cannot become a kind. What it cannot express is a warning.
     *
     * @param kinds the name of each kind that the folder has or gets from the same source, by its {@link #id}
     */
    Map<String, String> files(KindPlace place, Map<String, String> kinds, Diagnostics problems);
}
