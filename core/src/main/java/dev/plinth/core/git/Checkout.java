package dev.plinth.core.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The files of a commit, as they lie on disk.
 *
 * @param sha256 of their paths and contents. plinth.lock holds it, so this is stored data
 * @param submodules the empty folders, since git has no others
 */
public record Checkout(Path folder, String sha256, List<Path> submodules) {
    /** It follows no link. */
    static Checkout read(Path folder) throws IOException {
        Map<String, Path> entries = new TreeMap<>();
        try (Stream<Path> walk = Files.walk(folder)) {
            walk.skip(1).forEach(entry -> entries.put(folder.relativize(entry).toString(), entry));
        } catch (UncheckedIOException e) {
            throw new IOException(e.getMessage(), e);
        }
        Hasher hasher = Hashing.sha256().newHasher();
        Set<Path> parents = new HashSet<>();
        for (Map.Entry<String, Path> entry : entries.entrySet()) {
            parents.add(entry.getValue().getParent());
            hasher.putString(entry.getKey() + "\0" + contentOf(entry.getValue()) + "\0", UTF_8);
        }
        return new Checkout(
                folder,
                hasher.hash().toString(),
                entries.values().stream()
                        .filter(entry -> !parents.contains(entry) && Files.isDirectory(entry, NOFOLLOW_LINKS))
                        .toList());
    }

    private static String contentOf(Path entry) throws IOException {
        if (Files.isSymbolicLink(entry)) {
            return "link " + Files.readSymbolicLink(entry);
        }
        return Files.isRegularFile(entry)
                ? "file " + MoreFiles.asByteSource(entry).hash(Hashing.sha256())
                : "folder";
    }
}
