/** What {@code plinth explain} and an editor say of a kind, be it a module's or a blueprint's. */
@Internal
package dev.plinth.core.explain;

import dev.plinth.core.api.Internal;
