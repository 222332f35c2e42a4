package dev.plinth.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Finds the built modules: Plinth's own, and those that {@code PLINTH_MODULE_PATH} names. */
@Internal
public final class ModulePath {
    public static final String VARIABLE = "PLINTH_MODULE_PATH";
    private static final String JAR = "target/module.jar";

    private final Path root;
    private final String extra;
    private @Nullable List<Path> jars;
    private @Nullable ClassLoader loader;
    private @Nullable Kinds kinds;

    /** Each entry of {@code extra} is a project with a modules folder, one module's folder, or a module's jar. */
    public ModulePath(Path root, String extra) {
        this.root = root;
        this.extra = extra;
    }

    /** The top of the checkout or of the installed copy. */
    public Path root() {
        return root;
    }

    /** Where {@code make demo} puts the tools that the machine lacks. */
    public Path tools() {
        return root.resolve(".tools/bin").toAbsolutePath();
    }

    /** The entries of {@code PLINTH_MODULE_PATH}. */
    public List<Path> added() {
        return Stream.of(extra.split(File.pathSeparator, -1))
                .filter(entry -> !entry.isEmpty())
                .map(Path::of)
                .toList();
    }

    public synchronized Kinds kinds() {
        if (kinds == null) {
            try {
                kinds = new Kinds(loadAll());
            } catch (UncheckedIOException | LinkageError | IllegalArgumentException e) {
                throw new Refusal(
                        "the modules cannot be loaded: " + e.getMessage() + ". Build them again, and check " + VARIABLE
                                + ".",
                        e);
            }
        }
        return kinds;
    }

    /** Each jar's manifest brings in its own libraries. */
    public synchronized ClassLoader loader() {
        if (loader == null) {
            loader = new URLClassLoader(
                    jars().stream().map(ModulePath::url).toArray(URL[]::new), ModulePath.class.getClassLoader());
        }
        return loader;
    }

    /** The module's own jar. In a folder of kinds, that only points at the one with the classes. */
    public synchronized Path jarOf(Kind kind) {
        return jars().stream()
                .filter(jar -> registered(jar).contains(kind.getClass().getName()))
                .findFirst()
                .orElseThrow();
    }

    /** A kind that was started in a checkout has Plinth for its owner, so it replaces a built-in one of its name. */
    private List<Kind> loadAll() {
        Set<Path> own = Set.copyOf(jarsIn(root));
        Set<String> seen = new HashSet<>();
        List<Kind> builtIn = new ArrayList<>();
        List<Kind> added = new ArrayList<>();
        for (Path jar : jars()) {
            registered(jar).stream()
                    .filter(seen::add)
                    .map(this::load)
                    .forEach((own.contains(jar) ? builtIn : added)::add);
        }
        builtIn.removeIf(first -> added.stream()
                .anyMatch(
                        kind -> kind.name().equals(first.name()) && kind.owner().equals(first.owner())));
        return Stream.concat(builtIn.stream(), added.stream()).toList();
    }

    /** A ServiceLoader would open every library of every module to look for more. */
    private static List<String> registered(Path jar) {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            ZipEntry services = zip.getEntry("META-INF/services/" + Kind.class.getName());
            return services == null
                    ? List.of()
                    : new String(zip.getInputStream(services).readAllBytes(), UTF_8)
                            .lines()
                            .filter(line -> !line.isBlank())
                            .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(jar + " is damaged", e);
        }
    }

    private Kind load(String registration) {
        try {
            return Class.forName(registration, true, loader())
                    .asSubclass(Kind.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(registration + " cannot be made", e);
        }
    }

    private List<Path> jars() {
        if (jars == null) {
            List<Path> all = new ArrayList<>(jarsIn(root));
            for (Path place : added()) {
                List<Path> found = jarsIn(place);
                // Generating writes a folder's module.jar files, which point at a jar that only the build makes.
                boolean folderOfKinds = Files.exists(place.resolve("tools/protoc-gen-plinth"))
                        && !Files.exists(place.resolve("modules/pom.xml"));
                if (found.isEmpty() || (folderOfKinds && !Files.exists(place.resolve("target/kinds.jar")))) {
                    throw new Refusal(VARIABLE + " names " + place + ", which holds no built module. "
                            + (!Files.exists(place)
                                    ? "It does not exist."
                                    : folderOfKinds ? "Run `plinth kind build` on it." : "Run `make build` there."));
                }
                all.addAll(found);
            }
            jars = all;
        }
        return jars;
    }

    private static List<Path> jarsIn(Path place) {
        if (Files.isRegularFile(place)) {
            return place.toString().endsWith(".jar") ? List.of(place) : List.of();
        }
        return Stream.concat(
                        Stream.of(place), children(place.resolve("modules")).flatMap(ModulePath::children))
                .map(module -> module.resolve(JAR))
                .filter(Files::isRegularFile)
                .toList();
    }

    private static Stream<Path> children(Path folder) {
        return Stream.of(requireNonNullElse(folder.toFile().list(), new String[0]))
                .sorted()
                .map(folder::resolve);
    }

    private static URL url(Path jar) {
        try {
            return jar.toRealPath().toUri().toURL();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
