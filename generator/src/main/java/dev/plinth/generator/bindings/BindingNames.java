package dev.plinth.generator.bindings;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import dev.plinth.generator.model.JavaText;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The classes and methods of a provider's bindings. They are named as in its official Java SDK, where those names are free. */
public final class BindingNames {
    /** After the getter of a whole number, it names one that has room for any. */
    public static final String AS_LONG = "AsLong";

    private final String root;
    private final Set<String> taken = new HashSet<>();
    private final Map<String, ClassName> resources = new HashMap<>();
    private final Map<String, ClassName> types = new HashMap<>();

    /** {@code commonPackage} is that of the provider's shared module. */
    public BindingNames(String commonPackage, PulumiSchema schema) {
        this.root = commonPackage + ".sdk";
        // With Args after it, the empty name is that of the builders' base.
        Stream.of("Provider", "").forEach(name -> claim(root, name));
        schema.resources().forEach(token -> resources.put(token, claim(token)));
    }

    public ClassName provider() {
        return ClassName.get(root, "Provider");
    }

    public ClassName resource(String token) {
        return requireNonNull(resources.get(token));
    }

    /** The class of the inputs of a resource, a provider or a type. */
    public static ClassName argsOf(ClassName type) {
        return type.peerClass(type.simpleName() + "Args");
    }

    ClassName type(String token) {
        return types.computeIfAbsent(token, this::claim);
    }

    ClassName inRoot(String name) {
        return ClassName.get(root, name);
    }

    /** A getter or a setter for each property, by the property's name. */
    public static Map<String, String> methods(List<SchemaProperty> properties) {
        NameAllocator names = JavaText.namesBeside(
                "build",
                "builder",
                "data",
                "id",
                "urn",
                "member",
                "set",
                "setAll",
                "TYPE",
                "pulumiResourceName",
                "pulumiResourceType",
                "pulumiChildResources",
                "getResourceName",
                "getResourceType",
                "getChildResources",
                "getId",
                "getUrn");
        Map<String, String> methods = new LinkedHashMap<>();
        // Only a resource has an id of its own, and its outputs leave that name out.
        properties.forEach(property -> methods.put(
                property.name(),
                Set.of("id", "urn").contains(property.name())
                        ? property.name()
                        : names.newName(word(property.name()))));
        return methods;
    }

    private ClassName claim(String token) {
        String javaPackage = Stream.concat(
                        Stream.of(root),
                        PulumiSchema.moduleOf(token).stream()
                                .map(part -> new NameAllocator()
                                        .newName(word(part).replace("_", "").toLowerCase(Locale.ROOT))))
                .collect(joining("."));
        String name = JavaText.upperCamel(word(PulumiSchema.nameOf(token)));
        return claim(javaPackage, name.equals("Builder") ? name + "Type" : name);
    }

    /** Case does not tell names apart, since it does not tell files apart everywhere. */
    private ClassName claim(String javaPackage, String name) {
        String free = name;
        for (int number = 2; !Collections.disjoint(taken, filesOf(javaPackage, free)); number++) {
            free = name + number;
        }
        taken.addAll(filesOf(javaPackage, free));
        return ClassName.get(javaPackage, free.isEmpty() ? "Args" : free);
    }

    private static List<String> filesOf(String javaPackage, String name) {
        String file = (javaPackage + "." + name).toLowerCase(Locale.ROOT);
        return List.of(file, file + "args");
    }

    private static String word(String text) {
        String plain = text.replaceAll("[^A-Za-z0-9]+", "_").replaceFirst("^_", "");
        return plain.matches("[A-Za-z].*") ? plain : "x" + plain;
    }
}
