package dev.plinth.deploy;

import dev.plinth.core.change.ChangeAnalysis;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.load.manifests.Completion;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.runtime.Resolved;
import dev.plinth.runtime.engine.LastRun;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Where one stack stands, from its state alone.
 *
 * @param status its words are part of the JSON output
 * @param pulumiStack the full name; empty if it does not exist
 */
public record StackStatus(StackId stack, String status, int resources, String lastRun, String pulumiStack) {
    static StackStatus of(Session session, StackId stack, boolean readable) {
        if (!session.stacks().contains(stack)) {
            return new StackStatus(stack, "not deployed", 0, "", "");
        }
        String fullName = session.stacks().fullName(stack);
        if (!readable) {
            return new StackStatus(stack, "unreadable", 0, "", fullName);
        }
        StackState state = session.open(stack);
        LastRun run = session.stacks().lastRun(stack);
        String status = session.manifest(stack)
                .map(manifest -> describe(session, manifest, state, run))
                .orElse("no manifest");
        return new StackStatus(stack, status, state.deployed().size(), run.startTime(), fullName);
    }

    private static String describe(Session session, Manifest manifest, StackState state, LastRun run) {
        if (!state.pendingCreates().isEmpty()) {
            return "running or interrupted";
        }
        if (run.failed()) {
            return "failed";
        }
        if (state.deployed().isEmpty()) {
            return "not deployed";
        }
        return state.record()
                        .filter(record -> new ChangeAnalysis(session.graph(), Set.of())
                                .compareStored(
                                        record.manifest(),
                                        manifest,
                                        StackRecord.ofData(
                                                        manifest,
                                                        completed(session, manifest)
                                                                .toDataWithTarget(),
                                                        List.of())
                                                .manifest())
                                .isEmpty())
                        .isPresent()
                ? "deployed"
                : "manifest changed";
    }

    /** The record has the values that waited for other stacks. */
    private static Manifest completed(Session session, Manifest manifest) {
        Diagnostics unheard = new Diagnostics();
        return Completion.of(
                        manifest,
                        link -> new DeploymentBuilder(session)
                                .find(
                                        link,
                                        manifest,
                                        Optional.ofNullable(session.graph()
                                                .targets(manifest)
                                                .get(link)),
                                        unheard)
                                .flatMap(stack -> session.outputs().read(link, manifest, stack, unheard))
                                .flatMap(Resolved::known),
                        unheard)
                .manifest();
    }
}
