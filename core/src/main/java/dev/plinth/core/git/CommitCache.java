package dev.plinth.core.git;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import dev.plinth.core.environment.EnvironmentStore;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/** The files of commits, each in a folder named by its id. A reader sees such a folder whole or not at all. */
public record CommitCache(Path folder) {
    public static CommitCache of(Map<String, String> variables) {
        return new CommitCache(EnvironmentStore.home(variables).normalize().resolve("cache/git"));
    }

    /** What is there now, which may have been edited. */
    public Optional<Checkout> find(String commit) {
        Path kept = folder.resolve(commit);
        try {
            return Files.isDirectory(kept, NOFOLLOW_LINKS) ? Optional.of(Checkout.read(kept)) : Optional.empty();
        } catch (IOException unreadable) {
            return Optional.empty();
        }
    }

    /** A copy that differs is moved beside {@code draft}. One that does not is left alone, since another run may be reading it. */
    Checkout keep(String commit, Path draft) throws IOException {
        String sha256 = Checkout.read(draft).sha256();
        Path kept = folder.resolve(commit);
        Optional<Checkout> same = find(commit, sha256);
        if (same.isPresent()) {
            return same.get();
        }
        try {
            if (Files.exists(kept, NOFOLLOW_LINKS) && find(commit, sha256).isEmpty()) {
                Files.move(kept, draft.resolveSibling("damaged"), ATOMIC_MOVE);
            }
            Files.move(draft, kept, ATOMIC_MOVE);
        } catch (IOException e) {
            // Another run may have been first.
            return find(commit, sha256).orElseThrow(() -> e);
        }
        return Checkout.read(kept);
    }

    private Optional<Checkout> find(String commit, String sha256) {
        return find(commit).filter(kept -> kept.sha256().equals(sha256));
    }
}
