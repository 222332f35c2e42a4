/** Kinds that are written in YAML: their inputs, their checks, and what an instance expands to. */
@Internal
package dev.plinth.core.blueprint;

import dev.plinth.core.api.Internal;
