package dev.plinth.core.project;

import dev.plinth.core.api.Internal;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.manifest.Manifest;
import java.util.Map;
import java.util.function.Supplier;

/** An instance of a blueprint. {@code outputs} gives what each of its outputs stands for, without those that have errors. */
@Internal
public record ExpandedInstance(Manifest manifest, Supplier<Map<String, Expression>> outputs) {}
