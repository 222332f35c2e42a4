package dev.plinth.scaffold.crd;

import static java.util.stream.Collectors.toCollection;

import dev.plinth.core.schema.Names;
import dev.plinth.scaffold.proto.ProtoNames;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The fields of a custom object that stand under a manifest's {@code spec}, and the keys that they have there. */
final class Body {
    private static final Set<String> ENVELOPE = Set.of("apiVersion", "kind", "metadata");

    private final Schema root;
    private final Schema schema;
    private final Map<String, String> renamed = new LinkedHashMap<>();

    Body(Schema root, boolean namespaced) {
        this.root = root;
        Map<String, Schema> top = properties(root);
        Schema spec = top.get("spec");
        this.schema = top.size() == 1 && spec != null && spec.form() == Schema.Form.OBJECT ? spec : root;
        Set<String> plinths = Stream.of("targetCluster", "objectName", "namespace", "createNamespace")
                .limit(namespaced ? 4 : 2)
                .map(Names::fold)
                .collect(toCollection(HashSet::new));
        Set<String> taken = new HashSet<>(plinths);
        properties(schema).keySet().forEach(key -> taken.add(Names.fold(key)));
        properties(schema).keySet().stream()
                .filter(key -> plinths.contains(Names.fold(key)))
                .forEach(key -> renamed.put(key, ProtoNames.unique("own" + ProtoNames.pascal(key), taken)));
    }

    Schema root() {
        return root;
    }

    /** That of the object's {@code spec}, if that has fields and nothing stands beside it. Otherwise the object's. */
    Schema schema() {
        return schema;
    }

    boolean isSpec() {
        return !schema.equals(root);
    }

    /** The manifest's key for each of the object's that Plinth uses itself. */
    Map<String, String> renamed() {
        return renamed;
    }

    /** Those of any object in the schema that a manifest can set. */
    Map<String, Schema> properties(Schema object) {
        Map<String, Schema> properties = object.properties();
        if (object.part().path().isEmpty()) {
            properties
                    .entrySet()
                    .removeIf(property -> ENVELOPE.contains(property.getKey())
                            || (property.getKey().equals("status")
                                    && !property.getValue().isRequired()));
            if (object.keepsUnknown()) {
                // Any field is allowed beside those that are declared, and nearly every object has this one.
                properties.putIfAbsent("spec", new Schema(new Part(object.at("").node(), "spec"), false, false));
            }
        }
        return properties;
    }

    String keyInManifests(Schema object, String key) {
        return object.equals(schema) ? renamed.getOrDefault(key, key) : key;
    }

    /** The name that each property has in the proto, by its key in the object. */
    Map<String, String> fieldNames(Schema object) {
        List<String> keys = List.copyOf(properties(object).keySet());
        Map<String, String> names = ProtoNames.ofFields(
                keys.stream().map(key -> keyInManifests(object, key)).toList());
        Map<String, String> byOwnKey = new LinkedHashMap<>();
        keys.forEach(key -> byOwnKey.put(key, names.getOrDefault(keyInManifests(object, key), key)));
        return byOwnKey;
    }
}
