package dev.plinth.core.blueprint;

import static java.util.stream.Collectors.joining;

import dev.cel.common.types.CelType;
import dev.cel.common.types.SimpleType;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.StructTypes;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Definition;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.source.Limits;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.BlueprintDocument;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a project's blueprints, and checks each with no instance. */
public final class Blueprints {
    private static final Pattern READ_APART =
            Pattern.compile("spec\\.(outputs|manifests(\\.[\\w-]+|\\[\".*\"])\\.(spec|metadata))");
    private static final FieldPath KIND = Manifest.SPEC.key("kind");

    private final Kinds kinds;
    private final boolean knowsEveryKind;
    private final Diagnostics problems;
    private final Deque<Blueprint> reading = new ArrayDeque<>();
    /** How deep blueprints are nested in each that has been read, counting itself. */
    private final Map<Blueprint, Integer> depths = new HashMap<>();

    private Blueprints(Kinds kinds, boolean knowsEveryKind, Diagnostics problems) {
        this.kinds = kinds;
        this.knowsEveryKind = knowsEveryKind;
        this.problems = problems;
    }

    /**
     * The kinds with the blueprints among them. Nothing if one's inputs cannot be read, since its instances and its blocks in
     * environments would then be all wrong. Unless {@code knowsEveryKind}, as in a module's program, unknown children are not checked.
     */
    public static Optional<Kinds> addTo(
            Kinds known, List<Definition> definitions, boolean knowsEveryKind, Diagnostics problems) {
        Map<String, Definition> taken = new HashMap<>();
        List<Blueprint> blueprints = new ArrayList<>();
        for (Definition definition : definitions) {
            definition
                    .bind(BlueprintDocument.getDefaultInstance(), READ_APART.asMatchPredicate(), problems)
                    .filter(document -> isFirst(definition, KIND, "the kind", taken, problems)
                            && isFirst(definition, Manifest.NAME, "the blueprint", taken, problems))
                    .flatMap(document -> InputMessage.of(definition, document.getSpec(), problems)
                            .map(inputs -> new Blueprint(definition, document.getSpec(), inputs)))
                    .ifPresent(blueprints::add);
        }
        if (blueprints.size() < definitions.size()) {
            return Optional.empty();
        }
        Blueprints reader = new Blueprints(known.with(blueprints), knowsEveryKind, problems);
        blueprints.forEach(reader::complete);
        return Optional.of(reader.kinds);
    }

    private static boolean isFirst(
            Definition definition, FieldPath path, String what, Map<String, Definition> taken, Diagnostics problems) {
        Definition first =
                taken.putIfAbsent(path + Names.fold(definition.textAt(path).text()), definition);
        if (first != null) {
            problems.add(definition.repeats(first, path, what));
        }
        return first == null;
    }

    /** Nothing after an error, and where it is not known. */
    Optional<Kind> kindAt(Node.Scalar written, FieldPath path) {
        Optional<Kind> kind = kinds.find(written.text());
        if (kind.isEmpty() && knowsEveryKind) {
            problems.add(kinds.unknown(written.text(), written.span(), path.toString()));
        }
        return kind;
    }

    /** The kind of a child of the blueprint that is being read. Nothing after an error, and where it is not known. */
    Optional<Kind> kindOfChild(Node.Scalar written, FieldPath path) {
        Optional<Kind> kind = kindAt(written, path);
        if (!(kind.orElse(null) instanceof Blueprint inner)) {
            return kind;
        }
        if (reading.contains(inner)) {
            problems.error(
                    Code.CYCLE,
                    written.span(),
                    path.toString(),
                    "these blueprints use each other: "
                            + Stream.concat(reading.stream().dropWhile(other -> !other.equals(inner)), Stream.of(inner))
                                    .map(Kind::name)
                                    .collect(joining(" -> ")),
                    kinds.namesakes(inner).stream()
                            .findFirst()
                            .map(other -> "For the other kind of that name, write " + other.qualifiedName() + ".")
                            .orElse("Remove one of them. A when does not end a cycle."));
            return Optional.empty();
        }
        complete(inner);
        if (depths.merge(reading.getLast(), depths.getOrDefault(inner, Limits.BLUEPRINT_NESTING) + 1, Math::max)
                > Limits.BLUEPRINT_NESTING) {
            problems.error(
                    Code.LIMIT,
                    written.span(),
                    path.toString(),
                    "blueprints are nested more than " + Limits.BLUEPRINT_NESTING + " deep",
                    "Merge some of them.");
        }
        return kind;
    }

    String nameInCel(Optional<Kind> kind, String written) {
        return kind.map(kinds::nameInExpressions).orElse(written);
    }

    /** The type of the outputs of a kind that an expression names. */
    Optional<CelType> outputsOf(String name, StructTypes types) {
        Kind kind = kinds.find(name).orElse(null);
        if (kind instanceof Blueprint other) {
            complete(other);
        }
        if (kind == null || (kind instanceof Blueprint other && (reading.contains(other) || !other.isSound()))) {
            return kind == null && knowsEveryKind ? Optional.empty() : Optional.of(SimpleType.DYN);
        }
        return Optional.of(types.ofOutputs(Shape.of(kind.outputs())));
    }

    private void complete(Blueprint blueprint) {
        if (depths.containsKey(blueprint) || reading.size() > Limits.NESTING) {
            return;
        }
        depths.put(blueprint, 1);
        reading.addLast(blueprint);
        int errors = problems.errorCount();
        Body body = new BodyReader(blueprint, this, problems).read();
        blueprint.complete(
                body,
                problems.errorCount() == errors
                        && body.children().stream()
                                .allMatch(child -> !(child.identity().kind().orElse(null) instanceof Blueprint inner)
                                        || inner.isSound()));
        reading.removeLast();
    }
}
