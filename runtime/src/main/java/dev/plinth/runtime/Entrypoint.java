package dev.plinth.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.manifest.StackInput;
import dev.plinth.runtime.sdk.EngineSettings;
import dev.plinth.runtime.sdk.Sdk;
import java.io.PrintStream;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a generated {@code Main} does: it checks the input completely, and only then starts Pulumi. */
public final class Entrypoint {
    private Entrypoint() {}

    /** Never returns. Any failure is a non-zero exit, upon which the engine deletes nothing. */
    public static void run(KindModule kind) {
        Sdk.prepareProcess();
        System.exit(run(kind, System.getenv(), new PrintStream(System.err, true, UTF_8)));
    }

    static int run(KindModule kind, Map<String, String> environment, PrintStream err) {
        EngineSettings engine = new EngineSettings(environment);
        Map<String, String> settings = new HashMap<>(environment);
        settings.putAll(engine.config());
        Diagnostics problems = new Diagnostics();
        Optional<ModuleInput> input = StackInput.read(kind, settings, problems)
                .map(manifest -> new ModuleInput(
                        manifest,
                        engine.isSandbox() ? Secrets.unread(manifest) : Secrets.read(manifest, environment, problems),
                        ""));
        if (input.isEmpty() || problems.hasErrors()) {
            err.print(TextReport.plain(problems.sorted()));
            err.println(TextReport.tally(problems.sorted()) + " in the input. The stack was not changed.");
            return 1;
        }
        if (!engine.isPresent()) {
            err.println(
                    "This is a Pulumi program. Run `pulumi up` in the module's folder, or `plinth plan` to see what it would create.");
            return 2;
        }
        Optional<Throwable> failure = Sdk.deploy(engine, pulumi -> {
            // The language host shows a program's own output only if it fails.
            problems.sorted().forEach(warning -> pulumi.log().warn(TextReport.plain(List.of(warning))));
            if (engine.isSandbox()) {
                pulumi.log().info("Sandbox: the providers are simulated, and nothing real is created.");
            }
            new Program(pulumi, engine.isSandbox() ? Program.Mode.SANDBOX : Program.Mode.LIVE, environment)
                    .runAlone(input.get());
        });
        failure.filter(cause -> !Sdk.isEngineFailure(cause))
                .ifPresent(cause -> err.print(TextReport.plain(List.of(ModuleException.explain(cause, input.get())))));
        return failure.isPresent() ? 1 : 0;
    }
}
