/** Fetches the files of one commit of a git repository, and keeps them. */
@Internal
package dev.plinth.core.git;

import dev.plinth.core.api.Internal;
