/** Expressions in a spec: text with CEL in it. */
@Internal
package dev.plinth.core.expression;

import dev.plinth.core.api.Internal;
