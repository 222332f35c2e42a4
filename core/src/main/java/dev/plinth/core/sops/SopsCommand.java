package dev.plinth.core.sops;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.plinth.core.input.Programs;
import dev.plinth.core.input.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Decrypts files with the real {@code sops} command, which finds its keys through the same variables as ever. */
public final class SopsCommand {
    public static final String NAME = "sops";
    private static final int TIMEOUT_SECONDS = 120;
    private static final int NO_KEY = 128;
    private static final Set<Integer> DAMAGED = Set.of(24, 25, 51, 52);

    /** A run asks many times, and each decryption may call a key service or ask for a touch. */
    private static final Cache<List<Object>, SopsFile> DECRYPTED =
            CacheBuilder.newBuilder().maximumSize(100).build();

    private SopsCommand() {}

    public static synchronized SopsFile decrypt(Path file, Map<String, String> environment) throws IOException {
        String encrypted = Sources.text(file);
        String format = SopsFile.formatOf(file);
        List<Object> request = List.of(encrypted, format, Map.copyOf(environment));
        SopsFile known = DECRYPTED.getIfPresent(request);
        if (known == null) {
            known = SopsFile.ofDecrypted(run(encrypted, format, environment));
            DECRYPTED.put(request, known);
        }
        return known;
    }

    /** Its own messages are dropped: one of them holds a plain hash of all the values. */
    private static String run(String encrypted, String format, Map<String, String> environment) throws IOException {
        Path program = Programs.find(NAME, environment)
                .orElseThrow(
                        () -> new IOException("the sops command is not on PATH; install it from https://getsops.io"));
        // A copy holds the very text that was read, whatever encoding and line ends the file has.
        Path copy = Files.writeString(Files.createTempFile("plinth-sops", ""), encrypted.replace("\r\n", "\n"));
        ProcessBuilder builder = new ProcessBuilder(
                        program.toString(),
                        "--decrypt",
                        "--input-type",
                        format,
                        "--output-type",
                        "json",
                        copy.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment().clear();
        builder.environment().putAll(environment);
        try {
            Process sops = builder.start();
            sops.getOutputStream().close();
            var unused = sops.onExit()
                    .completeOnTimeout(sops, TIMEOUT_SECONDS, TimeUnit.SECONDS)
                    .thenRun(() -> sops.toHandle().destroyForcibly());
            String json = new String(sops.getInputStream().readAllBytes(), UTF_8);
            int status = sops.onExit().join().exitValue();
            if (status != 0) {
                throw new IOException(reasonFor(status));
            }
            return json;
        } finally {
            Files.deleteIfExists(copy);
        }
    }

    private static String reasonFor(int status) {
        if (status == NO_KEY) {
            return "sops has no key that opens it";
        }
        if (status > NO_KEY) {
            return "sops was ended by a signal, as it is after " + TIMEOUT_SECONDS + " seconds";
        }
        return DAMAGED.contains(status)
                ? "sops finds that it was changed after it was encrypted"
                : "sops failed with status " + status;
    }
}
