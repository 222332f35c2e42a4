package dev.plinth.kubernetes.common;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hashing;
import dev.plinth.core.input.Sources;
import dev.plinth.core.syntax.Data;
import dev.plinth.runtime.provider.ProviderSettings;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The contexts of a kubeconfig, or of several that are merged as kubectl does: the first to name a thing wins. */
final class Kubeconfig {
    private static final String AUTHORITY = "certificate-authority";

    /** kubectl runs no login command for a user who has one of these. */
    private static final List<String> CREDENTIALS =
            List.of("token", "tokenFile", "username", "client-certificate", "client-certificate-data");

    private final Map<String, String> clusterOfContext = new LinkedHashMap<>();
    private final Map<String, Map<String, @Nullable Object>> clusters = new HashMap<>();
    private final Map<String, Path> folderOfCluster = new HashMap<>();
    private final Map<String, String> userOfContext = new HashMap<>();
    private final Map<String, Map<String, @Nullable Object>> users = new HashMap<>();
    private final Map<String, Path> folderOfUser = new HashMap<>();
    private String current = "";

    /** The one that a provider with these settings reads. */
    static Kubeconfig of(ProviderSettings settings) throws IOException {
        String given = settings.text("kubeconfig");
        try {
            return given.isEmpty() || isPath(given)
                    ? read(given.isEmpty() ? ambientFiles(settings::variable) : List.of(Path.of(given)))
                    : parse(given);
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("the kubeconfig cannot be read: " + Sources.reason(e), e);
        }
    }

    /** Those of KUBECONFIG, or else the usual one. */
    static List<Path> ambientFiles(Function<String, Optional<String>> variables) {
        return variables
                .apply("KUBECONFIG")
                .map(paths -> Stream.of(paths.split(File.pathSeparator, -1))
                        .filter(path -> !path.isEmpty())
                        .map(Path::of)
                        .toList())
                .orElseGet(() -> List.of(
                        Path.of(variables.apply("HOME").orElse(System.getProperty("user.home")), ".kube", "config")));
    }

    /** Like kubectl, it passes over a missing file as long as another is there. */
    static Kubeconfig read(List<Path> files) throws IOException {
        Kubeconfig kubeconfig = new Kubeconfig();
        List<Path> present = files.stream().filter(Files::exists).toList();
        for (Path file : present.isEmpty() ? files : present) {
            kubeconfig.add(file.toString(), Sources.text(file));
        }
        return kubeconfig;
    }

    static Kubeconfig parse(String text) {
        Kubeconfig kubeconfig = new Kubeconfig();
        kubeconfig.add("kubeconfig", text);
        return kubeconfig;
    }

    /** Throws an exception whose message gives a position but none of the text. */
    void add(String name, String text) {
        Object config = Data.parse(name, text);
        if (current.isEmpty()) {
            current = Data.textAt(config, "current-context");
        }
        Path folder = Path.of(name).resolveSibling("");
        for (Object context : Data.listAt(config, "contexts")) {
            clusterOfContext.putIfAbsent(Data.textAt(context, "name"), Data.textAt(context, "context", "cluster"));
            userOfContext.putIfAbsent(Data.textAt(context, "name"), Data.textAt(context, "context", "user"));
        }
        for (Object cluster : Data.listAt(config, "clusters")) {
            clusters.putIfAbsent(Data.textAt(cluster, "name"), Data.mapAt(cluster, "cluster"));
            folderOfCluster.putIfAbsent(Data.textAt(cluster, "name"), folder);
        }
        for (Object user : Data.listAt(config, "users")) {
            users.putIfAbsent(Data.textAt(user, "name"), Data.mapAt(user, "user"));
            folderOfUser.putIfAbsent(Data.textAt(user, "name"), folder);
        }
    }

    List<String> contexts() {
        return List.copyOf(clusterOfContext.keySet());
    }

    /** Empty if there is none. */
    String currentContext() {
        return current;
    }

    /** Without any user and password in it. */
    Optional<String> server(String context) {
        return Optional.of(Data.textAt(clusters.get(clusterOfContext.get(context)), "server"))
                .filter(server -> !server.isEmpty())
                .map(server -> server.replaceFirst("//[^/]*@", "//"));
    }

    /** The command that gives the context's credential, if one does. */
    Optional<LoginCommand> login(String context) {
        String name = userOfContext.getOrDefault(context, "");
        Object user = users.get(name);
        if (Data.textAt(user, "exec", "command").isEmpty()
                || CREDENTIALS.stream().anyMatch(key -> !Data.textAt(user, key).isEmpty())) {
            return Optional.empty();
        }
        return Optional.of(new LoginCommand(
                Data.mapAt(user, "exec"),
                Data.mapAt(clusters.get(clusterOfContext.get(context))),
                requireNonNull(folderOfUser.get(name))));
    }

    /** The SHA-256 of the context's certificate authority, whether that is inline or a file; empty if it has none. */
    String authorityDigest(String context) throws IOException {
        String cluster = clusterOfContext.getOrDefault(context, "");
        String data = Data.textAt(clusters.get(cluster), AUTHORITY + "-data");
        String file = Data.textAt(clusters.get(cluster), AUTHORITY);
        if (data.isEmpty() && file.isEmpty()) {
            return "";
        }
        try {
            byte[] pem = data.isEmpty()
                    ? Files.readAllBytes(
                            requireNonNull(folderOfCluster.get(cluster)).resolve(file))
                    : Base64.getMimeDecoder().decode(data);
            return Hashing.sha256()
                    .hashString(new String(pem, UTF_8).replaceAll("\\s", ""), UTF_8)
                    .toString();
        } catch (IOException | IllegalArgumentException e) {
            throw new IOException("the kubeconfig's " + AUTHORITY + " cannot be read: " + Sources.reason(e), e);
        }
    }

    /** A provider's {@code kubeconfig} input is a file's path, or its content. */
    static boolean isPath(String input) {
        return input.matches("/[^\\n\\x00]*");
    }
}
