package dev.plinth.runtime;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.load.manifests.Declarations;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Property;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.engine.Cancellation;
import dev.plinth.runtime.engine.PulumiStackStore;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.engine.StackStore;
import dev.plinth.runtime.operation.Outcome;
import dev.plinth.runtime.operation.StackOperation;
import dev.plinth.runtime.operation.Targets;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.v1.Renewal;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Follows links into deployed stacks. */
@Internal
public final class DeployedOutputs {
    /** A provider renews only what has expired, so one that would expire during the run is waited out. */
    private static final Duration MARGIN = Duration.ofMinutes(10);

    private final StackStore store;
    private final BiFunction<StackId, StoredResource, Outcome> refresh;
    private final Cancellation cancellation;
    private final Optional<String> project;
    private final Consumer<String> notes;
    private final Set<StackId> renewed = new HashSet<>();
    private Declarations declared = Declarations.NONE;
    private Optional<Graph> graph = Optional.empty();

    /** {@code refresh} renews one resource. The stacks of {@code project} are preferred to those of others. */
    public DeployedOutputs(
            StackStore store,
            BiFunction<StackId, StoredResource, Outcome> refresh,
            Cancellation cancellation,
            Optional<String> project,
            Consumer<String> notes) {
        this.store = store;
        this.refresh = refresh;
        this.cancellation = cancellation;
        this.project = project;
        this.notes = notes;
    }

    /** With the providers on the class path. */
    public static DeployedOutputs of(PulumiStackStore store, Optional<String> project, Consumer<String> notes) {
        Targets targets = new Targets(store, Providers.onClassPath());
        return new DeployedOutputs(
                store,
                (stack, resource) -> new StackOperation(targets, stack, line -> {})
                        .refresh(StackOperation.targeting(List.of(resource))),
                store.pulumi().cancellation(),
                project,
                notes);
    }

    /** A link to one of these never leads to another project's stack. */
    public DeployedOutputs knowing(Declarations ownManifests) {
        declared = ownManifests;
        return this;
    }

