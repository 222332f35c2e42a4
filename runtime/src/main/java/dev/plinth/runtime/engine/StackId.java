package dev.plinth.runtime.engine;

import dev.plinth.core.manifest.Manifest;
import java.util.Optional;

/**
 * A Pulumi project and stack. {@code plinth} names the project {@code PROJECT.Kind.name} and the stack after the
 * environment. These names are stored data.
 */
public record StackId(String pulumiProject, String stack) {
    public static final int LONGEST_PROJECT = 100;

    public static StackId of(String project, Manifest manifest) {
        return of(project, manifest.kind().name(), manifest.name(), manifest.env());
    }

    public static StackId of(String project, String kind, String name, String env) {
        return new StackId(project + "." + kind + "." + name, env);
    }

    /** Reads {@code project/stack}, with or without an organization before it. */
    static Optional<StackId> parse(String name) {
        String[] parts = name.split("/", -1);
        return parts.length < 2
                ? Optional.empty()
                : Optional.of(new StackId(parts[parts.length - 2], parts[parts.length - 1]));
    }

    /** Whether {@code plinth} named it. */
    public boolean isNamedByPlinth() {
        return pulumiProject.matches("[\\w-]+\\.[A-Z][A-Za-z0-9]*\\.[A-Za-z0-9][\\w.-]*");
    }

    public boolean belongsTo(String project) {
        return isNamedByPlinth() && pulumiProject.startsWith(project + ".");
    }

    /** {@code Kind/name} for one that {@code plinth} named. */
    public String label() {
        return isNamedByPlinth()
                ? pulumiProject.substring(pulumiProject.indexOf('.') + 1).replaceFirst("\\.", "/")
                : toString();
    }

    @Override
    public String toString() {
        return pulumiProject + "/" + stack;
    }
}
