package dev.plinth.core.load.library;

import dev.plinth.core.manifest.Definition;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.syntax.Node;

/** What a blueprint's document says of itself, even one that has errors. */
public final class BlueprintDocuments {
    private BlueprintDocuments() {}

    /** Empty if it names none. */
    public static String kindOf(Definition blueprint) {
        return textAt("spec.kind", blueprint);
    }

    /** Whether no project can have both. */
    public static boolean clash(Definition one, Definition other) {
        return Names.fold(kindOf(one)).equals(Names.fold(kindOf(other)))
                || Names.fold(textAt("metadata.name", one)).equals(Names.fold(textAt("metadata.name", other)));
    }

    private static String textAt(String path, Definition blueprint) {
        return blueprint.locate(FieldPath.parse(path)).value() instanceof Node.Scalar text ? text.text() : "";
    }
}