    /** Kinds and outputs are then found by their other names too. */
    public DeployedOutputs knowingKindsOf(Graph manifests) {
        graph = Optional.of(manifests);
        return this;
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
                List<StackId> matches = store.stacks().stream()
                        .filter(stack -> stack.stack().equals(name) && holds(stack, link, owner))
                        .toList();
                List<StackId> own = matches.stream()
                        .filter(stack -> project.filter(stack::belongsTo).isPresent())
                        .toList();
                List<StackId> best = own.isEmpty()
                        ? matches.stream()
                                .filter(stack -> !stack.isNamedByPlinth() || !declared.has(link))
                                .toList()
                        : own;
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
            Optional<Resolved> value = store.open(stack).flatMap(state -> read(link, stack, state));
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

    private Optional<Resolved> read(Link link, StackId stack, StackState state) {
        Optional<Kind> kind = graph.flatMap(known -> state.record().flatMap(record -> record.kindAmong(known.kinds())));
        Set<String> names = kind.flatMap(known -> link.fieldsIn(known).get(1))
                .map(Property::spellings)
                .orElse(Set.of(link.steps().get(1).toString()));
        return Resolved.read(
                link,
                kind,
                state.record().map(StackRecord::manifest).orElse(null),
                freshOutputs(stack, output -> names.stream().map(Names::fold).anyMatch(Names.fold(output)::equals)));
    }

    /** Only names that could be the link's are opened: {@code plinth}'s own, and that of the kind's module folder. */
    private boolean holds(StackId stack, Link link, Manifest owner) {
        String written = link.target().getKind();
        Optional<Kind> kind = graph.flatMap(known -> known.kindMeantBy(link, owner));
        boolean likely = stack.isNamedByPlinth()
                ? stack.pulumiProject().endsWith("." + link.target().getName())
                : written.isEmpty()
                        || Names.fold(written).endsWith(Names.fold(stack.pulumiProject()))
                        || kind.filter(known -> KindNames.isBare(stack.pulumiProject(), known))
                                .isPresent();
        StackState state = likely ? store.peek(stack).orElse(null) : null;
        return state != null
                && !state.deployed().isEmpty()
                && (link.type() != Link.Type.SELECTOR
                        || state.outputs().containsKey(link.target().getFieldPath()))
                && state.record()
                        .filter(record -> record.name().equals(link.target().getName())
                                && !record.toString().equals(owner.id()))
                        .filter(record -> written.isEmpty() || isOf(record, written, kind))
                        .isPresent();
    }

    /** The owner counts where the link names one, or where the run knows several kinds of the name. */
    private boolean isOf(StackRecord record, String written, Optional<Kind> meant) {
        if (meant.isPresent()) {
            Kind kind = meant.get();
            boolean anyOwner = KindNames.isBare(written, kind)
                    && graph.orElseThrow().kinds().namesakes(kind).isEmpty();
            return KindNames.isBare(record.kind(), kind) && (anyOwner || record.mayBeOwnedBy(kind));
        }
        return record.owner().isEmpty()
                ? Names.fold(KindNames.bare(written)).equals(Names.fold(record.kind()))
                : Names.fold(written).equals(Names.fold(record.kind()))
                        || KindNames.isQualified(written, record.owner(), record.kind());
    }

    /** A stack's outputs, with those that have expired renewed. */
    public Map<String, @Nullable Object> freshOutputs(StackId stack) {
        return freshOutputs(stack, output -> true);
    }

    /** A refresh does not run the program, so a renewed value is in its resource's state and not in the stack's outputs. */
    private Map<String, @Nullable Object> freshOutputs(StackId stack, Predicate<String> wanted) {
        StackState state = store.open(stack).orElseThrow();
        Map<String, @Nullable Object> outputs = state.outputs();
        state.record().map(StackRecord::renewals).orElse(Map.of()).forEach((output, renewal) -> {
            if (wanted.test(output)) {
                renew(stack, output, renewal).ifPresent(fresh -> outputs.put(output, new Plan.Hidden(fresh)));
            }
        });
        return outputs;
    }

    private synchronized Optional<String> renew(StackId stack, String output, Renewal renewal) {
        Optional<StoredResource> resource = holder(stack, renewal);
        Optional<Instant> expiry = resource.flatMap(found -> textAt(found, renewal.getExpiry()))
                .map(time -> java.time.OffsetDateTime.parse(time).toInstant());
        if (expiry.filter(time -> time.isBefore(Instant.now().plus(MARGIN))).isPresent() && renewed.add(stack)) {
            notes.accept("The " + output + " of " + stack.label() + " is good until " + expiry.get()
                    + "; renewing it once that has passed.");
            while (!Instant.now().isAfter(expiry.get()) && !cancellation.isCancelled()) {
                java.util.concurrent.locks.LockSupport.parkNanos(
                        Duration.ofSeconds(1).toNanos());
            }
            Outcome outcome = refresh.apply(stack, resource.get());
            if (!outcome.succeeded()) {
                throw new Refusal("the " + output + " of " + stack.label() + " has expired and could not be renewed: "
                        + outcome.error());
            }
        }
        return holder(stack, renewal).flatMap(found -> textAt(found, renewal.getValue()));
    }

    private Optional<StoredResource> holder(StackId stack, Renewal renewal) {
        return store.open(stack).stream()
                .flatMap(state -> state.deployed().stream())
                .filter(resource -> textAt(resource, renewal.getValue()).isPresent())
                .findFirst();
    }

    private static Optional<String> textAt(StoredResource resource, String dottedPath) {
        Object here = resource.outputs();
        for (String step : dottedPath.split("\\.", -1)) {
            here = Data.at(here, step.matches("[0-9]+") ? (Object) Integer.valueOf(step) : step);
            here = here instanceof Plan.Hidden hidden ? hidden.value() : here;
        }
        return here instanceof String text && !text.isEmpty() ? Optional.of(text) : Optional.empty();
    }
}
