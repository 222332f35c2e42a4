package dev.plinth.generator.model;

import dev.plinth.core.schema.Claims;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.v1.FieldOptions;
import dev.plinth.v1.KindOptions;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Refuses what a later version says in vain: its manifests are converted, and then only the first version's options count. */
record VersionChecks(KindModel first, KindModel later, KindOptionChecks.Refuser refuser) {
    /** The options that act after a spec is read. */
    private static final Map<String, Predicate<FieldOptions>> OF_FIRST = Map.ofEntries(
            Map.entry("destroys", options -> options.getDestroysCount() > 0),
            Map.entry("refers_to", FieldOptions::hasRefersTo),
            Map.entry("refers_by", FieldOptions::hasRefersBy),
            Map.entry("secret_if", options -> !options.getSecretIf().isEmpty()),
            Map.entry("version", FieldOptions::hasVersion),
            Map.entry("unique", FieldOptions::hasUnique),
            Map.entry("file", FieldOptions::getFile),
            Map.entry("inherits", options -> !options.getInherits().isEmpty()),
            Map.entry("defaults_to_name", FieldOptions::getDefaultsToName),
            Map.entry("secret", FieldOptions::getSecret),
            Map.entry("unconfined", FieldOptions::getUnconfined));

    void run() {
        String there = " in " + first.file().getName() + ".";
        if (later.version().equals("v1")) {
            refuser.refuse(
                    later.specType(),
                    "the manifests of " + first.version() + " say plinth.dev/v1 already",
                    "Call this version v2.");
        }
        if (!later.options().equals(KindOptions.getDefaultInstance())
                && !later.options().equals(first.options())) {
            refuser.refuse(
                    later.specType(),
                    "all versions of a kind have the first one's options",
                    "Write `option (plinth.v1.kind) = {};` here, and the options" + there);
        }
        if (Claims.of(later.specType()).size() > Claims.of(first.specType()).size()) {
            refuser.refuse(later.specType(), "only the first version's owns and uses count", "Add the new one" + there);
        }
        Shape outputs = Shape.of(first.outputs());
        for (Property output : Shape.of(later.outputs()).properties()) {
            if (outputs.find(output.field().getName()).isEmpty()) {
                refuser.refuse(
                        output.field(),
                        "all versions of a kind have the first one's outputs, and this is none of them",
                        "Add it, or add its name to the aliases of an output," + there);
            }
        }
        Set<List<Shape>> seen = new HashSet<>();
        checkOptions(Shape.of(later.outputs()), outputs, seen);
        checkOptions(Shape.of(later.specType()), Shape.of(first.specType()), seen);
    }

    private void checkOptions(Shape own, Shape earlier, Set<List<Shape>> seen) {
        if (own.equals(earlier) || !seen.add(List.of(own, earlier))) {
            return;
        }
        for (Property field : own.properties()) {
            Property other = earlier.counterpartOf(field).orElse(null);
            if (other == null) {
                checkAdded(field);
            } else {
                refuseOptions(
                        field, other.options(), "Put it on " + other.field().getFullName() + ".");
                field.object().ifPresent(inner -> other.object().ifPresent(known -> checkOptions(inner, known, seen)));
            }
        }
    }

    private void checkAdded(Property field) {
        Stream.concat(Stream.of(field), field.object().stream().flatMap(inner -> inner.allProperties().stream()))
                // A message of another file is written for other kinds too.
                .filter(added -> added.field().getFile().equals(later.file()))
                .forEach(added -> refuseOptions(
                        added,
                        FieldOptions.getDefaultInstance(),
                        "Keep it only on the field of " + first.version() + " that this one is converted to."));
    }

    private void refuseOptions(Property field, FieldOptions ofFirst, String hint) {
        OF_FIRST.forEach((option, isSet) -> {
            if (isSet.test(field.options()) && !isSet.test(ofFirst)) {
                refuser.refuse(field.field(), option + " counts only in a kind's first version", hint);
            }
        });
    }
}
