package dev.plinth.core.git;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.web.Route;
import dev.plinth.core.web.WebException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A git repository, here or on a server. Its address and its refs have passed the rules of plinth.yaml. */
public final class Repository {
    private static final Pattern COMMIT = Pattern.compile("(?i)[0-9a-f]{40}|[0-9a-f]{64}");
    private static final Pattern SERVER =
            Pattern.compile("(?:[a-z+]+://)?(?:[^/@]*@)?(\\[[^]/]*]|[^/:]*)(?:[:/].*)?", Pattern.DOTALL);

    private final String address;
    private final Map<String, String> variables;
    private final CommitCache cache;
    private final Git.Bounds bounds;

    /** A relative path starts at {@code base}. */
    public Repository(String written, Path base, Map<String, String> variables) {
        this(written, base, variables, Git.Bounds.USUAL);
    }

    Repository(String written, Path base, Map<String, String> variables, Git.Bounds bounds) {
        this.address = written.contains(":")
                ? written
                : base.resolve(written).toAbsolutePath().normalize().toString();
        this.variables = variables;
        this.cache = CommitCache.of(variables);
        this.bounds = bounds;
    }

    /** Whether the ref is a whole commit id. */
    public static boolean isCommit(String ref) {
        return COMMIT.matcher(ref).matches();
    }

    /** The commit that a ref names now. */
    public String resolve(String ref) throws IOException {
        if (isCommit(ref)) {
            return ref.toLowerCase(Locale.ROOT);
        }
        Map<String, String> commits = new HashMap<>();
        try (Git git = connect("sha1")) {
            // An annotated tag is listed again, with ^{} and its commit.
            git.text("ls-remote", "--heads", "--tags", "--", address)
                    .lines()
                    .map(line -> line.split("\t", 2))
                    .filter(parts -> parts.length == 2 && isCommit(parts[0]))
                    .forEach(parts -> commits.put(parts[1].replace("^{}", ""), parts[0]));
        }
        List<String> found = Stream.of(ref, "refs/tags/" + ref, "refs/heads/" + ref)
                .filter(commits::containsKey)
                .toList();
        if (found.size() > 1) {
            throw GitException.ofRef(
                    "the repository has both a tag and a branch " + Excerpt.quote(ref),
                    "Write " + String.join(" or ", found) + ".");
        }
        if (found.isEmpty()) {
            List<String> names = commits.keySet().stream()
                    .map(name -> name.replaceFirst("^refs/\\w+/", ""))
                    .sorted()
                    .toList();
            throw GitException.ofRef(
                    "the repository has no tag or branch " + Excerpt.quote(ref),
                    Suggestions.nearest(ref, names)
                            .map(near -> "Did you mean " + Excerpt.quote(near) + "?")
                            .orElse("Name one that has been pushed, or write a commit's id in full."));
        }
        return commits.getOrDefault(found.get(0), "");
    }

    /** Puts the commit's files in the cache, in place of whatever is there. */
    public Checkout fetch(String commit) throws IOException {
        try (Git git = connect(commit.length() == 40 ? "sha1" : "sha256")) {
            // Some servers give neither a commit by its id nor a part of the history.
            if (!fetch(git, "--depth=1", "--", address, commit)
                    && !fetch(git, "--", address, "+refs/heads/*:refs/heads/*", "+refs/tags/*:refs/tags/*")) {
                throw git.failure();
            }
            if (!git.attempt("cat-file", "-e", commit + "^{commit}")) {
                throw new GitException(
                        "the repository has no commit " + commit,
                        "Its history may have been rewritten. Correct the ref, or run `plinth lock --update`.");
            }
            Path files = git.folder().resolve("files");
            CommitFiles.write(git, commit, files);
            return cache.keep(commit, files);
        }
    }

    private static boolean fetch(Git git, String... arguments) throws IOException {
        return git.attempt(Stream.concat(
                        Stream.of("fetch", "--quiet", "--no-tags", "--no-recurse-submodules"), Stream.of(arguments))
                .toArray(String[]::new));
    }

    private Git connect(String objectFormat) throws IOException {
        Git git = new Git(cache.folder(), variables, bounds);
        try {
            var unused = git.text("init", "--quiet", "--bare", "--template=", "--object-format=" + objectFormat);
            // The user's `insteadOf` may lead elsewhere.
            Optional<URI> server =
                    serverOf(git.text("ls-remote", "--get-url", "--", address).strip());
            if (server.isPresent()) {
                Route route = new Route(variables);
                route.check(server.get());
                if (Route.isLoopback(server.get())) {
                    git.configure("http.proxy=");
                }
                if (route.isOffline()) {
                    git.configure("http.followRedirects=false");
                }
            }
            return git;
        } catch (IOException e) {
            git.close();
            throw e instanceof WebException offline
                    ? new GitException(String.valueOf(offline.getMessage()), "Unset it, or use a local copy.")
                    : e;
        }
    }

    /** Nothing for a repository on this machine's disks. */
    static Optional<URI> serverOf(String address) throws GitException {
        if (address.startsWith("/") || address.startsWith("file:///")) {
            return Optional.empty();
        }
        Matcher server = SERVER.matcher(address);
        try {
            return Optional.of(new URI("git", server.matches() ? server.group(1) : address, "/", null, null));
        } catch (URISyntaxException e) {
            throw new GitException("the address names no valid host", "Check it, and git's insteadOf settings.");
        }
    }
}
