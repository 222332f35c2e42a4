package dev.plinth.core.environment;

import dev.plinth.core.load.ValueOrigins;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.source.Span;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Where one value of an effective spec came from.
 *
 * @param origins the one that set it first, then each that it overrode
 * @param expressions those that gave it, as they were written
 * @param variables those that the expressions read, each with its own origins
 */
public record Provenance(
        String path,
        @Nullable Object value,
        List<Origin> origins,
        List<String> expressions,
        List<Provenance> variables) {
    public Provenance(String path, @Nullable Object value, List<Origin> origins) {
        this(path, value, origins, List.of(), List.of());
    }

    /** A layer's value for a field; the proto's default has no position. */
    public record Origin(String layer, Optional<Span> span, String value) {
        /** Such as "manifest at app.yaml:7". */
        public String place() {
            return span.map(at -> at.trail().stream()
                            .findFirst()
                            .map(step -> "blueprint at " + lineOf(step.written()) + ", for " + lineOf(at.shown()))
                            .orElseGet(() -> layer + " at " + lineOf(at)))
                    .orElse(layer);
        }

        private static String lineOf(Span span) {
            return span.source().name() + ":" + span.line();
        }
    }

    /** @deprecated Use {@code ValueOrigins.of}. */
    @Deprecated
    public static List<Provenance> of(Manifest manifest) {
        return ValueOrigins.of(manifest);
    }
}
