package dev.plinth.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.input.InputFiles;
import dev.plinth.core.input.Sources;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.load.manifests.ChartFiles;
import dev.plinth.core.project.Project;
import dev.plinth.core.reference.KindFile;
import dev.plinth.core.schema.Names;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plinth init}. */
@Command(name = "init", description = "Start a project, with a schema for editors. No file is overwritten.")
final class InitCommand extends PlinthCommand {
    private static final String SCHEMA = "plinth.schema.json";
    private static final String EDITOR_SETTINGS = """
            {
              "yaml.schemas": {
                "./%s": ["*.yaml", "!plinth.yaml", "!Pulumi*.yaml", "!.github/**"]
              }
            }
            """.formatted(SCHEMA);

    @Parameters(paramLabel = "DIR", arity = "0..1", description = "Default: the working directory.")
    private Path folder = Path.of(".");

    @Option(
            names = "--kind",
            paramLabel = "KIND",
            description = "The kind of the first manifest. Default: the one with the shortest example.")
    private @Nullable String kind;

    @Override
    public Integer call() {
        ProjectKinds known = ProjectKinds.around(folder, host());
        if (kind != null && !known.knows(kind)) {
            ProjectKinds.here(host()).refuseBlueprint(kind);
        }
        Kind first = kind == null ? simplestKind() : known.withModule(kind);
        try {
            Files.createDirectories(folder);
            Project project = project();
            // An example among real manifests would be deployed with them.
            boolean wantsExample = kind != null
                    || InputFiles.expand(List.of(folder.toString()), new Diagnostics()).stream()
                            .noneMatch(file -> ChartFiles.mayBeManifest(file, host().kinds()));
            create(
                    Files.exists(folder.resolve("plinth.yml")) ? "plinth.yml" : "plinth.yaml",
                    "# Part of every stack's name, so keep it once you have deployed.\nname: \"" + project.name()
                            + "\"\n");
            create(SCHEMA, SchemaCommand.ofAll(known, host()));
            create(".vscode/settings.json", EDITOR_SETTINGS);
            if (wantsExample) {
                create(
                        Names.kebab(first.name()) + ".yaml",
                        "# yaml-language-server: $schema=./" + SCHEMA + "\n"
                                + known.naming(first, KindFile.EXAMPLE.read(first)));
            }
        } catch (FileAlreadyExistsException e) {
            throw new Refusal(e.getFile() + " is not a folder", e);
        } catch (IOException e) {
            throw new Refusal("cannot start a project in " + folder + ": " + Sources.reason(e), e);
        }
        host().out().flush();
        host().err().println("Next, in that folder: `plinth validate .`, then `plinth up --sandbox .`");
        return 0;
    }

    private Kind simplestKind() {
        return host().kinds().all().stream()
                .min(Comparator.comparing((Kind each) -> !each.options().getStarter())
                        .thenComparing(each -> KindFile.EXAMPLE.read(each).length()))
                .orElseThrow(() -> new Refusal("no module was found; `plinth doctor` says what to do"));
    }

    /** It has the name that the folder's manifests had so far, so they keep their stacks. */
    private Project project() throws IOException {
        Project project = Project.of(List.of(folder.toRealPath().toString()), Optional.empty(), new Diagnostics());
        if (!project.whole()) {
            throw new Refusal(folder + " is part of the project in " + project.root() + "; choose a folder outside it");
        }
        return project;
    }

    private void create(String name, String text) throws IOException {
        Path file = folder.resolve(name);
        boolean exists = Files.exists(file, NOFOLLOW_LINKS);
        if (!exists) {
            Files.createDirectories(file.resolveSibling("."));
            Files.writeString(file, text, CREATE_NEW);
        }
        host().out().println((exists ? "Kept " : "Created ") + file.normalize());
    }
}
