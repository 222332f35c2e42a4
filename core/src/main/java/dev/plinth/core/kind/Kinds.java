package dev.plinth.core.kind;

import com.google.protobuf.Descriptors.GenericDescriptor;
import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.source.Span;
import dev.plinth.v1.Need;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * The kinds that a run knows. Several owners may have a kind of one name. The bare name then means a company's and not the built-in
 * one, so that a release which adds a kind changes the meaning of no manifest. Between two companies it means neither.
 */
@Internal
public final class Kinds {
    private final List<Kind> all;
    private final Map<String, List<Kind>> byFoldedName = new HashMap<>();

    public Kinds(Collection<? extends Kind> kinds) {
        this.all = kinds.stream()
                .<Kind>map(kind -> kind)
                .distinct()
                .sorted(Comparator.comparing(Kind::name))
                .toList();
        for (Kind kind : all) {
            KindNames.of(kind).stream()
                    .map(Names::fold)
                    .distinct()
                    .forEach(name -> byFoldedName
                            .computeIfAbsent(name, any -> new ArrayList<>(1))
                            .add(kind));
        }
    }

    /** By name. */
    public List<Kind> all() {
        return all;
    }

    /** What a user means by one of the {@link KindNames}. Nothing if that is ambiguous. */
    public Optional<Kind> find(String name) {
        List<Kind> named = named(name);
        return named.size() < 2
                ? single(named)
                : single(named.stream().filter(Kinds::isAdded).toList());
    }

    /** What a proto's declaration means by a name: its own owner's kind, or else the built-in one. */
    public Optional<Kind> findFrom(GenericDescriptor declaration, String name) {
        List<Kind> named = named(name);
        if (named.size() < 2) {
            return single(named);
        }
        String protoPackage = declaration.getFile().getPackage();
        return named.stream()
                .filter(kind -> protoPackage.startsWith(kind.owner() + "."))
                .max(Comparator.comparing(kind -> kind.owner().length()))
                .or(() -> named.stream().filter(kind -> !isAdded(kind)).findFirst());
    }

    public Optional<Kind> neededBy(Kind kind, Need need) {
        return findFrom(kind.spec().getDescriptorForType(), need.getKind());
    }

    /** All that a name could stand for. */
    public List<Kind> named(String name) {
        List<Kind> bare = byFoldedName.get(Names.fold(name));
        return bare != null
                ? Collections.unmodifiableList(bare)
                : all.stream().filter(kind -> KindNames.isQualified(name, kind)).toList();
    }

    /** The other kinds that have this one's name. */
    public List<Kind> namesakes(Kind kind) {
        return named(kind.name()).stream().filter(other -> !other.equals(kind)).toList();
    }

    /** The namesake that knows more of these keys of a spec than the kind does. */
    public Optional<Kind> betterFor(Kind kind, Collection<String> keys) {
        ToLongFunction<Kind> known = each -> keys.stream()
                .filter(key ->
                        Shape.of(each.spec().getDescriptorForType()).find(key).isPresent())
                .count();
        return namesakes(kind).stream()
                .max(Comparator.comparingLong(known))
                .filter(other -> known.applyAsLong(other) > known.applyAsLong(kind));
    }

    /** Its name, with its owner if the bare one does not mean it. */
    public String nameOf(Kind kind) {
        return find(kind.name()).filter(kind::equals).isPresent() ? kind.name() : kind.qualifiedName();
    }

    /** Likewise as an expression writes it. */
    public String nameInExpressions(Kind kind) {
        return nameOf(kind).equals(kind.name()) ? kind.name() : KindNames.inExpressions(kind);
    }

    /** These too. */
    public Kinds with(Collection<? extends Kind> more) {
        return more.isEmpty()
                ? this
                : new Kinds(Stream.concat(all.stream(), more.stream()).toList());
    }

    /** A key of stack config that means it: its first module name where that does. */
    public String moduleNameOf(Kind kind) {
        String usual = kind.moduleNames().get(0);
        return Stream.of(usual, kind.name(), kind.owner().replace('.', '_') + "_" + usual)
                .filter(name -> findModule(name).filter(kind::equals).isPresent())
                .findFirst()
                .orElseGet(() -> kind.qualifiedName().replace('.', '_'));
    }

