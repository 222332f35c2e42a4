package dev.plinth.runtime.sandbox;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.api.Internal;
import dev.plinth.core.input.Sources;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.runtime.engine.BackendUrl;
import dev.plinth.runtime.sdk.DeepMessages;
import dev.plinth.runtime.sdk.EngineSettings;
import io.grpc.Server;
import io.grpc.netty.shaded.io.grpc.netty.NettyServerBuilder;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Simulated providers on loopback, and the environment under which the real engine uses them and no others. */
public final class Sandbox implements AutoCloseable {
    /** Fails each change whose URN, and each lookup whose token, contains this text, to rehearse a provider's error. */
    public static final String FAIL = "PLINTH_SANDBOX_FAIL";

    /** Official provider schemas to simulate, separated as in {@code PATH}. */
    public static final String SCHEMAS = "PLINTH_SANDBOX_SCHEMAS";

    /** Stands for the provider of a kind that spans several. No plugin has this name. */
    public static final String SEVERAL_PROVIDERS = "multi";

    /** The Pulumi home outside the sandbox, where real plugins are installed; empty for the usual one. */
    private static final String PLUGIN_HOME = "PLINTH_SANDBOX_PLUGIN_HOME";

    private final Map<String, Server> servers = new TreeMap<>();
    private final Path folder;
    private final BackendUrl backend;

    /** Its state lives in {@code folder}, apart from all real state. */
    public Sandbox(Collection<Simulation> simulations, Path folder, Map<String, String> environment)
            throws IOException {
        this.backend = BackendUrl.ofFolder(folder);
        this.folder = Files.createDirectories(folder).toAbsolutePath();
        Map<String, PackageSimulation> packages = new TreeMap<>();
        for (Simulation simulation : simulations) {
            PackageSimulation.add(
                    packages,
                    PackageSimulation.of(simulation, simulation.getClass().getClassLoader()));
        }
        for (PackageSchema schema : schemas(environment.getOrDefault(SCHEMAS, ""))) {
            PackageSimulation.add(packages, PackageSimulation.of(schema, Sandbox.class.getClassLoader()));
        }
        String failing = environment.getOrDefault(FAIL, "");
        for (PackageSimulation simulation : packages.values()) {
            Server server = NettyServerBuilder.forAddress(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
                    .addService(DeepMessages.in(
                            new SimulatedProvider(simulation, urn -> !failing.isEmpty() && urn.contains(failing))))
                    .maxInboundMessageSize(Integer.MAX_VALUE)
                    .build();
            servers.put(simulation.pulumiPackage(), server.start());
        }
    }

    /** One for each kind's provider, and for each other package that a module simulates or has a schema of. */
    public static Collection<Simulation> simulations(Kinds kinds, ClassLoader modules) {
        List<String> providers = kinds.all().stream()
                .map(Kind::provider)
                .filter(provider -> !provider.equals(SEVERAL_PROVIDERS))
                .toList();
        return List.copyOf(PackageSimulation.in(modules, providers).values());
    }

    /** Turns a process's environment into the sandbox's. */
    public void enter(Map<String, String> environment) {
        environment.put(PLUGIN_HOME, environment.getOrDefault("PULUMI_HOME", ""));
        environment.keySet().removeIf(name -> name.startsWith("PULUMI_"));
        environment.put(EngineSettings.SANDBOX, "1");
        environment.put(
                EngineSettings.ATTACHED_PROVIDERS,
                servers.entrySet().stream()
                        .map(server -> server.getKey() + ":" + server.getValue().getPort())
                        .collect(joining(",")));
        environment.put(BackendUrl.VARIABLE, backend.text());
        environment.put("PULUMI_HOME", folder.resolve("home").toString());
        // It guards only simulated values, so it is no secret.
        environment.put("PULUMI_CONFIG_PASSPHRASE", "sandbox");
        environment.put("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", "true");
        environment.put("PULUMI_SKIP_UPDATE_CHECK", "true");
    }

    /** Changes the sandbox's environment so that a scratch run finds the installed plugins, as to render a chart. */
    @Internal
    public static void reachRealPlugins(Map<String, String> environment) {
        environment.remove(EngineSettings.ATTACHED_PROVIDERS);
        environment.put("PULUMI_HOME", environment.getOrDefault(PLUGIN_HOME, ""));
    }

    @Override
    public void close() {
        servers.values().forEach(Server::shutdownNow);
    }

    private static List<PackageSchema> schemas(String paths) throws IOException {
        List<PackageSchema> schemas = new ArrayList<>();
        for (String path : paths.split(File.pathSeparator, -1)) {
            if (!path.isEmpty()) {
                try {
                    schemas.add(PackageSchema.read(Path.of(path)));
                } catch (IOException | IllegalArgumentException e) {
                    throw new IOException(
                            SCHEMAS + " names " + path + ", which cannot be used: " + Sources.reason(e), e);
                }
            }
        }
        return schemas;
    }
}
