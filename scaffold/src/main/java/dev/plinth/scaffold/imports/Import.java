package dev.plinth.scaffold.imports;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.input.Sources;
import dev.plinth.core.schema.Names;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.scaffold.folder.KindFolder;
import dev.plinth.scaffold.proto.ProtoNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Writes a kind for each importable that the folder lacks, and compares the others with the facts that it keeps. */
public final class Import {
    /** Where a file of facts records its source and the kind that was written from it. */
    public static final String ORIGIN = "plinth";

    private static final int LONGEST_NAME = 63;

    /** What became of one importable. */
    public enum Status {
        WRITTEN,
        KEPT,
        SKIPPED
    }

    /** {@code differences} are those of its source from the facts of a kind that is kept. */
    public record Outcome(String id, String kind, String protoFile, Status status, List<String> differences) {}

    private final KindFolder folder;
    private final String source;
    private final Diagnostics problems;
    private final Set<String> names;
    private final Set<String> stems = new HashSet<>(Set.of("common", "target", "provider"));

    /**
     * @param source the name of the file that is imported
     * @param takenNames those of Plinth's own kinds. A kind that would have one gets its owner's name before it
     */
    public Import(KindFolder folder, String source, Collection<String> takenNames, Diagnostics problems) {
        this.folder = folder;
        this.source = source;
        this.problems = problems;
        this.names = takenNames.stream().map(Names::fold).collect(Collectors.toCollection(HashSet::new));
    }

    /**
     * @param all everything in the source, so that a name does not depend on what is chosen
     * @param replaceFacts whether newer facts replace those of a kind that is kept
     */
    public List<Outcome> run(List<? extends Importable> all, Predicate<Importable> chosen, boolean replaceFacts)
            throws IOException {
        Map<Importable, KindPlace> places = new LinkedHashMap<>();
        Map<String, String> kinds = new HashMap<>();
        for (Importable each : all) {
            KindPlace place = placeOf(each);
            places.put(each, place);
            if (folder.has(each.factsFile(place))) {
                if (folder.has(place.protoFile())) {
                    kinds.put(each.id(), Data.textAt(stored(each.factsFile(place)), ORIGIN, "kind"));
                }
            } else if (chosen.test(each)
                    && !folder.has(place.protoFile())
                    && !each.files(place, Map.of(), new Diagnostics()).isEmpty()) {
                kinds.put(each.id(), place.name());
            }
        }
        List<Outcome> outcomes = new ArrayList<>();
        for (Importable each : all.stream().filter(chosen).toList()) {
            KindPlace place = requireNonNull(places.get(each));
            outcomes.add(
                    folder.has(each.factsFile(place)) && folder.has(place.protoFile())
                            ? compare(each, place, replaceFacts)
                            : write(each, place, kinds));
        }
        return outcomes;
    }

    private KindPlace placeOf(Importable each) {
        String name = each.kindName();
        if (names.contains(Names.fold(name))) {
            name = ProtoNames.pascal(folder.owner().replaceFirst(".*\\.", "")) + name;
        }
        // Room is left for a number.
        name = ProtoNames.unique(name.length() <= LONGEST_NAME ? name : name.substring(0, LONGEST_NAME - 2), names);
        return KindPlace.of(folder.owner(), each.provider(), ProtoNames.unique(each.stem(), stems), name);
    }

    private Outcome write(Importable each, KindPlace place, Map<String, String> kinds) throws IOException {
        boolean taken = folder.has(place.protoFile());
        if (taken) {
            problems.warning(
                    Code.NOT_IMPORTED,
                    each.span(),
                    "",
                    Excerpt.quote(each.id()) + " is not imported: " + place.protoFile() + " is another kind's",
                    "Rename that file, and import again.");
        }
        Map<String, String> files = taken ? Map.of() : each.files(place, kinds, problems);
        if (files.isEmpty()) {
            return new Outcome(each.id(), "", "", Status.SKIPPED, List.of());
        }
        // The facts come first, so that a second run completes one that was cut short.
        folder.create(each.factsFile(place), factsText(each, place.name()));
        for (Map.Entry<String, String> file : files.entrySet()) {
            if (!file.getKey().equals(place.protoFile())) {
                folder.create(file.getKey(), file.getValue());
            }
        }
        folder.create(place.protoFile(), requireNonNull(files.get(place.protoFile())));
        return new Outcome(each.id(), place.name(), place.protoFile(), Status.WRITTEN, List.of());
    }

    private Outcome compare(Importable each, KindPlace place, boolean replaceFacts) throws IOException {
        String file = each.factsFile(place);
        Map<String, @Nullable Object> stored = stored(file);
        String kind = Data.textAt(stored.remove(ORIGIN), "kind");
        // Read back, so that a number has the same type on both sides.
        List<String> differences = Differences.between(stored, Data.parse("facts.json", Json.compact(each.facts())));
        if (replaceFacts && !differences.isEmpty()) {
            Files.writeString(folder.root().resolve(file), factsText(each, kind));
        }
        return new Outcome(each.id(), kind, place.protoFile(), Status.KEPT, differences);
    }

    private String factsText(Importable each, String kind) {
        Map<String, @Nullable Object> facts = Json.object(ORIGIN, Json.object("source", source, "kind", kind));
        facts.putAll(each.facts());
        return Json.pretty(facts);
    }

    private Map<String, @Nullable Object> stored(String path) throws IOException {
        Path file = folder.root().resolve(path);
        try {
            return Data.mapAt(Data.parse(file.toString(), Sources.text(file)));
        } catch (IllegalArgumentException e) {
            throw new Refusal(String.valueOf(e.getMessage()), e);
        }
    }
}
