package dev.plinth.cli;

import dev.plinth.cli.deploy.AccessRenewal;
import dev.plinth.cli.deploy.Session;
import dev.plinth.cli.deploy.StackResult;
import dev.plinth.runtime.engine.Operation;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code plinth refresh}. */
@Command(
        name = "refresh",
        description = "Update the stacks' state from what the providers report. Nothing at a provider is changed.")
final class RefreshCommand extends StackCommand {
    @Option(
            names = "--clear-pending",
            description = "Forget resources that an interrupted run was creating. Check first that they do not exist.")
    private boolean clearPending;

    @Override
    Result run(Session session) {
        return results(session.walk(session.deployed(), session::needsOf, stack -> {
            Operation.Outcome outcome =
                    session.operation(stack).refresh(clearPending ? List.of("--clear-pending-creates") : List.of());
            // An expired credential is one cause of failure that can be mended here.
            if (!outcome.succeeded() && AccessRenewal.run(session, stack)) {
                outcome = session.operation(stack).refresh(List.of());
            }
            return session.conclude(stack, outcome, StackResult.Status.REFRESHED);
        }));
    }
}
