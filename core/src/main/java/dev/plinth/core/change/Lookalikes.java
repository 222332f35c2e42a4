package dev.plinth.core.change;

import com.google.common.collect.Sets;
import dev.plinth.core.api.Internal;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.StoredManifests;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Data;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells whether a new manifest is a removed one under another name. */
@Internal
public final class Lookalikes {
    private Lookalikes() {}

    /** Of one kind, with {@code removed} as plain data. The same name at a provider is enough, and otherwise nearly all of the spec must agree. */
    public static boolean areAlike(@Nullable Object removed, Manifest added) {
        Map<String, @Nullable Object> before = Data.mapAt(StoredManifests.respelled(added.kind(), removed), "spec");
        Map<String, @Nullable Object> after = Data.mapAt(added.toData(), "spec");
        Set<String> differing = new HashSet<>(Sets.union(before.keySet(), after.keySet()));
        int fields = differing.size();
        differing.removeIf(field -> Objects.equals(before.get(field), after.get(field))
                || (Data.at(after.get(field), "valueFrom") != null && Data.at(before.get(field), "valueFrom") != null));
        for (Property field : Shape.of(added.spec().getDescriptorForType()).properties()) {
            if (field.options().getDefaultsToName() && after.get(field.name()) != null) {
                return after.get(field.name()).equals(before.getOrDefault(field.name(), field.nameFromData(removed)));
            }
        }
        return removed != null && differing.size() <= fields / 4;
    }

    public static String hint(String oldName, Manifest added) {
        return "If it became " + added.id() + ", add metadata.movedFrom: " + oldName + " at "
                + added.spanOf(Manifest.NAME) + ".";
    }
}
