package dev.plinth.runtime.operation;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.project.Change;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.plan.PropertyChange;
import dev.plinth.runtime.provider.Contents;
import dev.plinth.runtime.provider.Inside;
import dev.plinth.runtime.provider.ObjectChange;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks into those of a stack's resources that hold objects of their own; see {@link Contents}. */
public record HeldObjects(Targets targets, StackState state, HostedProgram program, Diagnostics problems) {
    /** The preview with the objects of each step, and with {@code drift}, those that were edited or deleted by hand. */
    public Outcome addTo(Outcome preview, boolean drift) {
        List<Step> steps = new ArrayList<>(preview.steps());
        for (RegisteredResource resource : preview.succeeded() ? preview.registered() : List.<RegisteredResource>of()) {
            Contents contents = contentsOf(resource).orElse(null);
            if (contents == null) {
                continue;
            }
            Step step = steps.stream()
                    .filter(known -> resource.is(known.type(), known.name()))
                    .findFirst()
                    .orElse(null);
            Contents.Holder holder = holder(resource, step == null || step.action() == Change.Action.UPDATE);
            Inside inside =
                    step == null ? Inside.of(Inside.Sight.COMPARED) : contents.compare(holder, step.properties());
            if (drift && holder.stored().isPresent()) {
                inside = withDrift(inside, findDrift(contents, holder));
            }
            if (step != null) {
                steps.set(steps.indexOf(step), step.with(contents.worthShowing(holder, step.properties()), inside));
            } else if (!inside.objects().isEmpty()) {
                steps.add(
                        new Step(Change.Action.UPDATE, resource.type(), resource.name(), List.of(), List.of(), inside));
            }
        }
        return preview.withSteps(steps);
    }

    /** Puts back the objects that the preview shows as drifted. */
    public void repair(Outcome preview) {
        for (RegisteredResource resource : preview.registered()) {
            List<ObjectChange> drifted = preview.steps().stream()
                    .filter(step -> resource.is(step.type(), step.name()))
                    .flatMap(step -> step.objects().stream())
                    .filter(ObjectChange::drifted)
                    .toList();
            try {
                if (!drifted.isEmpty()) {
                    contentsOf(resource).orElseThrow().repair(holder(resource, true), drifted);
                }
            } catch (IOException e) {
                throw new Refusal(
                        program.scrub(
                                "the objects of " + resource.name() + " could not be put back: " + e.getMessage()),
                        e);
            }
        }
    }

    /** A resource that was just read, as the stack should hold it. */
    StoredResource asAdopted(StoredResource found, RegisteredResource wanted, Map<String, @Nullable Object> checked)
            throws IOException {
        Optional<Contents> contents = contentsOf(wanted);
        return contents.isPresent()
                ? contents.get().asAdopted(holder(wanted, Optional.of(found)), checked)
                : targets.providers()
                        .of(found)
                        .map(hooks -> hooks.asAdopted(found, checked))
                        .orElse(found);
    }

    Optional<Contents.Watch> watch(RegisteredResource resource) {
        return contentsOf(resource).map(contents -> contents.watch(holder(resource, true)));
    }

    private Optional<Contents> contentsOf(RegisteredResource resource) {
        return targets.providers().contentsOf(resource.type());
    }

    private Contents.Holder holder(RegisteredResource resource, boolean stays) {
        return holder(
                resource,
                state.stored().stream()
                        .filter(stored ->
                                stays && resource.is(stored.type(), stored.name()) && !stored.awaitsDeletion())
                        .findFirst());
    }

    private Contents.Holder holder(RegisteredResource resource, Optional<StoredResource> stored) {
        return new Contents.Holder(
                stored,
                resource,
                targets.store().pulumi().environment(),
                program.files(),
                new Findings(program.manifest(), problems),
                new RealPlugins(targets.store().pulumi(), resource.pulumiPackage()));
    }

    private List<ObjectChange> findDrift(Contents contents, Contents.Holder holder) {
        try {
            return contents.findDrift(holder);
        } catch (IOException e) {
            throw new Refusal(
                    program.scrub("the objects of " + holder.wanted().name() + " could not be read: " + e.getMessage()),
                    e);
        }
    }

    /** An object that both touch is listed once. One that the upgrade deletes or makes anew needs no repair. */
    private static Inside withDrift(Inside upgrade, List<ObjectChange> drift) {
        List<ObjectChange> objects = new ArrayList<>(upgrade.objects());
        for (ObjectChange drifted : drift) {
            ObjectChange planned =
                    objects.stream().filter(drifted::isOfSameObject).findFirst().orElse(null);
            if (planned == null) {
                objects.add(drifted);
            } else if (planned.action() == Change.Action.UPDATE) {
                Map<String, PropertyChange> properties = new TreeMap<>();
                Stream.concat(drifted.properties().stream(), planned.properties().stream())
                        .forEach(change -> properties.merge(
                                change.path(),
                                change,
                                (found, wanted) -> new PropertyChange(found.path(), found.old(), wanted.now(), false)));
                objects.set(
                        objects.indexOf(planned),
                        new ObjectChange(
                                        drifted.action(),
                                        planned.apiVersion(),
                                        planned.kind(),
                                        planned.namespace(),
                                        planned.name(),
                                        List.copyOf(properties.values()),
                                        false,
                                        true)
                                .losing(planned.lossInPlace().or(drifted::lossInPlace)));
            }
        }
        return new Inside(
                upgrade.sight() == Inside.Sight.RESTATED && !drift.isEmpty() ? Inside.Sight.COMPARED : upgrade.sight(),
                objects);
    }
}
