package dev.plinth.generator;

import static java.util.Objects.requireNonNullElse;

import dev.plinth.core.input.Sources;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The project's files as they should become. Unchanged files are left alone, so that Maven rebuilds only what it must. */
public final class Workspace {
    /** In a module's folder. */
    public static final String GENERATED = "target/plinth";

    private final Path root;
    private final SortedMap<String, String> wanted = new TreeMap<>();

    Workspace(Path root) {
        this.root = root;
    }

    public void always(String path, String content) {
        wanted.put(path, content);
    }

    /** For a file that belongs to its author from then on. */
    void once(String path, String content) {
        if (!exists(path)) {
            wanted.put(path, content);
        }
    }

    public boolean exists(String path) {
        return wanted.containsKey(path) || Files.exists(root.resolve(path), java.nio.file.LinkOption.NOFOLLOW_LINKS);
    }

    /** In order, with those that are still to be written; none if there is no such folder. */
    public List<String> namesIn(String folder) {
        String start = folder + "/";
        return Stream.concat(
                        Stream.of(
                                requireNonNullElse(root.resolve(folder).toFile().list(), new String[0])),
                        wanted.subMap(start, folder + "0").keySet().stream()
                                .map(path -> path.substring(start.length()).replaceFirst("/.*", "")))
                .distinct()
                .sorted()
                .toList();
    }

    boolean hasSection(String path, String section) {
        return read(path).contains(opening(section));
    }

    private static String opening(String section) {
        return "<!-- generated:" + section + " -->";
    }

    /** Replaces the lines between a handwritten file's two markers, and nothing else. */
    void fill(String path, String section, String lines) {
        String text = read(path);
        String opening = opening(section);
        String closing = "<!-- /generated:" + section + " -->";
        int from = text.indexOf('\n', text.indexOf(opening)) + 1;
        int to = text.lastIndexOf('\n', text.indexOf(closing)) + 1;
        if (!text.contains(opening) || from == 0 || to < from) {
            throw new IllegalArgumentException(
                    path + ":1: the lines " + opening + " and " + closing + " are missing; put them back");
        }
        wanted.put(path, text.substring(0, from) + lines + text.substring(to));
    }

    /** As it will be. */
    public String read(String path) {
        return wanted.containsKey(path) ? wanted.get(path) : stored(path);
    }

    private String stored(String path) {
        try {
            return Files.readString(root.resolve(path));
        } catch (IOException e) {
            throw new IllegalArgumentException(path + " cannot be read: " + Sources.reason(e), e);
        }
    }

    Map<String, String> changed() {
        Map<String, String> changed = new TreeMap<>(wanted);
        changed.entrySet()
                .removeIf(file -> Files.exists(root.resolve(file.getKey()))
                        && stored(file.getKey()).equals(file.getValue()));
        return changed;
    }

    /** Removes generated files that no proto calls for any more. A deleted kind loses its whole target folder, jar included. */
    void removeStale() throws IOException {
        Files.createDirectories(root.resolve("modules"));
        List<Path> modules;
        try (Stream<Path> folders =
                Files.find(root.resolve("modules"), 2, (path, any) -> Files.isDirectory(path.resolve(GENERATED)))) {
            modules = folders.toList();
        }
        for (Path module : modules) {
            String generated = name(module.resolve(GENERATED)) + "/";
            boolean alive = wanted.keySet().stream().anyMatch(path -> path.startsWith(generated));
            if (deleteUnwanted(module.resolve(alive ? GENERATED : "target")) && alive) {
                // Maven would keep the copies that it made of a removed resource.
                deleteUnwanted(module.resolve("target/classes"));
            }
        }
    }

    /** Says whether a file was deleted. */
    private boolean deleteUnwanted(Path folder) throws IOException {
        if (!Files.exists(folder)) {
            return false;
        }
        List<Path> deepestFirst;
        try (Stream<Path> paths = Files.walk(folder)) {
            deepestFirst = paths.sorted(Comparator.reverseOrder()).toList();
        }
        boolean deleted = false;
        for (Path path : deepestFirst) {
            if (!wanted.containsKey(name(path))) {
                boolean file = !Files.isDirectory(path);
                // This fails, as it should, for a folder that still holds something.
                deleted |= path.toFile().delete() && file;
            }
        }
        return deleted;
    }

    private String name(Path path) {
        return root.toAbsolutePath()
                .relativize(path.toAbsolutePath())
                .toString()
                .replace(File.separatorChar, '/');
    }
}
