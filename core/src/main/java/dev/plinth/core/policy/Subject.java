package dev.plinth.core.policy;

import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.source.Span;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a rule is asked about.
 *
 * @param type of the resource; empty for a manifest
 * @param action empty unless it is a change
 * @param label names the resource or the change in a message; empty for a manifest
 * @param values what the rule reads of it, by name
 * @param secret whether those hold a secret, so that no message may say anything of them
 */
public record Subject(
        Sort sort,
        Holder holder,
        String type,
        String action,
        String label,
        Map<String, Object> values,
        boolean secret) {
    /** Each rule is about one of these. */
    public enum Sort {
        MANIFEST,
        RESOURCE,
        CHANGE
    }

    /**
     * The manifest whose resource or change it is, or what its stack remembers of one that is gone.
     *
     * @param exemptions its {@code metadata.exemptions}
     * @param place where a diagnostic points if the rule names no field
     */
    public record Holder(
            String env,
            String kind,
            String name,
            Map<String, String> exemptions,
            Span place,
            Optional<Manifest> manifest) {
        public static Holder of(Manifest manifest) {
            return new Holder(
                    manifest.env(),
                    manifest.kind().name(),
                    manifest.name(),
                    manifest.metadata().getExemptionsMap(),
                    manifest.spanOf(Manifest.NAME),
                    Optional.of(manifest));
        }
    }

    public static Subject ofManifest(KnownManifest known) {
        return new Subject(
                Sort.MANIFEST, Holder.of(known.manifest()), "", "", "", new ManifestValues(known).all(), false);
    }

    /** {@code inputs} are plain data, with {@code [unknown]} for what is not known and any secrets in the clear. */
    public static Subject ofResource(
            KnownManifest owner, String type, String name, Map<String, @Nullable Object> inputs, boolean secret) {
        Map<String, Object> values = new HashMap<>(new ManifestValues(owner).all());
        values.put("resource", Map.of("type", type, "name", name));
        values.put("inputs", PlainValues.of(inputs));
        return new Subject(
                Sort.RESOURCE, Holder.of(owner.manifest()), type, "", name + " (" + type + ")", values, secret);
    }

    /** {@code properties} are as a plan's JSON has them, or {@code [unknown]}. */
    public static Subject ofChange(Holder owner, String action, String type, String name, Object properties) {
        return new Subject(
                Sort.CHANGE,
                owner,
                type,
                action,
                action + " " + name + " (" + type + ")",
                Map.of(
                        "kind", owner.kind(),
                        "name", owner.name(),
                        "change",
                                PlainValues.of(Map.of(
                                        "action", action, "type", type, "name", name, "properties", properties))),
                false);
    }

    /** Its values may hold secrets. */
    @Override
    public String toString() {
        return owner() + (label.isEmpty() ? "" : ": " + label);
    }

    private String owner() {
        return holder.kind() + "/" + holder.name();
    }
}
