/** Secrets in files that SOPS has encrypted. */
@Internal
package dev.plinth.core.sops;

import dev.plinth.core.api.Internal;
