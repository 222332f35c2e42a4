package dev.plinth.runtime.operation;

import dev.plinth.core.project.Change;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.provider.TargetId;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a run of the engine ended.
 *
 * @param program how the module did, if it ran
 * @param registered what the module asked for, with its secrets
 * @param stale whether the run was stopped because it was not what had been previewed
 * @param additions the entries that the state would gain, with their secrets: what is created or, where some are adopted, those and all that they need
 */
public record Outcome(
        boolean succeeded,
        List<Step> steps,
        String error,
        Optional<ProgramResult> program,
        List<RegisteredResource> registered,
        boolean stale,
        List<StoredResource> additions) {
    public Outcome(
            boolean succeeded,
            List<Step> steps,
            String error,
            Optional<ProgramResult> program,
            List<RegisteredResource> registered,
            boolean stale) {
        this(succeeded, steps, error, program, registered, stale, List.of());
    }

    public Outcome(boolean succeeded, List<Step> steps, String error, Optional<ProgramResult> program) {
        this(succeeded, steps, error, program, List.of(), false);
    }

    public static Outcome failed(String error) {
        return new Outcome(false, List.of(), error, Optional.empty());
    }

    public static Outcome stale(String reason) {
        return new Outcome(false, List.of(), reason, Optional.empty(), List.of(), true);
    }

    public Outcome withSteps(List<Step> others) {
        return new Outcome(succeeded, others, error, program, registered, stale, additions);
    }

    public Outcome withAdditions(List<StoredResource> entries) {
        return new Outcome(succeeded, steps, error, program, registered, stale, entries);
    }

    /** The resources that are taken over, as they were read. */
    public List<StoredResource> adopted() {
        return additions.stream()
                .filter(entry ->
                        steps.stream().anyMatch(step -> step.action() == Change.Action.IMPORT && step.isOf(entry)))
                .toList();
    }

    public Map<String, TargetId> targets() {
        return program.map(ProgramResult::targets).orElse(Map.of());
    }
}
