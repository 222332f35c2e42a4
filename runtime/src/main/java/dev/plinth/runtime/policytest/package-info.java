/** Runs the examples that a policy's rules have under {@code tests}. */
@Internal
package dev.plinth.runtime.policytest;

import dev.plinth.core.api.Internal;
