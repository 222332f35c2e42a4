package dev.plinth.core.manifest;

import dev.plinth.v1.StringOrRef;
import java.util.List;
import java.util.Optional;

/** What a project's text says about the manifests that one refers to. Whatever only a deployed stack knows is absent. */
public interface Neighbours {
    /** The text itself, or the text that the output behind a reference {@code repeats}. */
    Optional<String> textOf(StringOrRef value);

    /** A field of the spec that a reference leads to. An empty one has the value of its {@code defaults_to_name} or {@code inherits}. */
    Optional<String> fieldOf(StringOrRef reference, String field);

    /**
     * The same where that field may hold a reference: its text, or else a reference that equals every other to the same output. Each further
     * field is read in the manifest that the one before it refers to. A list counts as its first item.
     */
    Optional<StringOrRef> sourceOf(StringOrRef reference, String... fields);

    /** The manifest that a reference leads to, perhaps as an outline. Further fields are followed as in {@link #sourceOf}. */
    Optional<Manifest> manifestOf(StringOrRef reference, String... fields);

    /** For the name of a {@link Holding}: one of this manifest's own outputs. It equals the others' references to that. */
    StringOrRef ownOutput(String output);

    /** A field of each manifest of this kind that this one comes after, as through {@code needs}. */
    List<Optional<String>> fieldOfEach(String kind, String field);
}
