package dev.plinth.core.manifest;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Span;
import java.util.List;
import java.util.Optional;

/** For a name in a list of environments. A slip would leave one out, but another name may be in a store that this machine lacks. */
@Internal
public final class UnknownEnvironment {
    private UnknownEnvironment() {}

    /** An error if it is like one that exists and is not listed, and otherwise a warning. Nothing if it exists. */
    public static Optional<Diagnostic> at(
            Span span, FieldPath path, String name, List<String> listed, List<String> existing) {
        if (name.equals(Manifest.DEFAULT_ENV) || existing.contains(name)) {
            return Optional.empty();
        }
        List<String> others =
                existing.stream().filter(other -> !listed.contains(other)).toList();
        Optional<String> near = Suggestions.nearest(name, others)
                .or(() -> others.stream()
                        .filter(other -> name.startsWith(other) || other.startsWith(name))
                        .findFirst());
        Diagnostic unknown = Diagnostic.error(
                Code.WRONG_ENVIRONMENT,
                span,
                path.toString(),
                "there is no environment " + Excerpt.quote(name),
                Suggestions.hint(near.orElse(name), existing, "There are"));
        return Optional.of(near.isPresent() ? unknown : unknown.asWarning());
    }
}
