package dev.plinth.core.input;

import static java.util.Objects.requireNonNullElse;

import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.source.Limits;
import dev.plinth.core.source.Source;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The files on disk, with texts from memory laid over them, such as an editor's unsaved ones. */
@Internal
public final class SourceFiles {
    public static final SourceFiles DISK = new SourceFiles(Map.of());

    private final Map<Path, String> texts = new TreeMap<>();
    private final Map<Path, Source> kept = new HashMap<>();

    /** A path need not exist on disk. */
    public SourceFiles(Map<Path, String> inMemory) {
        inMemory.forEach((file, text) -> texts.put(RealPaths.of(file), text));
    }

    /** The same files, where reading one of these paths gives this very source again. */
    public SourceFiles keeping(Map<Path, Source> sources) {
        SourceFiles copy = new SourceFiles(texts);
        copy.kept.putAll(sources);
        return copy;
    }

    public Optional<Source> read(Path file, Diagnostics problems) {
        if (kept.containsKey(file)) {
            return Optional.of(kept.get(file));
        }
        String text = texts.isEmpty() ? null : texts.get(RealPaths.of(file));
        if (text != null && text.length() > Limits.FILE_BYTES) {
            problems.add(Sources.tooLarge(file.toString(), Limits.FILE_MEGABYTES));
            return Optional.empty();
        }
        return text == null
                ? Sources.read(file, problems)
                : Optional.of(new Source(file.toString(), text, requireNonNullElse(file.getParent(), Path.of(""))));
    }

    /** True for a broken link too, so that reading it reports the fault. */
    public boolean exists(Path file) {
        return isInMemory(file) || Files.exists(file, LinkOption.NOFOLLOW_LINKS);
    }

    public boolean isFolder(Path path) {
        return !childrenInMemory(path).isEmpty() || Files.isDirectory(path);
    }

    /** The entries of a folder that are, or lead to, files in memory. */
    public List<Path> childrenInMemory(Path folder) {
        if (texts.isEmpty()) {
            return List.of();
        }
        Path start = RealPaths.of(folder);
        return texts.keySet().stream()
                .filter(file -> file.startsWith(start) && !file.equals(start))
                .map(file -> folder.resolve(file.getName(start.getNameCount())))
                .distinct()
                .toList();
    }

    boolean isInMemory(Path file) {
        return !texts.isEmpty() && texts.containsKey(RealPaths.of(file));
    }
}
