package dev.plinth.core.project;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.bind.Deprecations;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.DeferredValue;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.reference.FieldFacts;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.schema.ValueType;
import dev.plinth.v1.FieldOptions;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Finds the manifest at the other end of each link, and checks the kind, the output and its type. */
final class LinkFinder {
    /** Each suggestion looks at every name, so many would make a large project take quadratic time. */
    private static final int MOST_SUGGESTIONS = 100;

    private final List<Manifest> manifests;
    private final Kinds kinds;
    private final Diagnostics problems;
    private final Map<String, List<Manifest>> byEnvAndName = new HashMap<>();

    private final Map<String, Manifest> byFoldedId = new HashMap<>();
    private final Predicate<String> mayBeRefused;
    private int suggestions;

    LinkFinder(List<Manifest> manifests, Kinds kinds, Predicate<String> mayBeRefused, Diagnostics problems) {
        this.manifests = manifests;
        this.kinds = kinds;
        this.problems = problems;
        this.mayBeRefused = mayBeRefused;
        manifests.forEach(this::index);
    }

    private void index(Manifest manifest) {
        refuseCaseTwin(manifest);
        List<Manifest> namesakes =
                byEnvAndName.computeIfAbsent(manifest.env() + "/" + manifest.name(), any -> new ArrayList<>(1));
        Optional<Manifest> first = namesakes.stream()
                .filter(other -> other.kind().name().equals(manifest.kind().name()))
                .findFirst();
        if (first.isEmpty()) {
            namesakes.add(manifest);
            return;
        }
        problems.error(
                Code.DUPLICATE_MANIFEST,
                manifest.spanOf(Manifest.NAME),
                Manifest.NAME.toString(),
                manifest.id() + " is defined twice: here and at " + first.get().spanOf(Manifest.NAME),
                "Rename or remove one; both would deploy to the same stack.");
    }

    private void refuseCaseTwin(Manifest manifest) {
        Manifest twin = byFoldedId.putIfAbsent(
                manifest.env() + "/" + manifest.kind().name() + "/"
                        + manifest.name().toLowerCase(Locale.ROOT),
                manifest);
        if (twin != null && !twin.name().equals(manifest.name())) {
            problems.error(
                    Code.DUPLICATE_MANIFEST,
                    manifest.spanOf(Manifest.NAME),
                    Manifest.NAME.toString(),
                    manifest.id() + " differs only in case from " + twin.id() + ", at " + twin.spanOf(Manifest.NAME),
                    "Rename one: some file systems and services cannot tell the two apart.");
        }
    }

    Map<Link, Manifest> targetsOf(Manifest owner) {
        Map<Link, Manifest> targets = new LinkedHashMap<>();
        owner.links().forEach(link -> find(link, owner).ifPresent(target -> targets.put(link, target)));
        return targets;
    }

    private Optional<Manifest> find(Link link, Manifest owner) {
        String kindName = link.target().getKind();
        List<Manifest> sameName =
                byEnvAndName.getOrDefault(link.env(owner) + "/" + link.target().getName(), List.of());
        Optional<Kind> meant = kindName.isEmpty() ? Optional.empty() : new LinkKinds(kinds).meantBy(link, owner);
        Optional<Kind> kind = sameName.stream()
                .map(Manifest::kind)
                .filter(other -> !kindName.isEmpty() && kinds.named(kindName).contains(other))
                .min(Comparator.comparing(other -> !meant.equals(Optional.of(other))))
                .or(() -> meant);
        if (meant.isPresent() && !kind.equals(meant) && !LinkKinds.takesNamesake(link, owner)) {
            refuseNamesake(link, owner, meant.get(), kind.orElseThrow());
            return Optional.empty();
        }
        if (!kindName.isEmpty() && kind.isEmpty()) {
            // A selector may name what only another tool deploys.
            if (link.type() != Link.Type.SELECTOR) {
                report(link, owner, "kind", kinds.complaint(kindName), hintForKind(link, owner));
            }
            return Optional.empty();
        }
        if (link.type() == Link.Type.VALUE && !link.isInExpression()) {
            kind.ifPresent(known -> checkFieldPath(link, owner, known));
        } else if (link.type() == Link.Type.VALUE) {
            // An expression's outputs have been checked with its types.
            kind.ifPresent(known -> link.fieldsIn(known).stream()
                    .flatMap(Optional::stream)
                    .forEach(read -> warnIfDeprecated(read, read.field().getName(), known, link, owner)));
        }
        Predicate<Manifest> suits = other -> kind.map(other.kind()::equals).orElse(true)
                && (link.type() != Link.Type.SELECTOR
                        || Shape.of(other.kind().outputs())
                                .find(link.target().getFieldPath())
                                .isPresent());
        List<Manifest> matches = sameName.stream().filter(suits).toList();
        if (matches.size() > 1) {
            // A bare name that is also the owner's own means the other.
            matches = matches.stream().filter(other -> !other.equals(owner)).toList();
        }
        if (matches.size() > 1) {
            problems.add(link.error(
                    owner,
                    "several manifests are named " + link.describe(),
                    "Name the kind too: " + matches.stream().map(Manifest::id).collect(joining(" or ")) + "."));
        } else if (matches.isEmpty() && !mayBeRefused.test(link.target().getName())) {
            warnOutside(link, owner, suits);
        }
        return matches.stream().findFirst();
    }

