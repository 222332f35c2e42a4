package dev.plinth.scaffold.imports;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.schema.Names;
import dev.plinth.scaffold.folder.KindFolder;
import dev.plinth.scaffold.proto.ProtoNames;
import java.io.IOException;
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

/** Writes a kind for each importable that the folder lacks, and compares the others with the facts that it keeps. */
public final class Import {
    private static final int LONGEST_NAME = 63;

    /** What became of one importable. */
    public enum Status {
        WRITTEN,
        KEPT,
        SKIPPED
    }

    /** {@code differences} are those of its source from the facts of a kind that is kept. */
    public record Outcome(String id, String kind, String file, Status status, List<String> differences) {}

    private final KindFolder folder;
    private final FactsFiles facts;
    private final Diagnostics problems;
    private final Set<String> names;
    private final Set<String> stems = new HashSet<>(Set.of("common", "target", "provider"));

    /**
     * @param source the name of the file that is imported
     * @param takenNames those of Plinth's own kinds. A kind that would have one gets its owner's name before it
     */
    public Import(KindFolder folder, String source, Collection<String> takenNames, Diagnostics problems) {
        this.folder = folder;
        this.facts = new FactsFiles(folder, source);
        this.problems = problems;
        this.names = takenNames.stream().map(Names::fold).collect(Collectors.toCollection(HashSet::new));
    }

    /**
     * Writes the chosen kinds.
     *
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
            if (isImported(each, place)) {
                kinds.put(each.id(), facts.kindOf(each.factsFile(place)).orElse(place.name()));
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
                    isImported(each, place)
                            ? new Outcome(
                                    each.id(),
                                    requireNonNull(kinds.get(each.id())),
                                    place.protoFile(),
                                    Status.KEPT,
                                    facts.compare(each.factsFile(place), each.facts(), replaceFacts))
                            : write(each, place, kinds));
        }
        return outcomes;
    }

    /** Writes only the facts, from which bindings are generated. */
    public List<Outcome> runForFacts(List<? extends Importable> all, Predicate<Importable> chosen, boolean replaceFacts)
            throws IOException {
        List<Outcome> outcomes = new ArrayList<>();
        for (Importable each : all) {
            String file = each.factsFile(placeOf(each));
            if (chosen.test(each)) {
                Status status = folder.has(file) ? Status.KEPT : Status.WRITTEN;
                facts.create(file, each.facts(), "");
                outcomes.add(new Outcome(each.id(), "", file, status, facts.compare(file, each.facts(), replaceFacts)));
            }
        }
        return outcomes;
    }

    private boolean isImported(Importable each, KindPlace place) {
        return folder.has(each.factsFile(place)) && folder.has(place.protoFile());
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
        facts.create(each.factsFile(place), each.facts(), place.name());
        for (Map.Entry<String, String> file : files.entrySet()) {
            if (!file.getKey().equals(place.protoFile())) {
                folder.create(file.getKey(), file.getValue());
            }
        }
        folder.create(place.protoFile(), requireNonNull(files.get(place.protoFile())));
        return new Outcome(each.id(), place.name(), place.protoFile(), Status.WRITTEN, List.of());
    }
}
