package dev.plinth.core.input;

import dev.plinth.core.diagnostic.Diagnostics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Expands the paths of a command line into the files that may hold manifests. */
public final class InputFiles {
    private static final Pattern MANIFEST = Pattern.compile("(?i).*\\.(ya?ml|json)");
    private static final Pattern SETTINGS = Pattern.compile("plinth\\.ya?ml|Pulumi(\\..+)?\\.ya?ml|.*\\.schema\\.json");

    /** A file to read; {@code named} tells one that the user gave from one found in a folder. */
    public record Found(Path path, boolean named) {}

    private final Diagnostics problems;
    private final Set<Path> seen = new HashSet<>();
    private final List<Found> files = new ArrayList<>();

    private InputFiles(Diagnostics problems) {
        this.problems = problems;
    }

    /** Each file once, in the order given and then by name. */
    public static List<Found> expand(List<String> paths, Diagnostics problems) {
        InputFiles walk = new InputFiles(problems);
        for (String path : paths) {
            try {
                walk.visit(Path.of(path), true);
            } catch (InvalidPathException e) {
                problems.add(Sources.unreadable(path, e));
            }
        }
        return walk.files;
    }

    private void visit(Path path, boolean named) {
        boolean folder = Files.isDirectory(path);
        if (!named && !wanted(path, folder)) {
            return;
        }
        try {
            // Going by real path ends link loops. A pipe, as in <(command), has none.
            if ((folder || Files.isRegularFile(path)) && !seen.add(path.toRealPath())) {
                return;
            }
            if (!folder) {
                files.add(new Found(path, named));
                return;
            }
            List<Path> children;
            try (Stream<Path> listing = Files.list(path)) {
                children = listing.sorted().toList();
            }
            children.forEach(child -> visit(child, false));
        } catch (IOException e) {
            problems.add(Sources.unreadable(path.toString(), e));
        }
    }

    private static boolean wanted(Path path, boolean folder) {
        String name = String.valueOf(path.getFileName());
        if (name.startsWith(".")) {
            return false;
        }
        if (folder) {
            return !Files.exists(path.resolve("Chart.yaml"));
        }
        // A broken link is kept, so that it is reported; a pipe is not, since reading it may never end.
        boolean special = Files.exists(path) && !Files.isRegularFile(path);
        return !special
                && MANIFEST.matcher(name).matches()
                && !SETTINGS.matcher(name).matches();
    }
}
