/** Keeps the projects of the open files checked. */
@Internal
package dev.plinth.lsp.project;

import dev.plinth.core.api.Internal;
