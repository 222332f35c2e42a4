package dev.plinth.lsp.project;

import dev.plinth.core.input.RealPaths;
import dev.plinth.core.source.Source;
import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A text that the editor holds, saved or not.
 *
 * @param opened its path as the editor has it, which may lead through links
 */
public record OpenFile(String uri, Path opened, Path real, int version, String text) {
    /** Nothing for a text that is no file, such as an earlier version from git. */
    public static Optional<OpenFile> of(String uri, int version, String text) {
        return pathOf(uri).map(path -> new OpenFile(uri, path, RealPaths.of(path), version, text));
    }

    public static Optional<Path> pathOf(String uri) {
        try {
            return Optional.of(URI.create(uri))
                    .filter(address -> "file".equals(address.getScheme()))
                    .map(Path::of);
        } catch (IllegalArgumentException e) {
            return Optional.empty();
        }
    }

    public OpenFile with(int laterVersion, String laterText) {
        return new OpenFile(uri, opened, real, laterVersion, laterText);
    }

    public Source source() {
        return Source.of(real.toString(), text);
    }

    /** The text may hold secrets. */
    @Override
    public String toString() {
        return uri;
    }
}
