/** Tells what the names in documents stand for. */
@Internal
package dev.plinth.lsp.names;

import dev.plinth.core.api.Internal;
