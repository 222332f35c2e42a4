package dev.plinth.runtime;

import com.google.common.base.Throwables;
import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import java.util.Optional;
import java.util.function.Consumer;

/** Stops a running program at what a rule refuses. The engine then deletes nothing. */
@Internal
public final class PolicyViolation extends Refusal {
    private static final long serialVersionUID = 1L;

    private final transient Diagnostic problem;

    private PolicyViolation(Diagnostic problem) {
        super(problem.message());
        this.problem = problem;
    }

    /** Adds what the check finds to the problems, and throws if that has an error. */
    public static void stopAt(Consumer<Diagnostics> check, Diagnostics problems) {
        Diagnostics found = new Diagnostics();
        check.accept(found);
        problems.addAll(found);
        found.sorted().stream().filter(Diagnostic::isError).findFirst().ifPresent(first -> {
            throw new PolicyViolation(first);
        });
    }

    static Optional<Diagnostic> among(Throwable failure) {
        return Throwables.getCausalChain(failure).stream()
                .filter(PolicyViolation.class::isInstance)
                .map(cause -> ((PolicyViolation) cause).problem)
                .findFirst();
    }
}
