package dev.plinth.core.load.library;

import java.nio.file.Path;

/** The files that a revision of the work tree at {@code original} had, laid out in {@code folder}. Both paths are real ones. */
public record EarlierCopy(Path folder, Path original, String revision) {
    /** Where a path of the copy is in the work tree. */
    Path today(Path path) {
        return path.startsWith(folder) ? original.resolve(folder.relativize(path)) : path;
    }

    /** The copy of a folder of the work tree. One that the revision lacks, such as a submodule, is taken as it is today. */
    Path then(Path today) {
        Path copied = today.startsWith(original) ? folder.resolve(original.relativize(today)) : today;
        String[] entries = copied.toFile().list();
        return entries == null || entries.length == 0 ? today : copied;
    }
}
