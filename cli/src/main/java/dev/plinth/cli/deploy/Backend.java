package dev.plinth.cli.deploy;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.input.Sources;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.engine.PulumiCli;
import dev.plinth.runtime.sandbox.Sandbox;
import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/** Where state is kept, and the {@code pulumi} command set up to reach it. */
public record Backend(PulumiCli pulumi, String description) {
    private static final String URL = "PULUMI_BACKEND_URL";
    private static final String PASSPHRASE = "PULUMI_CONFIG_PASSPHRASE";

    /** PULUMI_BACKEND_URL, else the user's login, else a local one under {@code home}. */
    public static Backend choose(Map<String, String> given, Path tools, Path home) {
        Map<String, String> environment = withTools(given, tools);
        Path local = home.resolve("state");
        String url =
                environment.getOrDefault(URL, "").isEmpty() ? login(environment) : environment.getOrDefault(URL, "");
        boolean hasPassphrase = environment.containsKey(PASSPHRASE) || environment.containsKey(PASSPHRASE + "_FILE");
        if (url.isEmpty()) {
            try {
                environment.put(
                        URL,
                        "file://"
                                + Files.createDirectories(
                                        local,
                                        PosixFilePermissions.asFileAttribute(
                                                PosixFilePermissions.fromString("rwx------"))));
                // Once made, this passphrase is the local state's, whatever the user exports for other backends.
                Path file = home.resolve("passphrase");
                if (!hasPassphrase || Files.exists(file)) {
                    environment.remove(PASSPHRASE);
                    environment.put(PASSPHRASE + "_FILE", passphrase(file).toString());
                }
            } catch (IOException e) {
                throw new Refusal("the local state in " + local + " cannot be set up: " + Sources.reason(e), e);
            }
            return new Backend(new PulumiCli(environment), "State: " + local + ".");
        }
        // Another backend makes every local stack look new, so the user must not overlook the switch.
        boolean hidesLocal = Files.isDirectory(local.resolve(".pulumi/stacks")) && !url.equals("file://" + local);
        String shown = url.replaceFirst("//[^/]*@", "//").replaceFirst("\\?.*", "");
        return new Backend(
                new PulumiCli(environment),
                "State: " + shown + "." + (hidesLocal ? " The stacks in " + local + " are not seen from there." : ""));
    }

    public static Backend ofSandbox(Map<String, String> given, Path tools, Sandbox sandbox) {
        Map<String, String> environment = withTools(given, tools);
        sandbox.enter(environment);
        return new Backend(
                new PulumiCli(environment),
                "Sandbox: the providers are simulated, nothing real is created, and state is kept apart.");
    }

    /** Whether it is a folder in which Pulumi has never kept a stack, which can be told without Pulumi. */
    public boolean isUntouched() {
        String url = pulumi.environment().getOrDefault(URL, "");
        return url.startsWith("file:///") && !Files.exists(Path.of(url.substring("file://".length()), ".pulumi"));
    }

    /** The user's own programs come first. */
    public static Map<String, String> withTools(Map<String, String> given, Path tools) {
        Map<String, String> environment = new HashMap<>(given);
        environment.merge("PATH", tools.toString(), (path, added) -> path + File.pathSeparator + added);
        return environment;
    }

    /** The backend that {@code pulumi login} chose; empty if there is none. */
    private static String login(Map<String, String> environment) {
        String home = environment.getOrDefault("HOME", System.getProperty("user.home")) + "/.pulumi";
        Path file = Path.of(
                environment.getOrDefault("PULUMI_CREDENTIALS_PATH", environment.getOrDefault("PULUMI_HOME", home)),
                "credentials.json");
        try {
            String current =
                    Files.exists(file) ? Data.textAt(Data.parse(file.toString(), Sources.text(file)), "current") : "";
            return current.isEmpty()
                            && !environment
                                    .getOrDefault("PULUMI_ACCESS_TOKEN", "")
                                    .isEmpty()
                    ? "Pulumi Cloud"
                    : current;
        } catch (IOException | IllegalArgumentException e) {
            throw new Refusal("your Pulumi login in " + file + " cannot be read: " + Sources.reason(e), e);
        }
    }

    /** Written whole and then linked into place, so that two first runs agree on one. */
    private static Path passphrase(Path file) throws IOException {
        if (!Files.exists(file)) {
            byte[] random = new byte[32];
            new SecureRandom().nextBytes(random);
            Path draft = Files.writeString(
                    Files.createTempFile(file.getParent(), "passphrase", ".new"),
                    HexFormat.of().formatHex(random));
            try {
                Files.createLink(file, draft);
            } catch (FileAlreadyExistsException anotherRunWon) {
                return file;
            } finally {
                Files.delete(draft);
            }
        }
        return file;
    }
}
