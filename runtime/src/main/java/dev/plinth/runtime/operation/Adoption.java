package dev.plinth.runtime.operation;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Maps;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.manifest.AdoptedIds;
import dev.plinth.core.project.Change;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.plan.PropertyChange;
import dev.plinth.runtime.plan.PropertyChanges;
import dev.plinth.runtime.plan.SecretMarks;
import dev.plinth.runtime.plan.WireFormat;
import dev.plinth.runtime.provider.Inside;
import dev.plinth.runtime.provider.StoredResource;
import dev.plinth.runtime.provider.TargetId;
import dev.plinth.runtime.sdk.EngineSettings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Previews {@code metadata.adopt}: it reads what exists, and previews the program again on a copy of the state that has it. The engine's own
 * import is not used. Before Pulumi 3.174 it fails on any difference, and it stores what it reads unencrypted.
 */
public record Adoption(
        Targets targets,
        StackState state,
        HostedProgram program,
        StackRecord record,
        Reporter progress,
        Diagnostics warnings) {
    private static final List<String> ENTRY_KEYS =
            List.of("urn", "type", "custom", "id", "parent", "provider", "protect", "retainOnDelete", "inputs");

    /** In place of a preview that would create what is to be adopted. Nothing if there is no such thing. */
    public Optional<Outcome> preview(Outcome creating) {
        if (!creating.succeeded() || AdoptedIds.of(program.manifest()).isEmpty()) {
            return Optional.empty();
        }
        if (new EngineSettings(targets.store().pulumi().environment()).isSandbox()) {
            progress.remark("Nothing exists in the sandbox, so it creates what metadata.adopt names.");
            return Optional.empty();
        }
        try {
            List<AdoptionChoice.Sought> sought =
                    new AdoptionChoice(program.manifest(), state, creating, targets.providers()).sought();
            return sought.isEmpty() ? Optional.empty() : Optional.of(preview(creating, sought));
        } catch (NotAdoptable e) {
            return Optional.of(new Outcome(
                    false,
                    List.of(),
                    "",
                    Optional.of(new ProgramResult(false, Optional.of(e.in(program)), Map.of(), Map.of()))));
        }
    }

    private Outcome preview(Outcome creating, List<AdoptionChoice.Sought> sought) throws NotAdoptable {
        List<StoredResource> frame = frame(creating, sought);
        List<StoredResource> adopted = read(frame, sought);
        List<StoredResource> additions =
                Stream.concat(frame.stream(), adopted.stream()).toList();
        StackState after = state.with(additions);
        Outcome outcome = new HeldObjects(targets, after, program, warnings)
                .addTo(
                        ScratchStack.with(
                                targets.store().pulumi(),
                                after.stored(),
                                progress,
                                scratch -> new ProgramRun(targets, after, program, Optional.empty())
                                        .on(scratch.engine(), List.of("preview"))),
                        false);
        if (!outcome.succeeded()) {
            return outcome;
        }
        List<Step> steps = new ArrayList<>();
        for (StoredResource resource : adopted) {
            steps.add(importOf(
                    resource,
                    outcome.steps().stream().filter(step -> step.isOf(resource)).findFirst()));
        }
        outcome.steps().stream()
                .filter(step -> adopted.stream().noneMatch(step::isOf))
                .forEach(steps::add);
        return outcome.withSteps(steps).withAdditions(additions);
    }

    /** What a state needs before it can hold a resource, as far as it lacks it: the stack's own entry, its record, providers and parents. */
    private List<StoredResource> frame(Outcome creating, List<AdoptionChoice.Sought> sought) throws NotAdoptable {
        List<StoredResource> frame = new ArrayList<>();
        for (StoredResource planned : creating.additions()) {
            StoredResource entry = entryOf(planned);
            if (planned.isProvider()
                    && sought.stream()
                            .anyMatch(one -> providerUrnOf(one.planned()).equals(planned.urn()))) {
                if (PropertyChanges.holdsUnknown(planned.inputs())) {
                    throw new NotAdoptable(
                            "",
                            "where to look is not known yet, since it comes from another manifest's output",
                            "Deploy that one first, with --only.");
                }
                frame.add(entry.with("id", UUID.randomUUID().toString()).with("outputs", planned.inputs()));
            } else if (planned.type().equals(StackRecord.TYPE)) {
                if (planned.name().equals(StackRecord.ATTEMPTED)) {
                    Map<String, @Nullable Object> outputs = WireFormat.decode(record.toWire());
                    outputs.put(StackRecord.TARGETS, TargetId.toData(creating.targets()));
                    frame.add(entry.with("outputs", outputs));
                }
            } else if (!planned.isProvider() && !planned.isReal()) {
                frame.add(entry);
            }
        }
        return frame;
    }

    private List<StoredResource> read(List<StoredResource> frame, List<AdoptionChoice.Sought> sought)
            throws NotAdoptable {
        List<StoredResource> around = state.with(frame).stored().stream()
                .filter(resource -> !resource.isReal())
                .toList();
        try {
            List<StoredResource> found = new ResourceReader(targets.store().pulumi())
                    .read(
                            around,
                            sought.stream()
                                    .map(one -> under(around, entryOf(one.planned())))
                                    .toList());
            Map<AdoptionChoice.Sought, StoredResource> existing = new LinkedHashMap<>();
            sought.forEach(one -> found.stream()
                    .filter(resource -> resource.urn().equals(one.planned().urn()))
                    .forEach(resource -> existing.put(one, resource)));
            requireAsNamed(sought, existing.keySet());
            List<StoredResource> adopted = new ArrayList<>();
            for (Map.Entry<AdoptionChoice.Sought, StoredResource> entry : existing.entrySet()) {
                requireUnmanaged(entry.getValue());
                adopted.add(asAdopted(entry.getKey(), entry.getValue(), around));
            }
            return adopted;
        } catch (IOException e) {
            throw new NotAdoptable(
                    "", "what exists cannot be read: " + e.getMessage(), "Check the form of the id, and your access.");
        }
    }

    private void requireAsNamed(List<AdoptionChoice.Sought> sought, Set<AdoptionChoice.Sought> existing)
            throws NotAdoptable {
        Map<String, String> all = new TreeMap<>();
        for (AdoptionChoice.Sought one : sought) {
            if (one.reason() == AdoptionChoice.Reason.NAMED && !existing.contains(one)) {
                throw new NotAdoptable(
                        one.planned().name(),
                        "there is nothing with the id "
                                + Excerpt.quote(one.planned().id()) + " to adopt as " + one.planned(),
                        targets.providers()
                                .idOf(one.planned().type(), one.planned().inputs())
                                .filter(own -> !own.equals(one.planned().id()))
                                .map(own -> "By the spec, its id would be " + Excerpt.quote(own) + ".")
                                .orElse(
                                        "Check the id, and the account, region or cluster. To create it, take it out of metadata.adopt."));
            }
            if (one.reason() != AdoptionChoice.Reason.PART && existing.contains(one)) {
                all.put(one.planned().name(), one.planned().id());
            }
        }
        List<String> unnamed = existing.stream()
                .filter(one -> one.reason() == AdoptionChoice.Reason.OTHER)
                .map(one -> one.planned().name())
                .sorted()
                .toList();
        if (!unnamed.isEmpty()) {
            throw new NotAdoptable(
                    "",
                    "the manifest would create what exists already, and metadata.adopt does not name it: "
                            + String.join(", ", unnamed),
                    "Take that out of the spec. Or adopt it too, upon which a destroy deletes it: adopt: "
                            + Json.compact(all));
        }
    }

    private void requireUnmanaged(StoredResource found) throws NotAdoptable {
        Optional<String> manager = targets.providers().of(found).flatMap(hooks -> hooks.managerOf(found));
        if (manager.isPresent()) {
            throw new NotAdoptable(
                    found.name(),
                    Excerpt.quote(found.id()) + " belongs to " + manager.get(),
                    "Adopt that instead, or first take this out of it.");
        }
    }

    private StoredResource asAdopted(AdoptionChoice.Sought sought, StoredResource found, List<StoredResource> around)
            throws IOException {
        Map<String, @Nullable Object> wanted = sought.planned().inputs();
        StoredResource fitted =
                new HeldObjects(targets, state, program, new Diagnostics()).asAdopted(found, sought.wanted(), wanted);
        // With no list of defaults, a bridged provider keeps what it finds for each input that it would otherwise make
        // up, such as a name.
        Map<String, @Nullable Object> inputs = fitted.inputs();
        inputs.remove("__defaults");
        return under(around, entryOf(sought.planned()))
                .with("id", fitted.id())
                .with("inputs", SecretMarks.likeOrLikely(inputs, wanted))
                .with("outputs", SecretMarks.likeOrLikely(fitted.outputs(), wanted))
                .with("deletedWith", sought.wanted().owner());
    }

    private Step importOf(StoredResource resource, Optional<Step> change) throws NotAdoptable {
        Step step = change.orElseGet(() -> new Step(Change.Action.UPDATE, resource.type(), resource.name(), List.of()));
        Optional<String> loss = step.isDestructive()
                ? Optional.of("replace it" + differences(step.properties(), step.inputs()))
                : step.objects().stream()
                        .filter(object -> object.action().isDestructive() || object.loses())
                        .findFirst()
                        .map(object -> object.lossInPlace().orElse(object.action() + " its " + object.label()))
                        .or(() -> targets.providers()
                                .of(resource)
                                .flatMap(hooks -> hooks.lossInPlace(resource, step.properties())));
        if (step.inside().sight() == Inside.Sight.UNSEEN_WITH_DATA) {
            throw new NotAdoptable(
                    resource.name(),
                    "whether adopting " + resource + " deletes data cannot be told",
                    "The warning beside this says why.");
        }
        if (loss.isPresent()) {
            throw new NotAdoptable(
                    resource.name(),
                    "adopting " + Excerpt.quote(targets.providers().idToAdopt(resource)) + " as " + resource + " would "
                            + loss.get(),
                    "Adoption never replaces or deletes. Make the manifest say what exists, and change it afterwards.");
        }
        return new Step(
                Change.Action.IMPORT, step.type(), step.name(), step.inputs(), step.properties(), step.inside());
    }

    private static String differences(List<PropertyChange> properties, List<String> inputs) {
        String exact = properties.stream()
                .filter(PropertyChange::replaces)
                .map(change -> change.path() + " is " + Json.compact(change.old()) + " and would be "
                        + Json.compact(change.now()))
                .collect(joining("; "));
        return exact.isEmpty() ? ", because of its " + String.join(", ", inputs) : ": " + exact;
    }

    /** An event has keys that a state does not take. */
    private static StoredResource entryOf(StoredResource planned) {
        return new StoredResource(Data.mapAt(Maps.filterKeys(planned.data(), ENTRY_KEYS::contains)));
    }

    /** In a preview, a new provider has no id yet. */
    private static StoredResource under(List<StoredResource> providers, StoredResource resource) {
        return resource.with(
                "provider",
                providers.stream()
                        .filter(provider ->
                                provider.urn().equals(providerUrnOf(resource)) && !provider.awaitsDeletion())
                        .findFirst()
                        .orElseThrow()
                        .reference());
    }

    private static String providerUrnOf(StoredResource resource) {
        return WireFormat.urnOf(Data.textAt(resource.data(), "provider"));
    }
}
