package dev.plinth.kubernetes.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.input.Programs;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * A kubeconfig's {@code exec} entry, run as kubectl runs it. The client library's own way passes the arguments through a shell, takes a
 * warning for part of the reply, hides failures, and never renews a token.
 *
 * @param cluster the settings of the cluster that it logs in to
 * @param folder where a relative command starts
 */
record LoginCommand(Map<String, @Nullable Object> exec, Map<String, @Nullable Object> cluster, Path folder) {
    private static final int TIMEOUT_SECONDS = 120;
    private static final Duration MARGIN = Duration.ofMinutes(1);

    /** In memory only. A run asks many times, and each answer takes a second or more. */
    private static final Map<List<Object>, Credential> FETCHED = new HashMap<>();

    /** A token, or else a certificate and its key. */
    record Credential(String token, String certificate, String key, Instant expiry) {
        @Override
        public String toString() {
            return Excerpt.MASK;
        }
    }

    /** The command gave no credential. */
    static final class Failure extends IOException {
        private static final long serialVersionUID = 1L;
        private final String hint;

        Failure(String message, String hint) {
            super(message);
            this.hint = hint;
        }

        String hint() {
            return hint;
        }
    }

    String name() {
        return Data.textAt(exec, "command");
    }

    /** As for kubectl, a bare name is looked up on PATH. */
    Path program(Map<String, String> environment) throws Failure {
        Optional<Path> found = name().contains("/")
                ? Optional.of(folder.resolve(name()).toAbsolutePath()).filter(Files::isExecutable)
                : Programs.find(name(), environment);
        String hint = Data.textAt(exec, "installHint").strip().replaceAll("\\s+", " ");
        return found.orElseThrow(() -> failure(
                name().contains("/") ? "does not exist" : "is not on PATH", hint.isEmpty() ? "Install it." : hint));
    }

    Credential fetch(Map<String, String> environment) throws Failure {
        List<Object> request = List.of(this, alikeInAllStacks(environment));
        synchronized (FETCHED) {
            Credential known = FETCHED.get(request);
            if (known == null || known.expiry().isBefore(Instant.now().plus(MARGIN))) {
                known = parse(run(environment));
                FETCHED.put(request, known);
            }
            return known;
        }
    }

    /** Without the engine's own variables, for the key of a cache. */
    static Map<String, String> alikeInAllStacks(Map<String, String> environment) {
        Map<String, String> variables = new HashMap<>(environment);
        variables.keySet().removeIf(name -> name.startsWith("PULUMI_"));
        return variables;
    }

    private String run(Map<String, String> environment) throws Failure {
        List<String> words = new ArrayList<>(List.of(program(environment).toString()));
        Data.listAt(exec, "args").forEach(argument -> words.add(Data.scalarText(argument)));
        ProcessBuilder builder = new ProcessBuilder(words);
        builder.environment().clear();
        builder.environment().putAll(environment);
        for (Object variable : Data.listAt(exec, "env")) {
            Object value = Data.at(variable, "value");
            builder.environment().put(Data.textAt(variable, "name"), value == null ? "" : Data.scalarText(value));
        }
        builder.environment().put("KUBERNETES_EXEC_INFO", request());
        Process process;
        try {
            process = builder.start();
            process.getOutputStream().close();
        } catch (IOException e) {
            throw failure("cannot be started", "Check that it runs by itself.");
        }
        try {
            Future<String> reply = read(process.getInputStream());
            Future<String> complaints = read(process.getErrorStream());
            if (process.onExit().get(TIMEOUT_SECONDS, TimeUnit.SECONDS).exitValue() != 0) {
                throw failure(
                        "failed" + lastLine(complaints.get(TIMEOUT_SECONDS, TimeUnit.SECONDS)),
                        "Log in as that command needs, with the variables of this run.");
            }
            return reply.get(TIMEOUT_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException | ExecutionException e) {
            throw failure(
                    "gave no answer in " + TIMEOUT_SECONDS + " seconds",
                    "It can ask nothing here, so log in with it first.");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw failure("was interrupted", "Run this again.");
        } finally {
            process.destroyForcibly();
        }
    }

    private String request() {
        Map<String, @Nullable Object> spec = Json.object("interactive", false);
        if (Boolean.TRUE.equals(exec.get("provideClusterInfo"))) {
            Map<String, @Nullable Object> settings = Data.mapAt(cluster);
            for (Object extension : Data.listAt(settings.remove("extensions"))) {
                if (Data.textAt(extension, "name").equals("client.authentication.k8s.io/exec")) {
                    settings.put("config", Data.at(extension, "extension"));
                }
            }
            spec.put("cluster", settings);
        }
        return Json.compact(Json.object("apiVersion", exec.get("apiVersion"), "kind", "ExecCredential", "spec", spec));
    }

    /** No message quotes the reply, which may hold a credential. */
    private Credential parse(String reply) throws Failure {
        Credential credential;
        try {
            Object status = Data.at(Data.parse("reply", reply), "status");
            String expiry = Data.textAt(status, "expirationTimestamp");
            credential = new Credential(
                    Data.textAt(status, "token"),
                    Data.textAt(status, "clientCertificateData"),
                    Data.textAt(status, "clientKeyData"),
                    expiry.isEmpty()
                            ? Instant.MAX
                            : OffsetDateTime.parse(expiry).toInstant());
        } catch (IllegalArgumentException | DateTimeParseException e) {
            throw noCredential();
        }
        if (credential.token().isEmpty() && credential.key().isEmpty()) {
            throw noCredential();
        }
        return credential;
    }

    private Failure noCredential() {
        return failure("printed no credential", "It must print an ExecCredential, and nothing else.");
    }

    private Failure failure(String what, String hint) {
        return new Failure("the kubeconfig's login command " + Excerpt.quote(name()) + " " + what, hint);
    }

    private static String lastLine(String text) {
        return text.strip()
                .lines()
                .reduce((earlier, later) -> later)
                .map(line -> ": " + line)
                .orElse("");
    }

    private static Future<String> read(InputStream stream) {
        FutureTask<String> text = new FutureTask<>(() -> new String(stream.readAllBytes(), UTF_8));
        Thread reader = new Thread(text, "login-command");
        reader.setDaemon(true);
        reader.start();
        return text;
    }

    /** Its arguments and variables may hold secrets. */
    @Override
    public String toString() {
        return name();
    }
}
