package dev.plinth.core.git;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import com.google.common.io.ByteStreams;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.source.Limits;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes a commit's files byte for byte from its objects, so that no attribute, filter or setting changes them. */
final class CommitFiles {
    private static final Pattern LISTED =
            Pattern.compile("([0-7]+) \\w+ ([0-9a-f]+) +([0-9]{1,15}|-)\t(.+)", Pattern.DOTALL);
    private static final Pattern UNSAFE_PATH = Pattern.compile("(?i)(^|/)(\\.|\\.\\.|\\.git|)(/|$)");
    /** After a name, which may be a link itself, the text no longer says where {@code ..} leads. */
    private static final Pattern UP_AFTER_NAME =
            Pattern.compile("(^|/)(?!\\.{0,2}/)[^/]+/(.*/)?\\.\\.(/|$)", Pattern.DOTALL);

    private static final int LONGEST_LINK = 1_024;

    private record Entry(String mode, String id, long size, String path) {
        boolean isLink() {
            return mode.equals("120000");
        }

        boolean isSubmodule() {
            return mode.equals("160000");
        }
    }

    private CommitFiles() {}

    /** A submodule becomes an empty folder. */
    static void write(Git git, String commit, Path top) throws IOException {
        List<Entry> entries = list(git, commit);
        Files.createDirectories(top);
        for (Entry entry : entries) {
            Path file = top.resolve(entry.path());
            Files.createDirectories(entry.isSubmodule() ? file : requireNonNull(file.getParent()));
        }
        List<Entry> blobs =
                entries.stream().filter(entry -> !entry.isSubmodule()).toList();
        Path contents =
                git.output(blobs.stream().map(entry -> entry.id() + "\n").collect(joining()), "cat-file", "--batch");
        Map<Path, Path> links = new LinkedHashMap<>();
        try (InputStream in = new BufferedInputStream(Files.newInputStream(contents))) {
            for (Entry blob : blobs) {
                in.skipNBytes((blob.id() + " blob " + blob.size() + "\n").length());
                if (blob.isLink()) {
                    links.put(top.resolve(blob.path()), targetOf(blob, in));
                } else {
                    try (OutputStream out = Files.newOutputStream(top.resolve(blob.path()), CREATE_NEW)) {
                        ByteStreams.limit(in, blob.size()).transferTo(out);
                    }
                }
                in.skipNBytes(1);
            }
        }
        // They come last, so that nothing is written through one.
        for (Map.Entry<Path, Path> link : links.entrySet()) {
            Files.createSymbolicLink(link.getKey(), link.getValue());
        }
    }

    private static List<Entry> list(Git git, String commit) throws IOException {
        Path listing = git.output("", "ls-tree", "-r", "-l", "-z", commit);
        if (Files.size(listing) > Limits.FILE_BYTES) {
            throw tooLarge();
        }
        List<Entry> entries = new ArrayList<>();
        long size = 0;
        for (String line : Splitter.on('\0').omitEmptyStrings().split(text(Files.readAllBytes(listing)))) {
            Matcher listed = LISTED.matcher(line);
            if (!listed.matches() || UNSAFE_PATH.matcher(listed.group(4)).find()) {
                throw new GitException(
                        "the commit has an entry that no checkout can hold: "
                                + Excerpt.quote(line.replaceFirst(".*?\t", "")),
                        "Remove it from the repository.");
            }
            Entry entry = new Entry(
                    listed.group(1),
                    listed.group(2),
                    listed.group(3).equals("-") ? 0 : Long.parseLong(listed.group(3)),
                    listed.group(4));
            entries.add(entry);
            size += entry.size();
            if (entries.size() > Limits.LIBRARY_FILES || size > (long) Limits.LIBRARY_MEGABYTES << 20) {
                throw tooLarge();
            }
        }
        return entries;
    }

    private static Path targetOf(Entry link, InputStream content) throws IOException {
        String target = link.size() > LONGEST_LINK ? "" : text(content.readNBytes((int) link.size()));
        Path inside = Path.of(link.path()).resolveSibling(target).normalize();
        if (target.isEmpty()
                || inside.isAbsolute()
                || inside.startsWith("..")
                || UP_AFTER_NAME.matcher(target).find()) {
            throw new GitException(
                    "the symbolic link " + Excerpt.quote(link.path()) + " may lead out of the repository",
                    "Let it name a file of the repository, by a path that has '..' only at its start.");
        }
        return Path.of(target);
    }

    private static String text(byte[] bytes) {
        return new String(bytes, UTF_8);
    }

    private static GitException tooLarge() {
        return new GitException(
                "the commit has more than " + Limits.LIBRARY_MEGABYTES + " MB or " + Limits.LIBRARY_FILES + " files",
                "Keep the library in a repository of its own.");
    }
}
