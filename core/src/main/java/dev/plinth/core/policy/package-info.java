/** Rules that a project sets for its manifests, their resources and their changes. */
@Internal
package dev.plinth.core.policy;

import dev.plinth.core.api.Internal;
