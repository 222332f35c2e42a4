package dev.plinth.e2e.harness;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.UnaryOperator;

/** Serves the files in {@code src/test/releases} as releases of any version. */
public final class ReleaseMirror implements AutoCloseable {
    private final WebServer web = new WebServer();

    public ReleaseMirror() throws IOException {}

    /** Each path is as below the tag's folder. */
    public ReleaseMirror publish(String tag, String... paths) {
        return publish(tag, text -> text, paths);
    }

    public ReleaseMirror publish(String tag, UnaryOperator<String> change, String... paths) {
        for (String path : paths) {
            Path file = Run.ROOT
                    .resolve("e2e/src/test/releases")
                    .resolve(Path.of(path).getFileName());
            web.serve("/" + tag + "/" + path, change.apply(Scratch.read(file).replace("TAG", tag)));
        }
        return this;
    }

    /** A manifest that installs from here. The spec is YAML with no indentation. */
    public String manifest(String kind, String spec) {
        return "apiVersion: plinth.dev/v1\nkind: " + kind + "\nmetadata: {name: main}\nspec:\n  releaseUrl: " + url()
                + "\n" + spec.indent(2);
    }

    public String url() {
        return "http://" + web.authority();
    }

    @Override
    public void close() {
        web.close();
    }
}
