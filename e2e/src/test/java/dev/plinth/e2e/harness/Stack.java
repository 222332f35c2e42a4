package dev.plinth.e2e.harness;

import static dev.plinth.e2e.harness.ControlPlane.base64;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.sandbox.Sandbox;
import dev.plinth.testkit.ReferenceData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;

/** A stack of one module, driven as a user does it: plain {@code pulumi} in the module's folder, with STACK_INPUT. */
public final class Stack implements AutoCloseable {
    /** Put this in every secret field: closing the stack fails if it was ever printed or stored in the clear. */
    public static final String MARKER = "marker-51d0c4-secret";

    private final Path module;
    private final boolean sandbox;
    private final Path home;
    private final String name = "e2e-" + UUID.randomUUID().toString().substring(0, 8);
    private final Map<String, String> environment = new HashMap<>();
    private final StringBuilder printed = new StringBuilder();

    private Stack(String module, boolean sandbox, Path home) {
        this.home = home;
        this.module = Run.ROOT.resolve("modules").resolve(module);
        this.sandbox = sandbox;
        environment.putAll(Map.of(
                "HOME",
                home.toString(),
                "PLINTH_HOME",
                home.toString(),
                "PULUMI_BACKEND_URL",
                "file://" + home,
                "PULUMI_CONFIG_PASSPHRASE",
                "test"));
        pulumi("stack", "init", name).succeeded();
    }

    /** With simulated providers. */
    public static Stack inSandbox(String module) {
        return inSandbox(module, Scratch.folder());
    }

    /** The same, with DigitalOcean held to its official schema. Skips the test where that is absent. */
    public static Stack underOfficialSchema(String module) {
        Path schema = ReferenceData.require("reference/data/digitalocean-schema.json");
        return inSandbox(module).with(Sandbox.SCHEMAS, schema.toString());
    }

    /** Makes the folder a Pulumi project named {@code site} that runs the platform program, and gives it as a module. */
    public static String platformIn(Path folder) {
        Scratch.write(
                folder.resolve("Pulumi.yaml"),
                "name: site\nruntime: {name: java, options: {binary: '%s'}}\n"
                        .formatted(Run.ROOT.resolve("platform/target/module.jar")));
        return folder.toString();
    }

    /** Beside the other stacks of that PLINTH_HOME. */
    public static Stack inSandbox(String module, Path home) {
        return new Stack(module, true, home);
    }

    /** With the real Kubernetes provider, and the local control plane as the ambient cluster. */
    public static Stack onCluster(String module) {
        return new Stack(module, false, Scratch.folder())
                .with("KUBECONFIG", ControlPlane.get().kubeconfigFile().toString());
    }

    /** The file that {@code pulumi config set} writes. */
    public Path configFile() {
        return module.resolve("Pulumi." + name + ".yaml");
    }

    public Stack with(String variable, String value) {
        environment.put(variable, value);
        return this;
    }

    /** Sets the input for this and later runs, and gives the run whatever its outcome. */
    public Run up(String input) {
        return with("STACK_INPUT", input).pulumi("up", "--yes", "--skip-preview", "--diff");
    }

    public Run preview(String input) {
        return with("STACK_INPUT", input).pulumi("preview", "--diff");
    }

    /** A second up changes nothing, and a refresh finds no drift. */
    public void assertSettled() {
        pulumi("up", "--yes", "--skip-preview", "--expect-no-changes", "--diff").succeeded();
        pulumi("refresh", "--yes", "--skip-preview", "--expect-no-changes", "--diff")
                .succeeded();
    }

    /** Destroys the stack, and checks that its state is then empty. */
    public void destroy() {
        pulumi("destroy", "--yes", "--skip-preview").succeeded();
        assertThat(resources()).isEmpty();
    }

    /** Secrets show as {@code [secret]}. */
    public Map<String, Object> outputs() {
        return Data.mapAt(pulumi("stack", "output", "--json").succeeded().json());
    }

    /** The resources in state, by logical name. */
    public Map<String, Object> resources() {
        Map<String, Object> resources = new TreeMap<>();
        Data.listAt(pulumi("stack", "export").succeeded().json(), "deployment", "resources")
                .forEach(resource -> resources.put(Data.textAt(resource, "urn").replaceFirst(".*::", ""), resource));
        return resources;
    }

    public Run pulumi(String... arguments) {
        // Only these need providers; the rest need just the sandbox's backend, and starting it takes time.
        List<String> command = new ArrayList<>();
        Map<String, String> variables = new HashMap<>(environment);
        if (sandbox && Set.of("up", "preview", "refresh", "destroy").contains(arguments[0])) {
            command.addAll(List.of(Run.ROOT.resolve("bin/plinth").toString(), "sandbox", "--"));
        } else if (sandbox) {
            Scratch.write(home.resolve("sandbox/.keep"), "");
            variables.putAll(
                    Map.of("PULUMI_BACKEND_URL", "file://" + home + "/sandbox", "PULUMI_CONFIG_PASSPHRASE", "sandbox"));
        }
        command.addAll(List.of(Run.TOOLS.resolve("pulumi").toString(), "--non-interactive"));
        command.addAll(List.of(arguments));
        if (!List.of(arguments).contains("init")) {
            command.addAll(List.of("--stack", name));
        }
        Run run = Run.of(module, variables, command);
        printed.append(run.output());
        return run;
    }

    @Override
    public void close() throws IOException {
        Files.deleteIfExists(configFile());
        String encoded = base64(MARKER).replace("=", "");
        // The state folder keeps every earlier checkpoint too.
        for (String line : (printed + Scratch.readAll(home)).lines().toList()) {
            assertThat(line).as("a secret in the output or in state").doesNotContain(MARKER, encoded);
        }
    }
}
