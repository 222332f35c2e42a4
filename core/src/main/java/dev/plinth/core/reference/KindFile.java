package dev.plinth.core.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.LaterVersion;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Collections;
import java.util.Optional;

/** The files that the generator puts in a kind's jar beside its classes. */
public enum KindFile {
    /** The JSON Schema of its manifests. */
    SCHEMA("schema.json"),
    /** A valid, commented manifest. */
    EXAMPLE("example.yaml"),
    /** The proto's comments, by the full name of each message and field. */
    COMMENTS("comments.json");

    private final String suffix;

    KindFile(String suffix) {
        this.suffix = suffix;
    }

    public String path(String kind) {
        return "META-INF/plinth/" + kind + "." + suffix;
    }

    public String path(String kind, String laterVersion) {
        return path(kind + "." + laterVersion);
    }

    public String read(Kind kind) {
        return read(kind, Optional.empty());
    }

    /** That of a later version, or else of the first. */
    public String read(Kind kind, Optional<LaterVersion> version) {
        String path = version.map(later -> path(kind.name(), later.name())).orElse(path(kind.name()));
        try (InputStream in = locate(kind, path).openStream()) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Beside the kind's own classes, since another owner's jar may have a file of the same name. */
    private static URL locate(Kind kind, String path) throws IOException {
        ClassLoader loader = kind.getClass().getClassLoader();
        String classes = String.valueOf(
                kind.getClass().getProtectionDomain().getCodeSource().getLocation());
        URL first = loader.getResource(path);
        if (first == null) {
            throw new IOException("the module of " + kind.name() + " lacks " + path + "; build it again");
        }
        // Looking further opens every library.
        return first.toString().contains(classes)
                ? first
                : Collections.list(loader.getResources(path)).stream()
                        .filter(other -> other.toString().contains(classes))
                        .findFirst()
                        .orElse(first);
    }
}
