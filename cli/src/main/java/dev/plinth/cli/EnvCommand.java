package dev.plinth.cli;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.UrlLogins;
import dev.plinth.core.environment.EnvironmentStore;
import dev.plinth.core.environment.Layer;
import dev.plinth.core.input.Sources;
import dev.plinth.core.load.environments.Environment;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.source.Source;
import dev.plinth.core.syntax.Json;
import dev.plinth.deploy.backend.Backend;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackStore;
import dev.plinth.runtime.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code plinth env} and its subcommands. */
@Command(
        name = "env",
        description = "Manage the environments under PLINTH_HOME: a platform team's inputs for each kind.",
        subcommands = {
            EnvCommand.Create.class,
            EnvCommand.Update.class,
            EnvCommand.Delete.class,
            EnvCommand.ListAll.class,
            EnvCommand.Show.class,
            EnvCommand.Validate.class
        })
final class EnvCommand {
    private abstract static class Reading extends ReportingCommand {
        private final Map<Path, ProjectKinds> projects = new HashMap<>();

        /** The file's text, if it is a valid environment. */
        final Optional<String> check(String name, String file, Diagnostics found) {
            Optional<Source> source =
                    file.equals("-") ? Sources.read("<stdin>", host().in(), found) : Sources.read(file, found);
            Optional<Environment> environment =
                    source.flatMap(text -> around(file).environments(found).read(name, text));
            if (found.sorted().stream().anyMatch(problem -> problem.code().equals(Code.UNKNOWN_KIND.toString()))) {
                // It may be a blueprint that could not be read.
                around(file).errors().forEach(found::add);
            }
            environment.ifPresent(valid -> valid.layers()
                    .forEach((kind, layers) -> layers.stream()
                            .filter(Layer::isPatcher)
                            .flatMap(layer -> layer.projects().isEmpty() ? Stream.of("") : layer.projects().stream())
                            .distinct()
                            .forEach(project -> valid.warnOfOverlaps(kind, project, found))));
            environment.ifPresent(valid -> valid.checkInheritedLocks(found));
            return environment
                    .filter(any -> !found.hasErrors())
                    .flatMap(valid -> source)
                    .map(Source::text);
        }

        /** Those of the store, and of the project in the working directory. */
        final Environments visible() {
            return visible(problems);
        }

        final Environments visible(Diagnostics found) {
            return kindsIn(Path.of(".")).environments(found);
        }

        /** A file in a project's own folder of environments finds its base and its blueprints there, from any working directory. */
        private ProjectKinds around(String file) {
            boolean inProject = Path.of(file)
                    .toAbsolutePath()
                    .normalize()
                    .resolveSibling(".")
                    .normalize()
                    .endsWith(EnvironmentStore.FOLDER);
            return kindsIn(
                    inProject && !isStored(Path.of(file).toAbsolutePath())
                            ? Path.of(file).resolveSibling("..")
                            : Path.of("."));
        }

        private ProjectKinds kindsIn(Path folder) {
            return projects.computeIfAbsent(folder, any -> ProjectKinds.around(folder, host()));
        }

        final boolean isStored(Path file) {
            return file.startsWith(host().environments().folder());
        }

        final void refuseIfProjectOwns(String name) {
            List<Path> files = visible().files(name);
            if (files.size() == 1 && !isStored(files.get(0))) {
                throw new Refusal("the environment " + name + " is this project's own. Edit or remove " + files.get(0));
            }
        }

        static Result done(String message) {
            return new Result(message.isEmpty() ? "" : message + "\n", Map.of(), true);
        }
    }

    private abstract static class Storing extends Reading {
        @Parameters(paramLabel = "NAME")
        String name = "";

        @Option(
                names = {"-f", "--file"},
                required = true,
                paramLabel = "FILE",
                description = "The environment's YAML, or - for standard input.")
        private String file = "";

        abstract String store(String text) throws IOException;

        /** What is stored is the very text that was checked. */
        @Override
        final Result run() throws IOException {
            refuseIfProjectOwns(name);
            Optional<String> text = check(name, file, problems);
            return done(text.isEmpty() || failed() ? "" : store(text.get()));
        }
    }

