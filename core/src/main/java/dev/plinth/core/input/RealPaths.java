package dev.plinth.core.input;

import dev.plinth.core.api.Internal;
import java.io.IOException;
import java.nio.file.Path;

/** The one name of a file, whichever links lead to it. */
@Internal
public final class RealPaths {
    private RealPaths() {}

    /** For a file that is gone or not saved yet, that of its folder with its own name. */
    public static Path of(Path path) {
        try {
            return path.toRealPath();
        } catch (IOException e) {
            Path absolute = path.toAbsolutePath().normalize();
            Path folder = absolute.getParent();
            return folder == null ? absolute : of(folder).resolve(folder.relativize(absolute));
        }
    }
}
