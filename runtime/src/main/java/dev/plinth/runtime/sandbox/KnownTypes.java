package dev.plinth.runtime.sandbox;

import com.google.common.base.Strings;
import com.google.common.base.Suppliers;
import com.pulumi.core.annotations.ResourceType;
import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.policy.PolicyRule;
import dev.plinth.runtime.provider.HooksByType;
import dev.plinth.runtime.provider.Providers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Refuses a rule's mistyped resource type or input, which would match nothing for ever. It knows those of the SDKs, the schemas and the hooks. */
@Internal
public final class KnownTypes {
    private final Kinds kinds;
    private final ClassLoader modules;
    private final Providers providers;
    private final Supplier<List<PackageSchema>> schemas;

    public KnownTypes(Kinds kinds, ClassLoader modules, Providers providers) {
        this.kinds = kinds;
        this.modules = modules;
        this.providers = providers;
        this.schemas = Suppliers.memoize(() -> KeptSchemas.in(modules));
    }

    public void check(List<PolicyRule> rules, Diagnostics problems) {
        for (PolicyRule rule : rules) {
            rule.checkInputs(path -> keysAt(rule.declared().getResourcesList(), path), problems);
            rule.typesNamed().forEach((span, type) -> {
                if (!type.contains("*")) {
                    adviceOn(type)
                            .ifPresentOrElse(
                                    hint -> problems.error(
                                            Code.POLICY,
                                            span,
                                            "",
                                            "there is no resource type " + Excerpt.quote(type) + ", so the rule "
                                                    + rule.name() + " would never apply to it",
                                            hint
                                                    + (rule.declared()
                                                                    .getResourcesList()
                                                                    .contains(type)
                                                            ? " If the type is right, end it with a *."
                                                            : " If the type is right, test it with startsWith.")),
                                    () -> twinInUse(type)
                                            .filter(twin -> rules.stream()
                                                    .noneMatch(other ->
                                                            other.typesNamed().containsValue(twin)))
                                            .ifPresent(twin -> problems.warning(
                                                    Code.NO_EFFECT,
                                                    span,
                                                    "",
                                                    "some kinds make " + twin + " in place of this type",
                                                    "Name that one too, here or in another rule.")));
                }
            });
        }
    }

    /** Providers keep a type beside its successor, as Bucket beside BucketV2. */
    private Optional<String> twinInUse(String type) {
        Set<String> used = providers.ofType(type).orElse(null) instanceof HooksByType hooks
                ? hooks.types().tokens()
                : Set.of();
        return used.stream()
                .filter(other ->
                        !other.equals(type) && other.replaceAll("V\\d+", "").equals(type.replaceAll("V\\d+", "")))
                .findFirst();
    }

    /** Those that any of the types has at this path of its inputs. Nothing unless each type's are known. */
    private Optional<Set<String>> keysAt(List<String> types, List<String> path) {
        Set<String> all = new TreeSet<>();
        for (String type : types) {
            Optional<Set<String>> keys = type.contains("*")
                    ? Optional.empty()
                    : classOf(type)
                            .flatMap(resource -> load(resource.getName() + "Args"))
                            .flatMap(args -> SdkInputs.keysAt(args, path))
                            .or(() -> schemas.get().stream()
                                    .flatMap(schema -> schema.keysAt(type, path).stream())
                                    .findFirst());
            if (keys.isEmpty()) {
                return Optional.empty();
            }
            all.addAll(keys.get());
        }
        return Optional.of(all);
    }

    /** Most are found by their name, with no search. */
    private Optional<Class<?>> classOf(String type) {
        String[] parts = type.split(":", -1);
        String start = "com/pulumi/" + PackageSimulation.wordFor(parts[0]) + "/";
        return Stream.of(parts[1].replaceFirst("/.*", "") + "/", parts[1] + "/", "")
                .map(folder -> start + folder + parts[2] + ".class")
                .filter(file -> tokenOf(file).equals(Optional.of(type)))
                .findFirst()
                .flatMap(this::load);
    }

    /** Nothing if it is known, or may be right all the same. */
    private Optional<String> adviceOn(String type) {
        if (!type.matches("[^:]+:[^:]+:[^:]+")) {
            return Optional.of("A type is PROVIDER:MODULE:NAME, as `plinth plan` prints it.");
        }
        if (classOf(type).isPresent()) {
            return Optional.empty();
        }
        String[] parts = type.split(":", -1);
        List<String> packages =
                kinds.all().stream().map(Kind::provider).distinct().toList();
        Set<String> known = new TreeSet<>(typesOf(parts[0], parts[2]));
        Suggestions.nearest(parts[0], packages)
                .filter(other -> !other.equals(parts[0]))
                .ifPresent(other -> known.addAll(typesOf(other, parts[2])));
        if (known.contains(type)) {
            return Optional.empty();
        }
        boolean custom =
                providers.ofType(type).filter(hooks -> hooks.mayBeCustom(type)).isPresent();
        // A later version of an API is near to an earlier one.
        known.removeIf(other -> custom && !digitsOf(other).equals(digitsOf(type)));
        boolean allKnown = !custom && sdkOf(parts[0]) != null;
        return Suggestions.nearest(type, known)
                .or(() -> known.stream()
                        .filter(other -> allKnown && other.endsWith(":" + parts[2]))
                        .min(Comparator.comparingInt(
                                other -> -Strings.commonPrefix(other, type).length())))
                .map(other -> "Did you mean '" + other + "'?")
                .or(() -> Optional.of("`plinth plan` prints the type of each resource.")
                        .filter(any -> allKnown));
    }

    /** Of an SDK, which has thousands, only those with about this name. */
    private List<String> typesOf(String pulumiPackage, String name) {
        List<String> types = new ArrayList<>();
        schemas.get().stream()
                .filter(schema -> schema.pulumiPackage().equals(pulumiPackage))
                .forEach(schema -> types.addAll(schema.resourceTypes()));
        if (providers.find(pulumiPackage).orElse(null) instanceof HooksByType hooks) {
            types.addAll(hooks.types().tokens());
        }
        URL sdk = sdkOf(pulumiPackage);
        try {
            if (sdk != null && sdk.openConnection() instanceof JarURLConnection connection) {
                connection.setUseCaches(false);
                try (JarFile jar = connection.getJarFile()) {
                    jar.stream()
                            .map(JarEntry::getName)
                            .filter(file -> file.endsWith(".class") && !file.contains("puts/") && !file.contains("$"))
                            .filter(file -> Suggestions.nearest(
                                            name,
                                            List.of(file.substring(file.lastIndexOf('/') + 1, file.lastIndexOf('.'))))
                                    .isPresent())
                            .forEach(file -> tokenOf(file).ifPresent(types::add));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return types;
    }

    private @Nullable URL sdkOf(String pulumiPackage) {
        return modules.getResource("com/pulumi/" + PackageSimulation.wordFor(pulumiPackage) + "/Provider.class");
    }

    private Optional<String> tokenOf(String classFile) {
        return load(classFile)
                .map(found -> found.getAnnotation(ResourceType.class))
                .map(ResourceType::type);
    }

    /** By its name or by its file's. */
    private Optional<Class<?>> load(String name) {
        try {
            return Optional.of(Class.forName(name.replaceFirst("\\.class$", "").replace('/', '.'), false, modules));
        } catch (ClassNotFoundException | LinkageError none) {
            return Optional.empty();
        }
    }

    private static String digitsOf(String type) {
        return type.replaceAll("\\D", "");
    }
}
