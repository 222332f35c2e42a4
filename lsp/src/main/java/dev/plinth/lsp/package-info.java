/** The protocol: its messages, and the life of a server. */
@Internal
package dev.plinth.lsp;

import dev.plinth.core.api.Internal;
