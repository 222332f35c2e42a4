package dev.plinth.core.manifest;

import dev.plinth.core.source.Span;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A field that an environment has locked, for a kind in which another field can reach the same setting.
 *
 * @param keys the way to it from the spec, such as {@code values}, {@code image}, {@code tag}
 * @param span the entry of {@code locked}
 * @param spec the whole spec as that environment gives it, as plain data
 */
public record LockedField(List<String> keys, Span span, Map<String, @Nullable Object> spec) {}
