package dev.plinth.scaffold.build;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import dev.plinth.core.diagnostic.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.StandardCopyOption;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Plinth's own jars and poms, from an installed copy or a checkout. They go into the user's Maven repository under a
 * version that ends in their digest, so that two copies of Plinth never take each other's.
 */
final class ReleaseJars {
    static final String TEST_KIT = "plinth-testkit";

    private static final Pattern OWN_POM = Pattern.compile("META-INF/maven/dev\\.plinth/([^/]+)/pom\\.xml");
    private static final Set<String> PROGRAMS = Set.of("plinth-deploy", "plinth-generator", "plinth-scaffold");

    private final SortedMap<String, Path> jars = new TreeMap<>();
    private final SortedMap<String, String> poms = new TreeMap<>();
    private final String builtAs;
    private final String version;

    ReleaseJars(Path root) throws IOException {
        poms.put("plinth-parent", Files.readString(root.resolve("pom.xml")));
        poms.put("plinth-modules", Files.readString(root.resolve("modules/pom.xml")));
        for (String glob : List.of(
                "target/lib/plinth-*.jar", "testkit/target/plinth-testkit-*.jar", "modules/*/*/target/module.jar")) {
            add(root, glob);
        }
        if (!jars.containsKey(TEST_KIT)) {
            throw new Refusal(
                    root + " lacks the test kit. In a checkout, run 'make build'; otherwise install Plinth again.");
        }
        this.builtAs = requireNonNull(poms.get("plinth-parent")).replaceFirst("(?s).*?<plinth.version>([^<]+).*", "$1");
        Hasher digest = Hashing.sha256().newHasher();
        poms.values().forEach(pom -> digest.putString(pom, UTF_8));
        for (Path jar : jars.values()) {
            digest.putBytes(Files.readAllBytes(jar));
        }
        this.version = builtAs.replace("-SNAPSHOT", "") + "-"
                + digest.hash().toString().substring(0, 12);
    }

    private void add(Path root, String glob) throws IOException {
        Path start = root.resolve(glob.replaceFirst("/[^/]*\\*.*", ""));
        PathMatcher wanted = root.getFileSystem().getPathMatcher("glob:" + glob);
        if (!Files.isDirectory(start)) {
            return;
        }
        try (Stream<Path> found = Files.find(start, 4, (file, any) -> wanted.matches(root.relativize(file)))) {
            for (Path jar : found.toList()) {
                add(jar);
            }
        }
    }

    /** A jar of sources has no pom, and a company's kind has another group. */
    private void add(Path jar) throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                Matcher pom = OWN_POM.matcher(entry.getName());
                if (pom.matches()
                        && !PROGRAMS.contains(pom.group(1))
                        && !jar.toString().matches(".*-(sources|javadoc)\\.jar")) {
                    jars.put(pom.group(1), jar);
                    poms.put(pom.group(1), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
                }
            }
        }
    }

    String version() {
        return version;
    }

    Set<String> artifacts() {
        return jars.keySet();
    }

    void installIn(Path repository) throws IOException {
        for (Map.Entry<String, String> pom : poms.entrySet()) {
            String artifact = pom.getKey();
            Path base = repository.resolve("dev/plinth/" + artifact + "/" + version + "/" + artifact + "-" + version);
            if (jars.containsKey(artifact)) {
                writeOnce(Path.of(base + ".jar"), Files.readAllBytes(jars.get(artifact)));
            }
            writeOnce(
                    Path.of(base + ".pom"),
                    pom.getValue().replace(builtAs, version).getBytes(UTF_8));
        }
    }

    /** Another build may be reading the repository, so a file appears whole. */
    private static void writeOnce(Path file, byte[] content) throws IOException {
        if (!Files.exists(file)) {
            Path draft = Files.createDirectories(file.resolveSibling("")).resolve(UUID.randomUUID() + ".part");
            Files.move(Files.write(draft, content), file, StandardCopyOption.ATOMIC_MOVE);
        }
    }
}
