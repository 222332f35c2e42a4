package dev.plinth.runtime.engine;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The variables that hold paths. Pulumi and its plugins run in another folder than the user's, so each is made absolute. */
final class PathVariables {
    private static final Pattern LISTS = Pattern.compile("PATH|KUBECONFIG|SSL_CERT_DIR|HELM_PLUGINS");
    private static final Pattern SINGLES = Pattern.compile(
            "HOME|TMPDIR|SSL_CERT_FILE|GOOGLE_APPLICATION_CREDENTIALS|KUBECACHEDIR|GNUPGHOME|(CLOUDSDK|DOCKER)_CONFIG"
                    + "|(PULUMI|PLINTH|XDG|HELM|SOPS)_(\\w+_)?(HOME|FILE|PATH)|HELM_(REGISTRY|REPOSITORY)_(CONFIG|CACHE)"
                    + "|(AWS|AZURE|ARM)_\\w+_(FILE|PATH|DIR|BUNDLE)|VAULT_(CACERT|CAPATH|CLIENT_CERT|CLIENT_KEY)");

    private PathVariables() {}

    static String absolute(String name, String value) {
        if (LISTS.matcher(name).matches()) {
            return Stream.of(value.split(File.pathSeparator, -1))
                    .map(PathVariables::absolute)
                    .collect(joining(File.pathSeparator));
        }
        return SINGLES.matcher(name).matches() ? absolute(value) : value;
    }

    /** A tilde is left to the program that reads the variable. */
    private static String absolute(String path) {
        return path.isEmpty() || path.startsWith("/") || path.startsWith("~")
                ? path
                : Path.of(path).toAbsolutePath().toString();
    }
}
