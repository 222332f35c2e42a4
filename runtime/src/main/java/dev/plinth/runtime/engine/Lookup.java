package dev.plinth.runtime.engine;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.Names;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.Resolved;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.v1.Renewal;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows links into deployed stacks. */
public final class Lookup {
    /** A provider renews only what has expired, so one that would expire during the run is waited out. */
    private static final Duration MARGIN = Duration.ofMinutes(10);

    private final Inventory inventory;
    private final Optional<String> project;
    private final Consumer<String> notes;
    private final Set<StackId> renewed = new HashSet<>();

    /** The stacks of {@code project} are preferred to those of others. */
    public Lookup(Inventory inventory, Optional<String> project, Consumer<String> notes) {
        this.inventory = inventory;
        this.project = project;
        this.notes = notes;
    }

    /**
     * The deployed stack that a link names. Finding none is an error, except for a selector.
     *
     * @param stackNames tried in turn, unless the link names an environment
     */
    public Optional<StackId> find(Link link, Manifest owner, List<String> stackNames, Diagnostics problems) {
        List<String> names = link.target().getEnv().isEmpty()
                ? stackNames
                : List.of(link.target().getEnv());
        try {
            for (String name : names) {
                List<StackId> matches = inventory.stacks().stream()
                        .filter(stack -> stack.stack().equals(name) && holds(stack, link, owner))
                        .toList();
                List<StackId> own = matches.stream()
                        .filter(stack -> project.filter(stack::belongsTo).isPresent())
                        .toList();
                List<StackId> best = own.isEmpty() ? matches : own;
                if (best.size() > 1) {
                    problems.add(link.error(
                            owner,
                            link.describe() + " is deployed more than once: " + best,
                            "Rename one, or give the value itself."));
                    return Optional.empty();
                }
                if (best.size() == 1) {
                    return Optional.of(best.get(0));
                }
            }
            if (link.type() != Link.Type.SELECTOR) {
                problems.add(link.error(
                        owner,
                        link.describe() + " is not deployed",
                        "Deploy it first, to the same backend, in a stack named "
                                + String.join(" or ", new LinkedHashSet<>(names)) + "."));
            }
        } catch (Refusal e) {
            problems.add(link.error(
                    owner,
                    String.valueOf(e.getMessage()),
                    "Following this link needs the pulumi command and the other stack's state."));
        }
        return Optional.empty();
    }

    /** The value that a link reads from a stack. A missing or empty one is an error, never an empty string. */
    public Optional<Resolved> read(Link link, Manifest owner, StackId stack, Diagnostics problems) {
        if (link.type() == Link.Type.ORDER) {
            return Optional.empty();
        }
        try {
            Optional<Resolved> value = inventory
                    .open(stack)
                    .flatMap(state -> Resolved.read(
                            link,
                            state.record().map(StackRecord::manifest).orElse(null),
                            freshOutputs(
                                    stack,
                                    output -> Names.fold(link.steps().get(1).toString())
                                            .equals(Names.fold(output)))));
            if (value.isEmpty()) {
                problems.add(link.findsNoText(owner, "Deploy it first, or check the fieldPath."));
            }
            return value;
        } catch (Refusal e) {
            problems.add(link.error(
                    owner,
                    String.valueOf(e.getMessage()),
                    "Following this link needs the other stack's state and its passphrase."));
            return Optional.empty();
        }
    }

    /** Only names that could be the link's are opened: {@code plinth}'s own, and that of the kind's module folder. */
    private boolean holds(StackId stack, Link link, Manifest owner) {
        String kind = Names.fold(link.target().getKind());
        boolean likely = stack.isNamedByPlinth()
                ? stack.pulumiProject().endsWith("." + link.target().getName())
                : kind.isEmpty() || Names.fold(stack.pulumiProject()).equals(kind);
        StackState state = likely ? inventory.peek(stack).orElse(null) : null;
        return state != null
                && !state.resources().isEmpty()
                && (link.type() != Link.Type.SELECTOR
                        || state.outputs().containsKey(link.target().getFieldPath()))
                && state.record()
                        .filter(record -> record.name().equals(link.target().getName())
                                && !record.toString().equals(owner.id()))
                        .filter(record ->
                                kind.isEmpty() || Names.fold(record.kind()).equals(kind))
                        .isPresent();
    }

    /** A stack's outputs, with those that have expired renewed. */
    public Map<String, @Nullable Object> freshOutputs(StackId stack) {
        return freshOutputs(stack, output -> true);
    }

    /** A refresh does not run the program, so a renewed value is in its resource's state and not in the stack's outputs. */
    private Map<String, @Nullable Object> freshOutputs(StackId stack, Predicate<String> wanted) {
        StackState state = inventory.open(stack).orElseThrow();
        Map<String, @Nullable Object> outputs = state.outputs();
        state.record().map(StackRecord::renewals).orElse(Map.of()).forEach((output, renewal) -> {
            if (wanted.test(output)) {
                renew(stack, output, renewal).ifPresent(fresh -> outputs.put(output, new Plan.Hidden(fresh)));
            }
        });
        return outputs;
    }

    private synchronized Optional<String> renew(StackId stack, String output, Renewal renewal) {
        Optional<?> resource = holder(stack, renewal);
        Optional<Instant> expiry = resource.flatMap(found -> textAt(found, renewal.getExpiry()))
                .map(time -> java.time.OffsetDateTime.parse(time).toInstant());
        if (expiry.filter(time -> time.isBefore(Instant.now().plus(MARGIN))).isPresent() && renewed.add(stack)) {
            notes.accept("The " + output + " of " + stack.label() + " is good until " + expiry.get()
                    + "; renewing it once that has passed.");
            while (!Instant.now().isAfter(expiry.get()) && !PulumiCli.isCancelled()) {
                java.util.concurrent.locks.LockSupport.parkNanos(
                        Duration.ofSeconds(1).toNanos());
            }
            Operation.Outcome outcome = new Operation(inventory, stack, line -> {})
                    .refresh(List.of("--target", Data.textAt(resource.get(), "urn")));
            if (!outcome.succeeded()) {
                throw new Refusal("the " + output + " of " + stack.label() + " has expired and could not be renewed: "
                        + outcome.error());
            }
        }
        return holder(stack, renewal).flatMap(found -> textAt(found, renewal.getValue()));
    }

    private Optional<?> holder(StackId stack, Renewal renewal) {
        return inventory.open(stack).stream()
                .flatMap(state -> state.resources().stream())
                .filter(resource -> textAt(resource, renewal.getValue()).isPresent())
                .findFirst();
    }

    private static Optional<String> textAt(Object resource, String dottedPath) {
        Object here = Data.at(resource, "outputs");
        for (String step : dottedPath.split("\\.", -1)) {
            here = Data.at(here, step.matches("[0-9]+") ? (Object) Integer.valueOf(step) : step);
            here = here instanceof Plan.Hidden hidden ? hidden.value() : here;
        }
        return here instanceof String text && !text.isEmpty() ? Optional.of(text) : Optional.empty();
    }
}
