package dev.plinth.generator.bindings;

import static java.util.stream.Collectors.toSet;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.plinth.core.schema.Versions;
import dev.plinth.core.syntax.Data;
import dev.plinth.generator.model.Templates;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The Java bindings of the resources whose facts a provider's shared module keeps in {@code schema/}.
 *
 * <p>Under the key {@code plinth}, facts may ask for more: {@code sharedBuilders} names a base class for the builders of
 * several resources or types, with the inputs that all of them have, and {@code buildableOutputs} lists output types
 * that get a builder.
 */
public final class Bindings {
    public static final String FOLDER = "schema";

    private final PulumiSchema schema;
    private final BindingNames names;
    private final ArgsWriter args;
    private final Map<String, String> sources = new TreeMap<>();
    private final Map<String, ClassName> bases = new HashMap<>();
    private final Map<String, Set<String>> inherited = new HashMap<>();

    private Bindings(String commonPackage, PulumiSchema schema) {
        this.schema = schema;
        this.names = new BindingNames(commonPackage, schema);
        this.args = new ArgsWriter(names);
    }

    /** One schema of them all. Where two disagree, the newer wins, but the plugin's version is the provider's own. */
    public static PulumiSchema merge(List<PulumiSchema> facts) {
        Map<String, @Nullable Object> merged = new LinkedHashMap<>();
        Comparator<PulumiSchema> byVersion = (a, b) ->
                Boolean.compare(Versions.isLower(b.version(), a.version()), Versions.isLower(a.version(), b.version()));
        for (String section : List.of("resources", "types")) {
            Map<String, @Nullable Object> all = new TreeMap<>();
            facts.stream().sorted(byVersion).forEach(each -> all.putAll(Data.mapAt(each.data(), section)));
            merged.put(section, all);
        }
        facts.stream()
                .filter(each -> Data.at(each.data(), "provider") != null)
                .forEach(each -> Data.mapAt(each.data()).forEach(merged::putIfAbsent));
        return new PulumiSchema(merged);
    }

    /** The sources, by their paths. */
    public static Map<String, String> write(String commonPackage, PulumiSchema schema) {
        return new Bindings(commonPackage, schema).write();
    }

    private Map<String, String> write() {
        ResourceWriter resources = new ResourceWriter(schema, names);
        List<SchemaProperty> inputs = new ArrayList<>(schema.settings());
        List<SchemaProperty> outputs = new ArrayList<>();
        Data.mapAt(schema.data(), "plinth", "sharedBuilders")
                .forEach((name, tokens) -> share(names.inRoot(name), Data.listAt(tokens)));
        add(names.provider(), resources.provider());
        addArgs("", names.provider(), schema.settings(), true);
        for (String token : schema.resources()) {
            add(names.resource(token), resources.resource(token));
            addArgs(token, names.resource(token), schema.inputs(token), true);
            inputs.addAll(schema.inputs(token));
            outputs.addAll(schema.outputs(token));
        }
        schema.objectsIn(inputs).forEach(token -> addArgs(token, names.type(token), schema.members(token), false));
        List<?> buildable = Data.listAt(schema.data(), "plinth", "buildableOutputs");
        schema.objectsIn(outputs)
                .forEach(token -> add(names.type(token), resources.reply(token, buildable.contains(token))));
        ClassName base = names.inRoot("Args");
        sources.put(pathOf(base), Templates.fill("Args.java", Map.of("PACKAGE", base.packageName())));
        return sources;
    }

    private void share(ClassName base, List<?> tokens) {
        List<List<SchemaProperty>> all = tokens.stream()
                .map(String::valueOf)
                .map(token -> schema.resources().contains(token) ? schema.inputs(token) : schema.members(token))
                .toList();
        List<SchemaProperty> common = all.stream()
                .limit(1)
                .flatMap(List::stream)
                .filter(property -> all.stream()
                        .allMatch(each ->
                                each.stream().anyMatch(other -> other.name().equals(property.name()))))
                .toList();
        add(base, args.sharedBuilder(base, common));
        for (Object token : tokens) {
            bases.put(String.valueOf(token), base);
            inherited.put(
                    String.valueOf(token),
                    common.stream().map(SchemaProperty::name).collect(toSet()));
        }
    }

    private void addArgs(String token, ClassName of, List<SchemaProperty> properties, boolean fromData) {
        ClassName self = BindingNames.argsOf(of);
        add(
                self,
                args.args(
                        self,
                        properties,
                        bases.getOrDefault(token, names.inRoot("Args").nestedClass("Builder")),
                        inherited.getOrDefault(token, Set.of()),
                        fromData));
    }

    private void add(ClassName name, TypeSpec type) {
        sources.put(
                pathOf(name),
                JavaFile.builder(name.packageName(), type)
                        .addFileComment("Generated from the facts in $L/. Edits here are lost.", FOLDER)
                        .indent("    ")
                        .build()
                        .toString());
    }

    private static String pathOf(ClassName name) {
        return name.canonicalName().replace('.', '/') + ".java";
    }
}
