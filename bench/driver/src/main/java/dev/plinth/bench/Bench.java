package dev.plinth.bench;

import static java.util.Objects.requireNonNull;

import dev.plinth.runtime.ModulePath;
import dev.plinth.runtime.engine.TemporaryFolder;
import dev.plinth.runtime.sandbox.Sandbox;
import dev.plinth.runtime.sdk.Sdk;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Measures each row beside its peer, and prints the table of docs/development/performance.md. Run it from the top of the checkout. */
public final class Bench {
    private interface Measurement {
        List<Row> take() throws IOException;
    }

    private Bench() {}

    /** The arguments name the rows to measure; by default all. */
    public static void main(String[] args) throws IOException {
        Sdk.prepareProcess();
        Path checkout = Path.of("").toAbsolutePath();
        ModulePath modules = new ModulePath(checkout, "");
        try (TemporaryFolder folder = new TemporaryFolder();
                Sandbox sandbox = new Sandbox(
                        Sandbox.simulations(modules.kinds(), modules.loader()),
                        folder.path().resolve("home/sandbox"),
                        Map.of())) {
            Lab lab = new Lab(checkout, folder.path(), sandbox);
            Map<String, Measurement> rows = new LinkedHashMap<>();
            rows.put("edit", new EditRows(lab)::edits);
            rows.put("bulk", new OfflineRows(lab)::bulk);
            rows.put("scaling", new OfflineRows(lab)::scaling);
            rows.put("blueprints", () -> new BlueprintRows(lab).instances(Lab.RUNS));
            rows.put("cold", new OfflineRows(lab)::cold);
            rows.put("preview", new EngineRows(lab)::preview);
            rows.put("stacks", new EngineRows(lab)::stacks);
            rows.put("kinds", new AuthoringRows(lab)::kinds);
            if (!rows.keySet().containsAll(List.of(args))) {
                throw new IllegalArgumentException("the rows are " + rows.keySet());
            }
            System.out.println(Runtime.getRuntime().availableProcessors() + " cores, Java " + Runtime.version() + "\n\n"
                    + Row.HEADER);
            for (String name : args.length == 0 ? rows.keySet() : List.of(args)) {
                requireNonNull(rows.get(name)).take().forEach(System.out::println);
            }
        }
    }
}
