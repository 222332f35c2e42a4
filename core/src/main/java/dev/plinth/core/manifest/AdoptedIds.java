package dev.plinth.core.manifest;

import com.google.common.collect.Maps;
import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What {@code metadata.adopt} names.
 *
 * @param main the id of the kind's main resource
 * @param byName ids by logical name
 */
@Internal
public record AdoptedIds(Optional<String> main, Map<String, String> byName) {
    public static final FieldPath PATH = Manifest.METADATA.key("adopt");

    public static AdoptedIds of(Manifest manifest) {
        return ofValue(Data.of(manifest.metadata().getAdopt()));
    }

    /** From a manifest as plain data. */
    public static AdoptedIds ofStored(@Nullable Object manifest) {
        return ofValue(PATH.valueIn(manifest));
    }

    private static AdoptedIds ofValue(@Nullable Object written) {
        return new AdoptedIds(
                written instanceof String id ? Optional.of(id) : Optional.empty(),
                Maps.transformValues(Data.mapAt(written), String::valueOf));
    }

    public boolean isEmpty() {
        return main.isEmpty() && byName.isEmpty();
    }

    /** An id is text. Leaving one out by a slip would create a second resource beside the one that was meant. */
    public static void check(Node metadata, Diagnostics problems) {
        Node written = FieldPath.ROOT.key("adopt").locate(metadata).value();
        if (written instanceof Node.Mapping object
                && !object.entries().isEmpty()
                && Expression.textOf(object).isEmpty()) {
            object.entries()
                    .forEach(entry -> checkId(entry.value(), entry.key().span(), PATH.key(entry.name()), problems));
        } else if (written != null) {
            checkId(written, FieldPath.ROOT.key("adopt").locate(metadata).key(), PATH, problems);
        }
    }

    private static void checkId(Node id, Span key, FieldPath path, Diagnostics problems) {
        if (Expression.textOf(id).isPresent()) {
            problems.error(
                    Code.EXPRESSION,
                    key,
                    path.toString(),
                    "an id cannot be an expression",
                    "For another id in each environment, give each its own manifest with metadata.environments.");
        } else if (!(Data.of(id) instanceof String text && text.matches("\\S(.{0,2046}\\S)?"))) {
            problems.error(
                    Code.WRONG_TYPE,
                    id.isNull() ? key : id.span(),
                    path.toString(),
                    path.leaf() + " must be an id, as one line of text",
                    "Write adopt: ID, or adopt: {RESOURCE: ID}. Quote an id that is a number.");
        }
    }
}
