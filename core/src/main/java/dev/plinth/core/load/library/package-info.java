/** Finding the blueprints and policies that a project has. */
@Internal
package dev.plinth.core.load.library;

import dev.plinth.core.api.Internal;
