package dev.plinth.core.blueprint;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.expression.StructTypes;
import dev.plinth.core.manifest.Definition;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.v1.BlueprintSpec;
import dev.plinth.v1.ReferenceTarget;
import java.util.Map;

/** Checks the {@code refersTo} of a blueprint's inputs, which would otherwise fail only in an instance. */
record ReferenceTargets(Definition definition, Blueprints others, StructTypes types, Diagnostics problems) {
    void check(Map<String, BlueprintSpec.Input> inputs, FieldPath path) {
        inputs.forEach((name, input) -> check(input, path.key(name)));
    }

    private void check(BlueprintSpec.Input input, FieldPath path) {
        check(input.getFieldsMap(), path.key("fields"));
        if (input.hasItems()) {
            check(input.getItems(), path.key("items"));
        }
        if (input.hasRefersTo()) {
            check(input.getRefersTo(), FieldPath.parse(path + ".refersTo"));
        }
    }

    private void check(ReferenceTarget target, FieldPath path) {
        FieldPath output = path.key("output");
        others.kindAt(definition.textAt(path.key("kind")), path.key("kind"))
                .flatMap(kind -> others.outputsOf(target.getKind(), types))
                .flatMap(types::shapeOf)
                .filter(outputs -> outputs.find(target.getOutput()).isEmpty())
                .ifPresent(outputs -> problems.error(
                        Code.REFERENCE,
                        definition.locate(output).span(),
                        output.toString(),
                        target.getKind() + " has no output " + Excerpt.quote(target.getOutput()),
                        Suggestions.hint(target.getOutput(), outputs.names(), "Its outputs are")));
    }
}
