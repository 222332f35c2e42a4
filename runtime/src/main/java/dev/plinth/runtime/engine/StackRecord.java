package dev.plinth.runtime.engine;

import com.google.protobuf.Struct;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Change;
import dev.plinth.core.project.Changes;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.References;
import dev.plinth.runtime.plan.Plan;
import dev.plinth.runtime.plan.WireFormat;
import dev.plinth.v1.Renewal;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What Plinth keeps in each stack's state, so that any machine can guard it, order it and read from it. This is stored
 * data.
 *
 * @param manifest the effective manifest of the last run, encrypted since free-form fields may hold secrets
 * @param owner the kind's; empty in the records of earlier releases
 */
public record StackRecord(
        String kind,
        String name,
        List<StackId> needs,
        Map<String, Renewal> renewals,
        @Nullable Object manifest,
        String owner) {
    public static final String TYPE = "plinth:index:Manifest";
    /** The component that is written before a run changes any resource. */
    public static final String ATTEMPTED = "attempted";

    /** The component that is written when a run has succeeded. */
    public static final String APPLIED = "applied";

    /** The components' output that holds each provider's target, and the stack's own where it has no such components. */
    public static final String TARGETS = "plinth_targets";

    private static final long FORMAT = 1;

    /** With no owner. */
    public StackRecord(
            String kind, String name, List<StackId> needs, Map<String, Renewal> renewals, @Nullable Object manifest) {
        this(kind, name, needs, renewals, manifest, "");
    }

    /** @deprecated Use {@link #ofData}. */
    @Deprecated
    public static StackRecord of(Manifest manifest, References references, Collection<StackId> needs) {
        return ofData(manifest, references.applyTo(manifest), needs);
    }

    /** {@code data} is the manifest with the values of its references. */
    public static StackRecord ofData(Manifest manifest, Object data, Collection<StackId> needs) {
        Map<String, Renewal> renewals = new TreeMap<>();
        Shape.of(manifest.kind().outputs()).properties().stream()
                .filter(output -> output.options().hasRenewal())
                .forEach(output -> Stream.concat(
                                Stream.of(output.field().getName()), output.options().getAliasesList().stream())
                        .forEach(name -> renewals.put(name, output.options().getRenewal())));

        return new StackRecord(
                manifest.kind().name(),
                manifest.name(),
                sorted(needs.stream()),
                renewals,
                stored(data),
                manifest.kind().owner());
    }

    /** After a failed run a stack may need what either version of its manifest names. */
    StackRecord withNeedsOf(StackRecord other) {
        return new StackRecord(
                kind, name, sorted(Stream.concat(needs.stream(), other.needs.stream())), renewals, manifest, owner);
    }

    /** Whether storing the other would add nothing. An owner alone is not worth a run. */
    boolean says(StackRecord other) {
        return other.equals(
                new StackRecord(kind, name, needs, renewals, manifest, owner.isEmpty() ? other.owner : owner));
    }

    public boolean mayBeOwnedBy(Kind other) {
        return owner.isEmpty() || owner.equals(other.owner());
    }

    /** Its kind, if that is one of these. */
    public Optional<Kind> kindAmong(Kinds kinds) {
        return kinds.find(owner.isEmpty() ? kind : owner + "." + kind);
    }

    private static List<StackId> sorted(Stream<StackId> stacks) {
        return stacks.distinct().sorted(Comparator.comparing(StackId::toString)).toList();
    }

    /** From the component's outputs. The manifest is null unless the state was read with its secrets. */
    static StackRecord from(StackId stack, @Nullable Object stored) {
        if (Data.at(stored, "format") instanceof Long format && format > FORMAT) {
            throw new Refusal(
                    "the stack " + stack + " was deployed by a later release of Plinth. Upgrade to work with it.");
        }
        Map<String, Renewal> renewals = new TreeMap<>();
        Data.mapAt(stored, "renewals")
                .forEach((output, paths) -> renewals.put(
                        output,
                        Renewal.newBuilder()
                                .setValue(Data.textAt(paths, "value"))
                                .setExpiry(Data.textAt(paths, "expiry"))
                                .build()));
        Object manifest =
                Data.at(stored, "manifest") instanceof Plan.Hidden hidden && hidden.value() instanceof String json
                        ? Data.parse("manifest.json", json)
                        : null;
        List<StackId> needs = Data.listAt(stored, "needs").stream()
                .flatMap(other -> StackId.parse(other.toString()).stream())
                .toList();
        return new StackRecord(
                Data.textAt(stored, "kind"),
                Data.textAt(stored, "name"),
                needs,
                renewals,
                manifest,
                Data.textAt(stored, "owner"));
    }

    /** @deprecated Use {@code ChangeAnalysis.compareStored}. */
    @Deprecated
    public List<Change> differences(Manifest current, References references) {
        return manifest == null
                ? List.of()
                : Changes.between(current.kind(), manifest, stored(references.applyTo(current)));
    }

    /** As it would come back from state, where every number and name has been through JSON. */
    private static @Nullable Object stored(Object data) {
        return Data.parse("manifest.json", Json.compact(data));
    }

    public Struct toWire() {
        Map<String, Object> paths = new TreeMap<>();
        renewals.forEach((output, renewal) -> paths.put(output, Values.toData(renewal)));
        Object secret = Map.of(WireFormat.SIGNATURE, WireFormat.SECRET, "value", Json.compact(manifest));
        return Data.toValue(Json.object(
                        "format",
                        FORMAT,
                        "kind",
                        kind,
                        "owner",
                        owner,
                        "name",
                        name,
                        "needs",
                        needs,
                        "renewals",
                        paths,
                        "manifest",
                        secret))
                .getStructValue();
    }

    @Override
    public String toString() {
        return kind + "/" + name;
    }
}
