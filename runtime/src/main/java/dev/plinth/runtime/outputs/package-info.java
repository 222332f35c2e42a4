/** Makes up a resource's outputs where no provider gives them. */
@Internal
package dev.plinth.runtime.outputs;

import dev.plinth.core.api.Internal;
