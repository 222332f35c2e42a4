package dev.plinth.runtime;

import com.google.common.base.Suppliers;
import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.Snapshot;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.policy.Stage;
import dev.plinth.core.policy.Subject;
import dev.plinth.core.project.Change;
import dev.plinth.runtime.engine.PulumiCli;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.operation.RenderedObjects;
import dev.plinth.runtime.operation.Step;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.provider.Inside;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.sdk.EngineSettings;
import dev.plinth.runtime.sdk.Registrations;
import dev.plinth.runtime.sdk.Sdk;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Holds a program that Pulumi has started to its project's policies: first by an offline plan, then as it registers each resource. */
@Internal
public final class ProgramPolicies implements Registrations {
    /**
     * One module of the program, or one that only its stack still has.
     *
     * @param prefix starts the logical names of its resources
     * @param edited whether its manifest differs from the one that the stack has recorded
     */
    public record Part(String prefix, PolicyCheck check, BooleanSupplier edited) {}

    private final EngineSettings engine;
    private final List<Part> parts;
    private final PolicyCheck.Renderer renderer;
    private final Supplier<StoredInputs> stored;
    private final Collection<RegisteredResource> registered = new ConcurrentLinkedQueue<>();
    private final Diagnostics late = new Diagnostics();

    public ProgramPolicies(
            EngineSettings engine, List<Part> parts, PolicyCheck.Renderer renderer, Supplier<StackState> state) {
        this.engine = engine;
        this.parts = parts;
        this.renderer = renderer;
        this.stored = Suppliers.memoize(() -> new StoredInputs(state.get().stored()));
    }

    /** Renders with the provider's real plugin, in an engine of its own. */
    public static PolicyCheck.Renderer renderer(
            EngineSettings engine, Providers providers, Function<RegisteredResource, Manifest> owners) {
        Map<String, String> environment = new HashMap<>(engine.environment());
        environment
                .keySet()
                .removeIf(name -> name.matches("PULUMI_(CONFIG(_SECRET_KEYS)?|STACK|PROJECT|ORGANIZATION)"));
        RenderedObjects objects = new RenderedObjects(providers, new PulumiCli(environment));
        return resource -> objects.of(resource, owners.apply(resource), new Snapshot());
    }

    /** Before anything is registered. {@code plan} gives nothing where the module cannot be planned offline. */
    public void checkFirst(Supplier<Optional<List<RegisteredResource>>> plan, Diagnostics problems) {
        parts.forEach(part -> part.check().manifest(Stage.LAST, problems));
        if (problems.hasErrors() || !(has(Subject.Sort.RESOURCE) || has(Subject.Sort.CHANGE))) {
            return;
        }
        Diagnostics found = new Diagnostics();
        plan.get().ifPresent(planned -> {
            // A plan lacks what is downloaded, and has other paths. So it says nothing of an input that is as it was.
            Predicate<Part> comparable = part -> part.edited().getAsBoolean()
                    && planned.stream()
                            .noneMatch(
                                    resource -> PolicyCheck.isStandIn(resource.type()) && owns(part, resource.name()));
            for (RegisteredResource resource : planned) {
                partOf(resource.name()).ifPresent(part -> {
                    part.check().resource(resource, renderer, Stage.EARLY, Stage.EARLY, found);
                    if (part.check().has(Subject.Sort.CHANGE) && comparable.test(part)) {
                        checkChange(part, resource, Stage.EARLY, false, found);
                    }
                });
            }
            checkDeletions(planned, comparable, found);
        });
        // The rest is found again as the program runs.
        found.sorted().stream().filter(Diagnostic::isError).forEach(problems::add);
    }

    @Override
    public void admit(RegisteredResource resource) {
        if (!has(Subject.Sort.RESOURCE) && !has(Subject.Sort.CHANGE)) {
            return;
        }
        registered.add(resource);
        Stage stage = engine.isPreview() ? Stage.EARLY : Stage.LAST;
        partOf(resource.name())
                .ifPresent(part -> PolicyViolation.stopAt(
                        found -> {
                            part.check().resource(resource, renderer, stage, Stage.LAST, found);
                            checkChange(part, resource, stage, true, found);
                        },
                        late));
    }

    @Override
    public void end() {
        PolicyViolation.stopAt(found -> checkDeletions(registered, part -> true, found), late);
    }

    /** After the run: logs its warnings and notes, and gives its errors. {@code text} renders one. */
    public List<Diagnostic> finish(Optional<Diagnostic> failure, Function<Diagnostic, String> text) {
        late.sorted().stream()
                .filter(problem -> !problem.isError())
                .forEach(problem -> Sdk.log(engine, problem.severity(), text.apply(problem)));
        return Stream.concat(late.sorted().stream().filter(Diagnostic::isError), failure.stream())
                .distinct()
                .toList();
    }

    private void checkChange(Part part, RegisteredResource resource, Stage stage, boolean renders, Diagnostics found) {
        if (!part.check().has(Subject.Sort.CHANGE) || PolicyCheck.isOwn(resource.type())) {
            return;
        }
        Optional<StoredResource> before = stored.get().find(resource);
        if (before.isEmpty()) {
            Inside inside = renders && part.check().looksInto(Subject.Sort.CHANGE, resource.type())
                    ? Inside.of(Inside.Sight.NOT_YET)
                    : Inside.NOTHING;
            List<Step> steps = new ArrayList<>();
            try {
                if (!inside.isFullySeen()
                        && !PropertyChanges.holdsUnknown(List.of(resource.inputs(), resource.provider()))) {
                    renderer.objectsOf(resource).forEach(object -> steps.add(creation(object, Inside.NOTHING)));
                    inside = Inside.NOTHING;
                }
            } catch (IOException unseen) {
                inside = Inside.of(Inside.Sight.UNSEEN);
            }
            steps.add(creation(resource, inside));
            part.check().steps(steps, List.of(), stage, found);
        } else if (stored.get().mayChange(before.get(), resource, part.edited().getAsBoolean())) {
            part.check().changeOfUnknownSort(resource, found);
        }
    }

    private static Step creation(RegisteredResource resource, Inside inside) {
        return new Step(
                Change.Action.CREATE,
                resource.type(),
                resource.name(),
                List.of(),
                PropertyChanges.between(Map.of(), resource.inputs()),
                inside);
    }

    private void checkDeletions(Collection<RegisteredResource> wanted, Predicate<Part> asked, Diagnostics found) {
        for (StoredResource resource : has(Subject.Sort.CHANGE) ? stored.get().managed() : List.<StoredResource>of()) {
            if (wanted.stream().noneMatch(one -> one.is(resource.type(), resource.name()))) {
                partOf(resource.name())
                        .filter(asked)
                        .ifPresent(part -> part.check()
                                .steps(List.of(Step.removing(resource)), List.of(resource), Stage.LAST, found));
            }
        }
    }

    private boolean has(Subject.Sort sort) {
        return parts.stream().anyMatch(part -> part.check().has(sort));
    }

    private boolean owns(Part part, String name) {
        return partOf(name).filter(part::equals).isPresent();
    }

    private Optional<Part> partOf(String name) {
        return parts.stream()
                .filter(part -> name.startsWith(part.prefix()))
                .max(Comparator.comparingInt(part -> part.prefix().length()));
    }
}
