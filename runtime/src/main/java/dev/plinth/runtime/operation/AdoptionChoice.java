package dev.plinth.runtime.operation;

import static java.util.stream.Collectors.toMap;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.manifest.AdoptedIds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.engine.StackState;
import dev.plinth.runtime.provider.Providers;
import dev.plinth.runtime.provider.RegisteredResource;
import dev.plinth.runtime.provider.StoredResource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Decides which of the resources that a preview would create are meant by {@code metadata.adopt}, and under which ids. */
record AdoptionChoice(Manifest manifest, StackState state, Outcome preview, Providers providers) {
    /** How a resource came to be looked for. */
    enum Reason {
        /** It must exist. */
        NAMED,
        /** It is taken if it exists. */
        PART,
        /** It must not exist, since creating it would fail or would take it over unseen. */
        OTHER
    }

    /** {@code planned} is its entry as the preview would create it, with the id to look for. */
    record Sought(StoredResource planned, RegisteredResource wanted, Reason reason) {}

    /** Empty if the stack has all that is named. */
    List<Sought> sought() throws NotAdoptable {
        Map<String, String> named = pending();
        List<Sought> sought = new ArrayList<>();
        Map<String, String> idsByUrn = new HashMap<>();
        for (StoredResource planned : named.isEmpty() ? List.<StoredResource>of() : preview.additions()) {
            RegisteredResource wanted = resources()
                    .filter(resource -> resource.is(planned.type(), planned.name()))
                    .findFirst()
                    .orElse(null);
            if (wanted == null) {
                continue;
            }
            Optional<String> id = Optional.ofNullable(named.get(planned.name()));
            id.ifPresent(given -> idsByUrn.put(planned.urn(), given));
            id.map(given -> new Sought(planned.with("id", given), wanted, Reason.NAMED))
                    .or(() -> Optional.ofNullable(idsByUrn.get(wanted.owner()))
                            .flatMap(owner ->
                                    providers.of(planned).flatMap(hooks -> hooks.idOfPart(planned.type(), owner)))
                            .map(part -> new Sought(planned.with("id", part), wanted, Reason.PART)))
                    .or(() -> providers
                            .idOf(planned.type(), planned.inputs())
                            .filter(any -> !planned.outlivesStack())
                            .map(own -> new Sought(planned.with("id", own), wanted, Reason.OTHER)))
                    .ifPresent(sought::add);
        }
        return sought;
    }

    /** The ids, by logical name, of those that the stack lacks. What the last run had is left in peace. */
    private Map<String, String> pending() throws NotAdoptable {
        AdoptedIds ids = AdoptedIds.of(manifest);
        AdoptedIds earlier = AdoptedIds.ofStored(
                state.deployed().isEmpty()
                        ? null
                        : state.record().map(StackRecord::manifest).orElse(null));
        Map<String, String> named = new TreeMap<>(ids.byName());
        if (ids.main().isPresent() && !ids.main().equals(earlier.main())) {
            named.put(main(ids.main().get()), ids.main().get());
        }
        List<String> names = resources().map(RegisteredResource::name).sorted().toList();
        Map<String, String> pending = new TreeMap<>();
        for (Map.Entry<String, String> entry : named.entrySet()) {
            String name = entry.getKey();
            boolean isOld = entry.getValue().equals(earlier.byName().get(name));
            Optional<StoredResource> held = state.deployed().stream()
                    .filter(resource -> resource.name().equals(name))
                    .findFirst();
            if (held.isPresent()) {
                if (!isOld) {
                    requireSame(held.get(), entry.getValue());
                }
            } else if (names.contains(name)) {
                pending.put(name, entry.getValue());
            } else if (!isOld) {
                throw new NotAdoptable(
                        name,
                        manifest.id() + " has no resource named " + Excerpt.quote(name),
                        Suggestions.hint(name, names, "It has"));
            }
        }
        return pending;
    }

    private void requireSame(StoredResource held, String id) throws NotAdoptable {
        if (!held.id().equals(id) && !providers.idToAdopt(held).equals(id)) {
            throw new NotAdoptable(
                    held.name(),
                    "the stack has " + held + " already, with the id " + Excerpt.quote(providers.idToAdopt(held)),
                    "Adoption never replaces. To swap it for another, run `plinth forget` first.");
        }
    }

    private String main(String id) throws NotAdoptable {
        List<RegisteredResource> wholes =
                resources().filter(resource -> resource.owner().isEmpty()).toList();
        List<RegisteredResource> matching = wholes.stream()
                .filter(resource ->
                        providers.idOf(resource.type(), resource.inputs()).equals(Optional.of(id)))
                .toList();
        return manifest.kind().options().getMainResourcesList().stream()
                .filter(name ->
                        wholes.stream().anyMatch(resource -> resource.name().equals(name)))
                .findFirst()
                .or(() -> Stream.of(wholes, matching)
                        .filter(some -> some.size() == 1)
                        .findFirst()
                        .map(one -> one.get(0).name()))
                .orElseThrow(() -> new NotAdoptable(
                        "",
                        manifest.id() + " has several resources, and one id does not say which is meant",
                        "Name each that exists: adopt: "
                                + Json.compact(wholes.stream()
                                        .collect(toMap(
                                                RegisteredResource::name,
                                                resource -> providers
                                                        .idOf(resource.type(), resource.inputs())
                                                        .orElse("ID"),
                                                (one, other) -> one,
                                                TreeMap::new)))));
    }

    private Stream<RegisteredResource> resources() {
        return preview.registered().stream().filter(resource -> !resource.isProvider());
    }
}
