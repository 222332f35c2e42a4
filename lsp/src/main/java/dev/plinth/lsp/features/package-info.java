/** Answers the requests of an editor. */
@Internal
package dev.plinth.lsp.features;

import dev.plinth.core.api.Internal;