    /** By its name, or by a module name such as {@code cert_manager} that only one kind has. A company's comes first. */
    public Optional<Kind> findModule(String name) {
        String folded = Names.fold(name);
        Optional<Kind> named = find(name);
        if (named.filter(kind -> kind.name().equals(name) || isAdded(kind)).isPresent()) {
            return named;
        }
        List<Kind> added = all.stream()
                .filter(kind -> isAdded(kind) && hasModuleName(kind, folded))
                .toList();
        if (!added.isEmpty() || (named.isEmpty() && !named(name).isEmpty())) {
            return single(added);
        }
        // Only the last two load every kind's proto.
        return named.or(() -> only(kind -> Names.fold(kind.name()).equals(kind.provider() + folded)))
                .or(() -> only(kind -> hasModuleName(kind, folded)))
                .or(() -> only(kind -> kind.moduleNames().stream()
                        .anyMatch(module -> KindNames.isQualified(name, kind.owner(), module))));
    }

    /** What is wrong with a name that {@link #find} gives nothing for. */
    public String complaint(String typed) {
        return (named(typed).isEmpty() ? "unknown" : "ambiguous") + " kind " + Excerpt.quote(typed);
    }

    /** The same, where it is written. */
    public Diagnostic unknown(String typed, Span span, String path) {
        return Diagnostic.error(Code.UNKNOWN_KIND, span, path, complaint(typed), hint(typed));
    }

    private static boolean isAdded(Kind kind) {
        return !kind.owner().equals(KindNames.BUILT_IN);
    }

    private static Optional<Kind> single(List<Kind> kinds) {
        return kinds.size() == 1 ? Optional.of(kinds.get(0)) : Optional.empty();
    }

    private Optional<Kind> only(Predicate<Kind> wanted) {
        return single(all.stream().filter(wanted).toList());
    }

    /** What to tell a user who named a module that does not exist. */
    public String moduleHint(String typed) {
        return ambiguity(typed).orElseGet(() -> nearestModule(typed));
    }

    private Optional<String> ambiguity(String typed) {
        if (named(typed).size() > 1 && find(typed).isEmpty()) {
            List<String> names = named(typed).stream()
                    .map(Kind::qualifiedName)
                    .distinct()
                    .sorted()
                    .toList();
            return Optional.of(
                    names.size() == named(typed).size()
                            ? "Several owners have a kind of that name. Write " + String.join(" or ", names) + "."
                            : "One owner has two kinds of that name. Take one of them off PLINTH_MODULE_PATH.");
        }
        List<String> namesakes = all.stream()
                .filter(kind -> hasModuleName(kind, Names.fold(typed)))
                .map(this::nameOf)
                .toList();
        return namesakes.size() < 2
                ? Optional.empty()
                : Optional.of("Several kinds have that module name. Write " + String.join(" or ", namesakes) + ".");
    }

    private static boolean hasModuleName(Kind kind, String folded) {
        return kind.moduleNames().stream().map(Names::fold).anyMatch(folded::equals);
    }

    private String nearestModule(String typed) {
        return Suggestions.nearest(
                        typed,
                        all.stream()
                                .flatMap(kind -> kind.moduleNames().stream())
                                .toList())
                .map(name -> "Did you mean '" + name + "'?")
                .orElse("`plinth kinds` lists the modules.");
    }

    /** What to tell a user who named a kind that does not exist. */
    public String hint(String typed) {
        List<String> names = all.stream().map(this::nameOf).toList();
        List<String> ending = names.stream()
                .filter(name -> Names.fold(name).endsWith(Names.fold(typed)))
                .toList();
        Optional<String> near = ending.size() == 1
                ? Optional.of(ending.get(0))
                : all.stream()
                        .filter(kind -> Suggestions.nearest(
                                        typed, List.of(kind.name().replaceFirst("(?i)^" + kind.provider(), "")))
                                .isPresent())
                        .map(Kind::name)
                        .findFirst();
        return ambiguity(typed)
                .or(() -> Suggestions.nearest(typed, names)
                        .or(() -> near)
                        .map(name -> Suggestions.hint(name, names, "The kinds are")))
                .orElseGet(
                        () -> Suggestions.hint(typed, names, "The kinds are")
                                + " A blueprint must be in the project or its libraries. A kind of your own must be built, and in PLINTH_MODULE_PATH.");
    }
}
