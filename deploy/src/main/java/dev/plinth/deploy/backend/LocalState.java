package dev.plinth.deploy.backend;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.input.Sources;
import dev.plinth.runtime.engine.BackendUrl;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.Stream;

/** The backend under PLINTH_HOME for a user who has named none, and the passphrase that is made for it. */
public record LocalState(Path home) {
    public static final String PASSPHRASE = "PULUMI_CONFIG_PASSPHRASE";
    public static final String PASSPHRASE_FILE = PASSPHRASE + "_FILE";

    Path folder() {
        return home.resolve("state").toAbsolutePath().normalize();
    }

    private boolean holdsStacks() {
        Path stacks = folder().resolve(".pulumi/stacks");
        try (Stream<Path> files = Files.isDirectory(stacks) ? Files.walk(stacks, 2) : Stream.empty()) {
            return files.anyMatch(file -> file.toString().matches("(?s).*\\.json(\\.gz|\\.zst)?"));
        } catch (IOException e) {
            throw failure(e);
        }
    }

    /** Sets up the folder, and puts its passphrase in the environment. */
    BackendUrl enter(Map<String, String> environment, String secretsProvider) {
        BackendUrl url = BackendUrl.ofFolder(folder());
        Path file = folder().resolveSibling("passphrase");
        boolean hasOwn = environment.containsKey(PASSPHRASE) || environment.containsKey(PASSPHRASE_FILE);
        try {
            Files.createDirectories(
                    folder(), PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            if (!hasOwn && !Files.exists(file)) {
                if (!holdsStacks()) {
                    generate(file);
                } else if (!secretsProvider.contains("://") && !Files.exists(file)) {
                    throw new Refusal("the passphrase of the stacks in " + folder() + " is missing: there is no " + file
                            + ". Put that file back, or set " + PASSPHRASE + " if you deployed them with your own.");
                }
            }
        } catch (IOException e) {
            throw failure(e);
        }
        // Once made, this passphrase is the local state's, whatever the user exports for other backends.
        if (Files.exists(file)) {
            environment.remove(PASSPHRASE);
            environment.put(PASSPHRASE_FILE, file.toString());
        }
        return url;
    }

    /** Written whole and then linked into place, so that two first runs agree on one. */
    private void generate(Path file) throws IOException {
        byte[] random = new byte[32];
        new SecureRandom().nextBytes(random);
        Path draft = Files.writeString(
                Files.createTempFile(home, "passphrase", ".new"), HexFormat.of().formatHex(random));
        try {
            Files.createLink(file, draft);
        } catch (FileAlreadyExistsException anotherRunWon) {
            return;
        } finally {
            Files.delete(draft);
        }
    }

    private Refusal failure(IOException cause) {
        return new Refusal("the local state in " + folder() + " cannot be set up: " + Sources.reason(cause), cause);
    }
}