    @Command(name = "create", description = "Check a file and store it as a new environment.")
    static final class Create extends Storing {
        @Override
        String store(String text) throws IOException {
            host().environments().create(name, text);
            return "Created the environment " + name + ".";
        }
    }

    @Command(
            name = "update",
            description = "Check a file and replace an environment with it. A bad file changes nothing.")
    static final class Update extends Storing {
        @Override
        String store(String text) throws IOException {
            host().environments().update(name, text);
            return "Updated the environment " + name + ". Its stacks change at their next `plinth up`.";
        }
    }

    @Command(name = "validate", description = "Check an environment's file without storing it.")
    static final class Validate extends Reading {
        @Parameters(paramLabel = "FILE")
        private String file = "";

        @Override
        Result run() {
            return done(
                    check(file.replaceAll("^.*/|\\.ya?ml$", ""), file, problems).isEmpty() || failed()
                            ? ""
                            : "The environment is valid.");
        }

        @Override
        boolean problemsAreResults() {
            return true;
        }
    }

    @Command(
            name = "list",
            description =
                    "List the stored environments and this project's own. One that no longer passes its checks is marked.")
    static final class ListAll extends Reading {
        @Override
        Result run() {
            StringBuilder text = new StringBuilder();
            List<Object> data = new ArrayList<>();
            Environments visible = visible();
            for (String name : visible.names()) {
                for (Path file : visible.files(name)) {
                    boolean valid =
                            check(name, file.toString(), new Diagnostics()).isPresent();
                    text.append(name)
                            .append(isStored(file) ? "" : "  " + file)
                            .append(valid ? "\n" : "  (damaged; `plinth env show " + name + "` says how)\n");
                    data.add(Json.object("name", name, "file", file.toString(), "valid", valid));
                }
            }
            return new Result(text.toString(), "environments", data);
        }
    }

    @Command(name = "show", description = "Print an environment as it was written, with the logins in URLs masked.")
    static final class Show extends Reading {
        @Parameters(paramLabel = "NAME")
        private String name = "";

        @Override
        Result run() {

            List<Path> files = visible().requiring(name).files(name);
            if (files.size() > 1) {
                throw new Refusal("the environment " + name + " is defined twice: in " + files.get(0) + " and in "
                        + files.get(1));
            }
            Path file = files.isEmpty() ? host().environments().existingFile(name) : files.get(0);
            // A file that was changed by hand and fails its checks may hold a secret, so only its problems are shown.
            String text =
                    check(name, file.toString(), problems).map(UrlLogins::mask).orElse("");
            return new Result(text, "text", text);
        }
    }

    @Command(name = "delete", description = "Delete an environment, unless stacks are deployed there.")
    static final class Delete extends Reading {
        @Parameters(paramLabel = "NAME")
        private String name = "";

        @Override
        Result run() throws IOException {
            refuseIfProjectOwns(name);
            var unused = host().environments().existingFile(name);
            Environments all = visible(new Diagnostics());
            List<String> extending = all.names().stream()
                    .filter(other -> !other.equals(name)
                            && all.named(other)
                                    .filter(found -> found.lineage().contains(name))
                                    .isPresent())
                    .toList();
            if (!extending.isEmpty()) {
                throw new Refusal(name + " is extended by " + String.join(", ", extending) + ". Change that first.");
            }
            refuseIfInUse(host().backend(), "");
            if (Files.isDirectory(host().home().resolve("sandbox"))) {
                try (Sandbox sandbox = host().startSandbox()) {
                    refuseIfInUse(host().backend(sandbox), " in the sandbox");
                }
            }
            host().environments().delete(name);
            return done("Deleted the environment " + name + ".");
        }

        private void refuseIfInUse(Backend backend, String where) {
            if (backend.isUntouched()) {
                return;
            }
            StackStore store = backend.stacks(List.of());
            List<StackId> deployed = store.stacks().stream()
                    .filter(stack -> stack.stack().equals(name))
                    .filter(stack -> store.peek(stack)
                            .filter(state -> state.record().isPresent()
                                    && !state.deployed().isEmpty())
                            .isPresent())
                    .toList();
            if (!deployed.isEmpty()) {
                throw new Refusal("stacks are still deployed in " + name + where + ": "
                        + deployed.stream().map(StackId::pulumiProject).collect(joining(", "))
                        + ". Destroy them first.");
            }
        }
    }
}
