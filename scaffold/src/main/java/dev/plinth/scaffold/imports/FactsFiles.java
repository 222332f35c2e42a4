package dev.plinth.scaffold.imports;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.input.Sources;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.scaffold.folder.KindFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The files in which a folder keeps what it needs of an imported source, each with the name of that source. */
public record FactsFiles(KindFolder folder, String source) {
    /** Holds what is Plinth's own in such a file. */
    private static final String ORIGIN = "plinth";

    private static final String VERSION = "version";

    /** An object or a list with no other in it. It goes on one line. */
    private static final Pattern INNERMOST = Pattern.compile("[{\\[]\n[^{}\\[\\]]*+[}\\]]");

    /** Does nothing where the file exists. {@code kind} is empty where no kind is written from it. */
    public void create(String path, Map<String, @Nullable Object> facts, String kind) throws IOException {
        folder.create(path, text(facts, kind.isEmpty() ? Map.of() : Map.of("kind", kind)));
    }

    public Optional<String> kindOf(String path) throws IOException {
        return folder.has(path)
                ? Optional.ofNullable(Data.at(read(path), ORIGIN, "kind")).map(String::valueOf)
                : Optional.empty();
    }

    /** How newer facts differ from the file's, apart from their version. With {@code replace}, the file takes them. */
    public List<String> compare(String path, Map<String, @Nullable Object> facts, boolean replace) throws IOException {
        Map<String, @Nullable Object> stored = read(path);
        Map<String, @Nullable Object> origin = Data.mapAt(stored.remove(ORIGIN));
        // Read back, so that a number has the same type on both sides.
        Map<String, @Nullable Object> newer = Data.mapAt(Data.parse("facts.json", Json.compact(facts)));
        if (replace && !stored.equals(newer)) {
            Files.writeString(folder.root().resolve(path), text(facts, origin));
        }
        stored.remove(VERSION);
        newer.remove(VERSION);
        return Differences.between(stored, newer);
    }

    public Map<String, @Nullable Object> read(String path) throws IOException {
        Path file = folder.root().resolve(path);
        try {
            return Data.mapAt(Data.parse(file.toString(), Sources.text(file)));
        } catch (IllegalArgumentException e) {
            throw new Refusal(String.valueOf(e.getMessage()), e);
        }
    }

    private String text(Map<String, @Nullable Object> facts, Map<String, ? extends @Nullable Object> origin) {
        Map<String, @Nullable Object> own = new LinkedHashMap<>(origin);
        own.put("source", source);
        Map<String, @Nullable Object> all = Json.object(ORIGIN, own);
        all.putAll(facts);
        return INNERMOST
                .matcher(Json.pretty(all))
                .replaceAll(part -> Matcher.quoteReplacement(part.group().replaceAll("\n *", " ")));
    }
}
