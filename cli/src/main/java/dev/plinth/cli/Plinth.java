package dev.plinth.cli;

import static java.util.Objects.requireNonNullElse;

import build.buf.protovalidate.exceptions.CompilationException;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.UrlLogins;
import dev.plinth.core.rules.Evaluation;
import dev.plinth.core.schema.Names;
import dev.plinth.runtime.sdk.Sdk;
import dev.plinth.v1.Metadata;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The plinth command. */
@Command(
        name = "plinth",
        description =
                "Checks, plans and deploys manifests. Mistakes are reported with their file and line before anything runs.",
        mixinStandardHelpOptions = true,
        versionProvider = Plinth.Version.class,
        scope = CommandLine.ScopeType.INHERIT,
        synopsisSubcommandLabel = "COMMAND",
        usageHelpWidth = 100,
        footer = "%nExit status: 0 fine; 1 invalid input, or a failed or refused operation; 2 wrong usage.")
public final class Plinth {
    /** Each is named after its class. */
    private static final List<Class<?>> COMMANDS = List.of(
            InitCommand.class,
            ValidateCommand.class,
            BuildCommand.class,
            PlanCommand.class,
            GraphCommand.class,
            DiffCommand.class,
            PreviewCommand.class,
            UpCommand.class,
            RefreshCommand.class,
            DestroyCommand.class,
            ImportCommand.class,
            ForgetCommand.class,
            LifecycleCommand.class,
            OutputsCommand.class,
            StatusCommand.class,
            HistoryCommand.class,
            VersionsCommand.class,
            LockCommand.class,
            EnvCommand.class,
            PolicyCommand.class,
            KindsCommand.class,
            KindCommand.class,
            ExplainCommand.class,
            ExampleCommand.class,
            SchemaCommand.class,
            ModuleDirCommand.class,
            CompletionCommand.class,
            LspCommand.class,
            SandboxCommand.class,
            DoctorCommand.class);

    private final Host host;

    private Plinth(Host host) {
        this.host = host;
    }

    public static void main(String[] args) {
        Sdk.prepareProcess();
        new Thread(Plinth::startRules).start();
        Host host = Host.ofProcess();
        CompletableFuture<Integer> status = new CompletableFuture<>();
        // After Ctrl-C the engines still need this process, which hosts their programs, until they have saved their
        // state.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!status.isDone() && host.cancellation().cancel()) {
                host.err()
                        .println(
                                "Interrupted. Waiting for the steps in progress, so that no resource is lost from state.");
                status.join();
                Runtime.getRuntime().halt(1);
            }
        }));
        try {
            status.complete(run(host, args));
        } finally {
            status.complete(1);
        }
        System.exit(status.join());
    }

    /** Protobuf and CEL take as long to start as the kinds take to load and the options to parse. */
    private static void startRules() {
        try {
            Evaluation.compile(Metadata.getDescriptor());
        } catch (CompilationException reportedWithTheFirstManifest) {
            // Nothing waits for this thread.
        }
    }

    /** Gives the exit status. */
    public static int run(Host host, String... args) {
        try {
            ManifestCommand plain = plainCommand(args);
            if (plain != null) {
                return runPlain(host, plain, List.of(args).subList(1, args.length));
            }
            return parser(host, args)
                    .setOut(host.out())
                    .setErr(host.err())
                    .setExpandAtFiles(false)
                    .setCaseInsensitiveEnumValuesAllowed(true)
                    .setColorScheme(CommandLine.Help.defaultColorScheme(
                            host.colours(1) ? CommandLine.Help.Ansi.ON : CommandLine.Help.Ansi.OFF))
                    .setExecutionExceptionHandler((failure, command, parsed) -> fail(host, failure))
                    .execute(args);
        } catch (OutOfMemoryError e) {
            return fail(host, new Refusal("out of memory; allow more with PLINTH_JAVA_OPTS=-Xmx4g"));
        } finally {
            host.out().flush();
            host.err().flush();
        }
    }

    /** It knows only the command that is asked for, unless the run may need to list them all. */
    private static CommandLine parser(Host host, String... args) {
        CommandLine parser = new CommandLine(new Plinth(host));
        List<Class<?>> asked = COMMANDS.stream()
                .filter(command -> args.length > 0
                        && command != CompletionCommand.class
                        && Names.kebab(command.getSimpleName()).equals(args[0] + "-command"))
                .toList();
        (asked.isEmpty() ? COMMANDS : asked).forEach(parser::addSubcommand);
        return parser;
    }

    /** Setting up the parser takes as long as checking a manifest, so what runs on every save goes without it. */
    private static @Nullable ManifestCommand plainCommand(String... args) {
        if (args.length < 2 || Stream.of(args).anyMatch(word -> word.startsWith("-"))) {
            return null;
        }
        return switch (args[0]) {
            case "validate" -> new ValidateCommand();
            case "plan" -> new PlanCommand();
            default -> null;
        };
    }

    private static int runPlain(Host host, ManifestCommand command, List<String> paths) {
        try {
            return command.with(host, paths).call();
        } catch (InterruptedException | RuntimeException e) {
            return fail(host, e);
        }
    }

    Host host() {
        return host;
    }

    private static int fail(Host host, Exception failure) {
        boolean expected =
                failure instanceof Refusal || failure instanceof IOException || failure instanceof UncheckedIOException;
        host.err()
                .println(UrlLogins.mask("error: "
                        + (expected
                                ? failure.getMessage()
                                : "Plinth failed unexpectedly; PLINTH_DEBUG=1 shows where: " + failure)));
        if (host.environment().containsKey("PLINTH_DEBUG")) {
            failure.printStackTrace(host.err());
        }
        return 1;
    }

    static final class Version implements CommandLine.IVersionProvider {
        static String number() {
            return requireNonNullElse(Plinth.class.getPackage().getImplementationVersion(), "unpackaged");
        }

        @Override
        public String[] getVersion() {
            return new String[] {"plinth " + number()};
        }
    }
}
