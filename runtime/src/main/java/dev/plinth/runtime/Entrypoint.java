package dev.plinth.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Secrets;
import dev.plinth.core.manifest.StackInput;
import dev.plinth.runtime.engine.Inventory;
import dev.plinth.runtime.engine.Lookup;
import dev.plinth.runtime.engine.PulumiCli;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.engine.StackRecord;
import dev.plinth.runtime.sdk.EngineSettings;
import dev.plinth.runtime.sdk.Sdk;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What a generated {@code Main} does: it checks the input completely, and only then starts Pulumi. */
public final class Entrypoint {
    private final EngineSettings engine;
    private final Diagnostics problems = new Diagnostics();
    private final List<String> notes = new ArrayList<>();

    private Entrypoint(Map<String, String> environment) {
        this.engine = new EngineSettings(environment);
    }

    /** Never returns. Any failure is a non-zero exit, upon which the engine deletes nothing. */
    public static void run(KindModule kind) {
        Sdk.prepareProcess();
        System.exit(new Entrypoint(System.getenv()).run(kind, new PrintStream(System.err, true, UTF_8)));
    }

    private int run(KindModule kind, PrintStream err) {
        if (!engine.isPresent()) {
            err.println(
                    "This is a Pulumi program. Run `pulumi up` in the module's folder, or `plinth plan` to see what it would create.");
            return 2;
        }
        if (engine.isSandbox()) {
            notes.add("Sandbox: the providers are simulated, and nothing real is created.");
        }
        Map<String, String> settings = new HashMap<>(engine.environment());
        settings.putAll(engine.config());
        Optional<Deployment> deployment =
                StackInput.read(kind, settings, notes::add, problems).map(this::prepare);
        if (deployment.isEmpty() || problems.hasErrors()) {
            err.print(TextReport.plain(problems.sorted()));
            err.println(TextReport.tally(problems.sorted()) + " in the input. The stack was not changed.");
            return 1;
        }
        Deployment.Result result = deployment.get().run(engine, notes, problems.sorted());
        result.problem().ifPresent(problem -> err.print(TextReport.plain(List.of(problem))));
        return result.succeeded() ? 0 : 1;
    }

    private Deployment prepare(Manifest manifest) {
        if (manifest.layers().size() > 1) {
            notes.add("The environment " + manifest.env() + " applies.");
        }
        Secrets secrets =
                engine.isSandbox() ? Secrets.unread(manifest) : Secrets.read(manifest, engine.environment(), problems);
        Map<Link, Resolved> values = new HashMap<>();
        Set<StackId> needed = new HashSet<>();
        Lookup lookup = new Lookup(new Inventory(new PulumiCli(engine.environment())), Optional.empty(), notes::add);
        for (Link link : Link.in(manifest)) {
            // A stack in a module's own folder may have any name, and is often named after its environment or its
            // manifest.
            List<String> stacks = manifest.metadata().getEnv().isEmpty()
                    ? List.of(engine.stack(), link.target().getName(), Manifest.DEFAULT_ENV)
                    : List.of(manifest.env(), engine.stack());
            lookup.find(link, manifest, stacks, problems).ifPresent(stack -> {
                notes.add(link.path() + " is the stack " + stack + ".");
                needed.add(stack);
                lookup.read(link, manifest, stack, problems).ifPresent(value -> values.put(link, value));
            });
        }
        References references = new References(values);
        return new Deployment(
                new ModuleInput(manifest, secrets, references, ""), StackRecord.of(manifest, references, needed));
    }
}
