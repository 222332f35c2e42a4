package dev.plinth.cli;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.reference.KindFile;
import dev.plinth.runtime.engine.TemporaryFolder;
import dev.plinth.runtime.sandbox.Sandbox;
import dev.plinth.runtime.sdk.EngineSettings;
import dev.plinth.runtime.sdk.Sdk;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Runs the usual commands on every kind's example, so that the JVM can archive the classes that they load. */
public final class ClassArchiveTraining {
    private ClassArchiveTraining() {}

    public static void main(String[] args) throws IOException {
        Sdk.prepareProcess();
        Host real = Host.ofProcess();
        try (TemporaryFolder folder = new TemporaryFolder()) {
            Path project = Files.createDirectory(folder.path().resolve("project"));
            Files.writeString(project.resolve("plinth.yaml"), "name: rehearsal\n");
            Host host = new Host(
                    real.in(),
                    real.out(),
                    real.err(),
                    Map.of("PLINTH_HOME", folder.path().toString(), "PLINTH_OFFLINE", "1"),
                    "",
                    real.modules());
            for (Kind kind : host.kinds().all()) {
                Path file = Files.writeString(project.resolve(kind.name() + ".yaml"), KindFile.EXAMPLE.read(kind));
                Plinth.run(host, "validate", file.toString());
                Plinth.run(host, "plan", file.toString());
            }
            Plinth.run(host, "build", project.toString());
            Files.writeString(
                    project.resolve("mistakes.yaml"),
                    "kind: &a " + host.kinds().all().get(0).name() + "\nmetadata: {name: A, nme: b, protect: no}\n");
            Plinth.run(host, "validate", project.toString());
            Plinth.run(host, "validate", "--format", "json", project.toString());
            callOverLoopback(host);
        }
        System.exit(0);
    }

    /** A simulated provider refuses the engine's calls, but by then gRPC's client and server have both run. */
    private static void callOverLoopback(Host host) throws IOException {
        try (Sandbox sandbox = host.startSandbox()) {
            Map<String, String> environment = new HashMap<>();
            sandbox.enter(environment);
            String address = requireNonNull(environment.get(EngineSettings.ATTACHED_PROVIDERS))
                    .replaceFirst(".*:", "127.0.0.1:");
            Sdk.log(new EngineSettings(Map.of("PULUMI_ENGINE", address, "PULUMI_MONITOR", address)), Severity.NOTE, "");
        }
    }
}
