package dev.plinth.cli;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.input.Sources;
import dev.plinth.core.kind.Kinds;
import dev.plinth.generator.Starter;
import dev.plinth.runtime.ModulePath;
import dev.plinth.scaffold.build.FolderBuild;
import dev.plinth.scaffold.folder.KindFolder;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plinth kind}. */
@Command(
        name = "kind",
        description = "Write, import, build and test kinds of your own. It needs a JDK and Maven's registry.",
        synopsisSubcommandLabel = "COMMAND",
        subcommands = KindImportCommand.class,
        footer = "%nPLINTH_MODULE_PATH=DIR then makes the kinds known to every other command.")
final class KindCommand extends PlinthCommand {
    @Override
    public Integer call() {
        throw wrongUsage("Missing required subcommand");
    }

    @Command(name = "init", description = "Start a folder of kinds. No file is overwritten.")
    void init(
            @Parameters(paramLabel = "DIR") Path root,
            @Option(
                            names = "--owner",
                            required = true,
                            paramLabel = "NAME",
                            description = "Starts the kinds' packages, as acme or com.acme does.")
                    String owner) {
        try {
            buildOf(host(), KindFolder.init(root, owner)).link();
        } catch (IOException e) {
            throw new Refusal(
                    "cannot start a folder of kinds in " + root + ": "
                            + (e instanceof FileAlreadyExistsException ? "a file is in the way" : Sources.reason(e)),
                    e);
        }
        host().out().println("Started " + root + ". Next: `plinth kind new`, or `plinth kind import`.");
    }

    @Command(name = "new", description = "Start one kind: a commented proto, and a module for you to fill in.")
    void start(
            @Parameters(paramLabel = "DIR") Path root,
            @Parameters(paramLabel = "KIND", description = "In PascalCase.") String kind,
            @Option(
                            names = "--provider",
                            required = true,
                            paramLabel = "NAME",
                            description = "Such as kubernetes, or a new one.")
                    String provider)
            throws IOException, InterruptedException {
        KindFolder folder = KindFolder.open(root);
        if (builtIn(host()).find(kind).isPresent()) {
            throw new Refusal(
                    "Plinth has a kind named " + kind + ", whose manifests this one would take. Choose another name.");
        }
        ProjectKinds.here(host()).refuseBlueprint(kind);
        try {
            host().out().println(Starter.write(root, folder.owner(), provider, kind));
        } catch (IllegalArgumentException e) {
            throw wrongUsage(e.getMessage() + ".");
        }
        host().out().flush();
        buildOf(host(), folder).generate();
    }

    @Command(name = "build", description = "Generate and compile the folder's kinds.")
    void build(@Parameters(paramLabel = "DIR") Path root) throws IOException, InterruptedException {
        generated(root).compile();
        host().out().println("Built. To use the kinds, add " + root.toRealPath() + " to " + ModulePath.VARIABLE + ".");
    }

    @Command(
            name = "test",
            description = "Build the kinds and run their checks. A plan that is not recorded yet is recorded.")
    void test(
            @Parameters(paramLabel = "DIR") Path root,
            @Option(
                            names = "--only",
                            paramLabel = "KIND",
                            description = "Run just the test class KINDTest. Repeatable.")
                    @Nullable
                    List<String> only,
            @Option(names = "--update", description = "Record today's plans and messages in place of the old ones.")
                    boolean update)
            throws IOException, InterruptedException {
        if (only != null) {
            only.forEach(ProjectKinds.here(host())::refuseBlueprint);
        }
        generated(root).test(only == null ? List.of() : only, update);
        host().out().println("Passed.");
    }

    /** A folder's buf.gen.yaml starts this, and its bytes are no text. */
    @Command(name = "plugin", hidden = true)
    void plugin() throws IOException, InterruptedException {
        buildOf(host(), KindFolder.open(Path.of("."))).servePlugin(host().in(), System.out);
    }

    private FolderBuild generated(Path root) throws IOException, InterruptedException {
        KindFolder folder = KindFolder.open(root);
        if (!folder.hasProtos()) {
            throw new Refusal(root + " has no kind yet. Start one with `plinth kind new` or `plinth kind import`.");
        }
        FolderBuild build = buildOf(host(), folder);
        build.generate();
        return build;
    }

    static FolderBuild buildOf(Host host, KindFolder folder) throws IOException {
        return new FolderBuild(host.modules().root(), folder, host.environment(), host.err()::println);
    }

    static Kinds builtIn(Host host) {
        return new ModulePath(host.modules().root(), "").kinds();
    }
}
