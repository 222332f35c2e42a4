package dev.plinth.cli;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.input.Sources;
import dev.plinth.core.kind.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code plinth module-dir}. */
@Command(
        name = "module-dir",
        description = {
            "Print the folder in which to run `pulumi up` for a kind, or for the platform program.",
            "Pulumi keeps stack config there, so for an installed copy it is made under PLINTH_HOME."
        },
        footer = "%nExample:%n  cd \"$(plinth module-dir platform)\"")
final class ModuleDirCommand extends PlinthCommand {
    private static final String PLATFORM = "platform";
    /** Only a release has this file, which lists the others. */
    private static final String RELEASE_MARK = "FILES";

    @Parameters(paramLabel = "KIND", description = "A kind, its module name, or `platform`.")
    private String name = "";

    @Override
    public Integer call() throws IOException {
        Path root = host().modules().root().toRealPath();
        Path module = name.equals(PLATFORM) ? root.resolve(PLATFORM) : folderOf(kind());
        if (!Files.exists(module.resolve("Pulumi.yaml")) || !Files.exists(module.resolve("target/module.jar"))) {
            throw new Refusal(name + " cannot run by itself: " + module + " lacks Pulumi.yaml or target/module.jar");
        }
        boolean released = module.startsWith(root) && Files.exists(root.resolve(RELEASE_MARK));
        host().out().println(released || !Files.isWritable(module) ? standIn(module) : module);
        return 0;
    }

    private Kind kind() {
        return host().kinds()
                .findModule(name)
                .orElseGet(() -> ProjectKinds.here(host()).withModule(name));
    }

    private Path standIn(Path module) {
        Path parent = host().home().toAbsolutePath().resolve("modules");
        if (!name.equals(PLATFORM) && !host().kinds().nameOf(kind()).equals(kind().name())) {
            // Its namesake's Pulumi project has the same name.
            parent = parent.resolve(kind().owner() + ".kinds");
        }
        try {
            return StandInFolder.prepare(module, parent);
        } catch (IOException e) {
            throw new Refusal("cannot make a folder in " + parent + ": " + Sources.reason(e), e);
        }
    }

    private Path folderOf(Kind kind) throws IOException {
        Path jar = host().modules().jarOf(kind);
        return jar.toRealPath().resolveSibling("..").normalize();
    }
}
