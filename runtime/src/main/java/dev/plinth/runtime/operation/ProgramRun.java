package dev.plinth.runtime.operation;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.provider.Contents;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.sdk.Registrations;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;

/** One run of a hosted program: it keeps what the program asks for, holds that to a preview, and explains a failure. */
final class ProgramRun implements Registrations {
    private final Targets targets;
    private final StackState state;
    private final HostedProgram program;
    private final Optional<Outcome> approved;
    private final Optional<ApprovedInputs> approval;
    private final Collection<RegisteredResource> registered = new ConcurrentLinkedQueue<>();
    private final Collection<Contents.Watch> watches = new ConcurrentLinkedQueue<>();

    ProgramRun(Targets targets, StackState state, HostedProgram program, Optional<Outcome> approved) {
        this.targets = targets;
        this.state = state;
        this.program = program;
        this.approved = approved;
        this.approval = approved.map(preview -> new ApprovedInputs(preview, state.stored()));
    }

    Outcome on(EngineRun engine, List<String> arguments) throws IOException {
        HostedProgram.Hosting hosting =
                new HostedProgram.Hosting(state, targets.checkFor(state), engine.folder(), this);
        Outcome outcome;
        try {
            outcome = engine.withProgram(
                    arguments,
                    settings -> program.runHosted(settings, hosting),
                    new PlainInputs(state.stored(), registered, program::scrub));
        } finally {
            watches.forEach(Contents.Watch::close);
        }
        Optional<String> violation = approval.flatMap(ApprovedInputs::violation);
        if (violation.isPresent()) {
            return Outcome.stale(violation.get());
        }
        String causes = outcome.succeeded()
                ? ""
                : watches.stream()
                        .flatMap(watch -> watch.cause().stream())
                        .map(cause -> cause + "\n")
                        .collect(joining());
        return new Outcome(
                outcome.succeeded(),
                outcome.steps(),
                program.scrub(causes + outcome.error()),
                outcome.program(),
                List.copyOf(registered),
                false,
                outcome.additions());
    }

    @Override
    public void admit(RegisteredResource resource) {
        approval.ifPresent(inputs -> inputs.admit(resource));
        registered.add(resource);
        if (approved.stream()
                .flatMap(preview -> preview.steps().stream())
                .anyMatch(step -> resource.is(step.type(), step.name()))) {
            new HeldObjects(targets, state, program, new Diagnostics())
                    .watch(resource)
                    .ifPresent(watches::add);
        }
    }

    @Override
    public void end() {
        approval.ifPresent(ApprovedInputs::end);
    }
}
