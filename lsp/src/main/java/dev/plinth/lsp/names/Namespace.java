package dev.plinth.lsp.names;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The names that may stand at some place.
 *
 * @param lookUp takes any spelling, and does not ask whether the project has such a manifest or variable
 * @param listing gives those to offer
 */
public record Namespace(Function<String, Optional<Meaning>> lookUp, Function<Index, Stream<String>> listing) {
    static final Namespace EMPTY = of(Map.of());

    /** {@code members} are the names that may follow it after a dot. */
    public record Meaning(Symbol symbol, Supplier<Namespace> members) {
        static Meaning of(Symbol symbol) {
            return new Meaning(symbol, () -> EMPTY);
        }
    }

    static Namespace of(Map<String, Meaning> names) {
        return new Namespace(name -> Optional.ofNullable(names.get(name)), index -> names.keySet().stream());
    }

    static Namespace word(String name, String description, Supplier<Namespace> members) {
        return of(Map.of(name, new Meaning(new Symbol.Word(description), members)));
    }

    static Namespace word(String name, String description) {
        return word(name, description, () -> EMPTY);
    }

    public Optional<Meaning> find(String name) {
        return lookUp.apply(name);
    }

    /** What the last of some names means, each a member of the one before. */
    public Optional<Meaning> find(List<String> names) {
        return names.isEmpty()
                ? Optional.empty()
                : after(names.subList(0, names.size() - 1)).find(names.get(names.size() - 1));
    }

    public Namespace after(List<String> names) {
        return names.isEmpty()
                ? this
                : find(names).map(meaning -> meaning.members.get()).orElse(EMPTY);
    }

    public List<String> names(Index index) {
        return listing.apply(index).distinct().toList();
    }

    /** Its own names come first. */
    Namespace or(Namespace other) {
        return new Namespace(
                name -> find(name).or(() -> other.find(name)),
                index -> Stream.concat(listing.apply(index), other.listing.apply(index)));
    }

    Namespace listing(Function<Index, Stream<String>> offered) {
        return new Namespace(lookUp, offered);
    }
}
