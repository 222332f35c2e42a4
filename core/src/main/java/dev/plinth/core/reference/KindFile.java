package dev.plinth.core.reference;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.core.kind.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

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

    public String read(Kind kind) {
        try (InputStream in = kind.getClass().getResourceAsStream("/" + path(kind.name()))) {
            if (in == null) {
                throw new IOException(
                        "the module of " + kind.name() + " lacks " + path(kind.name()) + "; build it again");
            }
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
