package dev.plinth.core.blueprint;

import dev.cel.common.types.CelType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.OpaqueType;
import dev.cel.common.types.SimpleType;
import dev.plinth.core.expression.StructTypes;
import dev.plinth.core.expression.Vocabulary;
import dev.plinth.core.schema.Shape;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * What a formula may name at one place of a blueprint.
 *
 * @param siblings by their names in CEL
 * @param kinds gives the type of an output's holder, for a kind that exists
 */
record BlueprintNames(Vocabulary vocabulary, Map<String, Sibling> siblings, Function<String, Optional<CelType>> kinds) {
    static final CelType SECRET = OpaqueType.create("secret");
    static final Set<String> GIVEN = Set.of(Bindings.INPUTS, Bindings.NAME, Bindings.NAMES, Bindings.ITEM);

    /** For {@code when}, {@code forEach} and {@code key}. */
    static BlueprintNames ofInputs(Blueprint blueprint) {
        StructTypes types = new StructTypes();
        Vocabulary vocabulary = Vocabulary.of(types)
                .with(Map.of(
                        Bindings.INPUTS,
                        types.ofMessage(Shape.of(blueprint.spec().getDescriptorForType()), SECRET),
                        Bindings.NAME,
                        SimpleType.STRING))
                .saying(
                        "This decides which children there are, so it sees only inputs, name, env, project, vars and a loop's item.");
        return new BlueprintNames(vocabulary, Map.of(), any -> Optional.empty());
    }

    /** For a child's content and for outputs. */
    BlueprintNames withChildren(Map<String, Sibling> children, Function<String, Optional<CelType>> outputs) {
        Map<String, CelType> declared = new LinkedHashMap<>();
        Map<String, CelType> names = new LinkedHashMap<>();
        children.forEach((name, child) -> {
            UnaryOperator<CelType> each = type -> child.repeats() ? MapType.create(SimpleType.STRING, type) : type;
            declared.put(name, each.apply(outputs.apply(child.kindInCel()).orElse(SimpleType.DYN)));
            names.put(name, each.apply(SimpleType.STRING));
        });
        declared.put(Bindings.NAMES, vocabulary.types().of("plinth.Names", names));
        return new BlueprintNames(
                vocabulary
                        .with(declared)
                        .saying(
                                "It sees inputs, name, names, env, project, vars, a loop's item, CHILD.OUTPUT and KIND.NAME.OUTPUT. The children are: "
                                        + String.join(", ", children.keySet()) + "."),
                children,
                outputs);
    }

    BlueprintNames withItem(CelType item) {
        return new BlueprintNames(vocabulary.with(Map.of(Bindings.ITEM, item)), siblings, kinds);
    }

    /** Only the kinds that a formula names are declared, since each loads its proto. */
    Vocabulary withKinds(Set<String> used) {
        Map<String, CelType> named = new HashMap<>();
        used.stream()
                .filter(BlueprintNames::isKind)
                .forEach(kind ->
                        kinds.apply(kind).ifPresent(type -> named.put(kind, MapType.create(SimpleType.STRING, type))));
        return named.isEmpty() ? vocabulary : vocabulary.with(named);
    }

    static boolean isKind(String name) {
        return Character.isUpperCase(name.charAt(0));
    }
}
