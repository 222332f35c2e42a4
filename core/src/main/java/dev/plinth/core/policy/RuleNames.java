package dev.plinth.core.policy;

import dev.cel.common.types.CelType;
import dev.cel.common.types.ListType;
import dev.cel.common.types.MapType;
import dev.cel.common.types.SimpleType;
import dev.plinth.core.expression.StructTypes;
import dev.plinth.core.expression.Vocabulary;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.v1.PolicySpec;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** What the rules of a project may name, with the types that they are checked against. */
final class RuleNames {
    static final String MANIFESTS = "manifests";
    static final String ITEM = "item";
    static final String KEY = "key";

    private final StructTypes types = new StructTypes();
    private final Kinds kinds;
    private final boolean knowsEveryKind;
    private final Map<List<Object>, Vocabulary> known = new HashMap<>();

    RuleNames(Kinds kinds, boolean knowsEveryKind) {
        this.kinds = kinds;
        this.knowsEveryKind = knowsEveryKind;
    }

    /** With no kind, it is for any. */
    Vocabulary of(Subject.Sort sort, Optional<Kind> kind) {
        return known.computeIfAbsent(List.of(sort, kind), any -> {
            Map<String, CelType> names = new TreeMap<>(ManifestValues.typesOf(kind, types));
            names.put(MANIFESTS, knowsEveryKind ? typeOfManifests() : SimpleType.DYN);
            if (sort == Subject.Sort.RESOURCE) {
                names.put(
                        "resource",
                        types.of("plinth.Resource", Map.of("type", SimpleType.STRING, "name", SimpleType.STRING)));
                names.put("inputs", MapType.create(SimpleType.STRING, SimpleType.DYN));
            } else if (sort == Subject.Sort.CHANGE) {
                names.keySet().removeAll(Set.of("metadata", "spec"));
                names.put("change", typeOfChange());
            }
            return Vocabulary.of(types)
                    .with(names)
                    .saying("A rule about a " + sort.name().toLowerCase(Locale.ROOT) + " sees env, project, vars, "
                            + String.join(", ", names.keySet()) + ".");
        });
    }

    /** For a rule with {@code each}. The list is absent where the kind is not known. */
    Vocabulary withItem(Vocabulary outer, Optional<Property> list) {
        Map<String, CelType> names = new HashMap<>();
        names.put(
                ITEM,
                list.map(field -> types.ofElement(field, ManifestValues.secretType(types)))
                        .orElse(SimpleType.DYN));
        if (list.filter(Property::isList).isEmpty()) {
            names.put(KEY, SimpleType.STRING);
        }
        return outer.with(names);
    }

    /** The values of {@code change.action}, which a rule's {@code changes} lists too. */
    private static List<String> actions() {
        return Shape.of(PolicySpec.Rule.getDescriptor())
                .find("changes")
                .orElseThrow()
                .rules()
                .getRepeated()
                .getItems()
                .getString()
                .getInList()
                .stream()
                .filter(action -> !action.equals("*"))
                .toList();
    }

    private CelType typeOfManifests() {
        return types.of(
                "plinth.Manifests",
                kinds.all().stream().map(kinds::nameInExpressions).toList(),
                name -> kinds.find(name)
                        .map(kind -> types.of(
                                "plinth.Manifest." + kind.qualifiedName(),
                                ManifestValues.typesOf(Optional.of(kind), types)))
                        .map(ListType::create));
    }

    private CelType typeOfChange() {
        CelType property = types.of(
                "plinth.PropertyChange",
                Map.of("path", SimpleType.STRING, "old", SimpleType.DYN, "new", SimpleType.DYN));
        CelType change = types.of(
                "plinth.Change",
                Map.of(
                        "action",
                        SimpleType.STRING,
                        "type",
                        SimpleType.STRING,
                        "name",
                        SimpleType.STRING,
                        "properties",
                        ListType.create(property)));
        return types.withChoices(change, "action", actions());
    }
}
