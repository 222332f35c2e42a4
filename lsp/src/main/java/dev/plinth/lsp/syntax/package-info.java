/** Tells what belongs at each place of a document, also of one that is half typed. */
@Internal
package dev.plinth.lsp.syntax;

import dev.plinth.core.api.Internal;
