package dev.plinth.generator;

import dev.plinth.generator.model.Catalog;
import java.io.IOException;
import java.util.Set;

/** How a project compiles its modules: each as a Maven module, or all as one. */
public interface Build {
    /** Writes what builds the modules, once their sources are in the workspace. */
    void describe(Catalog catalog, Set<String> folders, Workspace workspace) throws IOException;

    /** Whether each module's tests run in its own folder. */
    boolean testsInEachFolder();
}
