package dev.plinth.cli;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.input.Programs;
import dev.plinth.core.schema.Versions;
import dev.plinth.core.sops.SopsCommand;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.deploy.backend.Backend;
import dev.plinth.runtime.engine.PulumiCli;
import dev.plinth.runtime.sandbox.Sandbox;
import dev.plinth.runtime.sandbox.Simulation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import picocli.CommandLine.Command;

/** {@code plinth doctor}. */
@Command(name = "doctor", description = "Say what this machine lacks for deploying.")
final class DoctorCommand extends ReportingCommand {
    private static final String OLDEST_PULUMI = "3.125.0";

    private final List<List<String>> rows = new ArrayList<>();

    @Override
    Result run() {
        add("ok", "java", Runtime.version().toString());
        check("kinds", () -> {
            if (host().kinds().all().isEmpty()) {
                throw new Refusal("no module was found; install Plinth again, or in a checkout run `make build`");
            }
            return host().kinds().all().size() + " found";
        });
        PulumiCli pulumi = new PulumiCli(
                Backend.withTools(host().environment(), host().modules().tools()));
        if (check("pulumi", () -> version(pulumi))) {
            check("state", () -> {
                Backend backend = host().backend();
                return backend.description() + " It holds "
                        + TextReport.count(backend.stacks(List.of()).stacks().size(), "stack") + ".";
            });
            checkPlugins(pulumi);
        }
        optional(pulumi, "git", "`plinth diff --git` needs it");
        optional(pulumi, SopsCommand.NAME, "deploying a fromSops secret needs it");
        optional(pulumi, "age", "its age-keygen makes a key for sops");
        List<?> data = rows.stream()
                .map(row -> Json.object("status", row.get(0), "subject", row.get(1), "detail", row.get(2)))
                .toList();
        return new Result(
                Table.render(rows),
                Json.object("checks", data),
                rows.stream().noneMatch(row -> row.get(0).equals("missing")));
    }

    private static String version(PulumiCli pulumi) {
        String version = pulumi.query("version").out().strip();
        if (version.isEmpty() || Versions.isLower(version, OLDEST_PULUMI)) {
            throw new Refusal("version " + OLDEST_PULUMI + " or later is needed, not " + Excerpt.quote(version));
        }
        return version;
    }

    private void checkPlugins(PulumiCli pulumi) {
        optional(pulumi, "pulumi-language-java", "a plain `pulumi up` needs it; Pulumi's official release has it");
        List<?> installed = Data.listAt(Data.parse(
                "plugins.json", pulumi.query("plugin", "ls", "--json").out()));
        for (Simulation provider :
                Sandbox.simulations(host().kinds(), host().modules().loader())) {
            String name = provider.pulumiPackage();
            boolean present = find(pulumi, "pulumi-resource-" + name).isPresent()
                    || installed.stream()
                            .anyMatch(plugin -> Data.textAt(plugin, "name").equals(name)
                                    && Data.textAt(plugin, "version").equals(provider.pluginVersion()));
            String command = ("pulumi plugin install resource " + name + " " + provider.pluginVersion()).strip();
            add(
                    present ? "ok" : "note",
                    name + " plugin",
                    present ? "installed" : "Pulumi downloads it on first use; to do that now: " + command);
        }
    }

    private void optional(PulumiCli pulumi, String program, String use) {
        Optional<Path> found = find(pulumi, program);
        add(
                found.isPresent() ? "ok" : "note",
                program,
                found.map(Path::toString).orElse("not on PATH; " + use));
    }

    private static Optional<Path> find(PulumiCli pulumi, String program) {
        return Programs.find(program, pulumi.environment());
    }

    private boolean check(String subject, Supplier<String> detail) {
        try {
            add("ok", subject, detail.get());
            return true;
        } catch (Refusal e) {
            add("missing", subject, String.valueOf(e.getMessage()));
            return false;
        }
    }

    private void add(String status, String subject, String detail) {
        rows.add(List.of(status, subject, detail));
    }
}