    /** A field with no default target mostly takes what no kind gives. */
    private String hintForKind(Link link, Manifest owner) {
        String known = kinds.hint(link.target().getKind());
        return link.takenBy(owner)
                .filter(field -> known.startsWith("The kinds are")
                        && field.holds(Types::isReference)
                        && field.options().hasExample()
                        && !field.options().hasRefersTo()
                        && !field.options().hasRefersBy())
                .map(field -> "Write the value as text, as in " + field.name() + ": "
                        + field.options().getExample() + ". `plinth kinds` lists the kinds that can be referred to.")
                .orElse(known);
    }

    private void refuseNamesake(Link link, Manifest owner, Kind meant, Kind found) {
        problems.add(link.error(
                owner,
                "this reads " + Names.withArticle(meant.qualifiedName()) + ", but "
                        + Excerpt.quote(link.target().getName()) + " is " + Names.withArticle(found.qualifiedName()),
                link.isInExpression()
                        ? "If that is meant, write " + KindNames.inExpressions(found) + " for the kind."
                        : "If that is meant, add 'kind: " + found.qualifiedName() + "' and a fieldPath."));
    }

    private void warnOutside(Link link, Manifest owner, Predicate<Manifest> suits) {
        Optional<Manifest> near = suggestions++ >= MOST_SUGGESTIONS
                ? Optional.empty()
                : Suggestions.nearest(
                                link.target().getName(),
                                manifests.stream()
                                        .filter(suits)
                                        .map(Manifest::name)
                                        .toList())
                        .flatMap(name -> manifests.stream()
                                .filter(suits)
                                .filter(other -> other.name().equals(name))
                                .findFirst());
        String suggestion = near.map(other -> "Did you mean '" + other.name() + "'"
                        + (other.env().equals(owner.env()) ? "" : " in environment '" + other.env() + "'") + "? ")
                .orElse("");
        problems.warning(
                Code.OUTSIDE_REFERENCE,
                link.span(owner),
                link.path(),
                link.describe() + " is not among these manifests",
                suggestion + "A deployment looks for it among the deployed stacks"
                        + (link.type() == Link.Type.SELECTOR ? ", then in the provider's own settings," : "")
                        + " and fails without it.");
    }

    private void warnIfDeprecated(Property read, String name, Kind kind, Link link, Manifest owner) {
        if (read.isDeprecated()) {
            problems.add(Deprecations.ofField(read, name + " of " + kind.name(), link.span(owner), link.path()));
        }
    }

    private void checkFieldPath(Link link, Manifest owner, Kind kind) {
        List<Object> steps = link.steps();
        String section = steps.get(0).toString();
        Shape shape = link.sectionIn(kind);
        Property property = null;
        boolean collection = false;
        boolean secret = false;
        for (Object step : steps.subList(1, steps.size())) {
            if (property != null && collection && property.isList() == (step instanceof Integer)) {
                collection = false;
                continue;
            }
            Optional<Shape> holder =
                    property == null ? Optional.of(shape) : collection ? Optional.empty() : property.object();
            property = holder.flatMap(fields -> fields.find(step.toString())).orElse(null);
            if (property == null) {
                List<String> names = holder.stream()
                        .flatMap(fields -> fields.properties().stream())
                        .map(field -> field.field().getName())
                        .toList();
                String what = section.equals("outputs") ? " has no output " : " has no field ";
                report(
                        link,
                        owner,
                        "fieldPath",
                        kind.name() + what + Excerpt.quote(step.toString()),
                        Suggestions.hint(step.toString(), names, "It has"));
                return;
            }
            collection = property.field().isRepeated();
            secret |= property.options().getSecret();
            warnIfDeprecated(property, step.toString(), kind, link, owner);
        }
        if (property != null) {
            // A manifest's data has a reference or a secret as an object.
            ValueType one =
                    property.holdsScalars() ? ValueType.ofElement(property) : new ValueType(ValueType.Sort.FIELDS);
            checkType(
                    link,
                    owner,
                    kind,
                    property,
                    collection ? new ValueType(ValueType.of(property).sort(), one.sort()) : one,
                    secret);
        }
    }

    private void checkType(Link link, Manifest owner, Kind kind, Property source, ValueType type, boolean secret) {
        Optional<DeferredValue> plain = owner.computed().of(link);
        if (plain.isPresent()) {
            plain.get().refusalOf(type, Optional.of(link).filter(any -> secret)).ifPresent(problems::add);
        } else if (secret && link.isInField(owner, FieldOptions::getPublished)) {
            problems.error(
                    Code.SECRET_IN_PLAIN_FIELD,
                    link.span(owner),
                    link.path(),
                    "anyone can read this field, and " + source.field().getName() + " of " + kind.name()
                            + " is a secret",
                    "Refer to another output.");
        } else if (!type.fits(ValueType.TEXT)) {
            String message = link.target().getFieldPath() + " of " + kind.name() + " is of type "
                    + FieldFacts.type(source) + ", but this field takes text";
            report(link, owner, "fieldPath", message, "Name one value, or one item of a list as in NAME[0].");
        }
    }

    private void report(Link link, Manifest owner, String field, String message, String hint) {
        String path = link.type() == Link.Type.VALUE ? link.path() + "." + field : link.path();
        problems.error(Code.REFERENCE, owner.spanOf(FieldPath.parse(path)), path, message, hint);
    }
}
