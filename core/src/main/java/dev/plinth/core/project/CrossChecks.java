package dev.plinth.core.project;

import com.google.protobuf.Message;
import dev.cel.common.CelException;
import dev.plinth.core.bind.Rules;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Holding;
import dev.plinth.core.manifest.Link;
import dev.plinth.core.manifest.LinkedCheck;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.rules.ClaimExpressions;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.v1.Claim;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks manifests against each other, by what their kinds own and use, and finds the order that follows from it. */
final class CrossChecks {
    private static final Pattern OTHERS = Pattern.compile("\\bothers\\b");

    private final Function<Manifest, Map<Link, Manifest>> targets;
    private final Map<Manifest, ManifestClaims> claims = new HashMap<>();
    private final Kinds kinds;
    private final KnownValues known;
    private final Ownership owners;
    private final Diagnostics problems;

    CrossChecks(
            List<Manifest> manifests,
            Kinds kinds,
            Function<Manifest, Map<Link, Manifest>> targets,
            Diagnostics problems) {
        this.kinds = kinds;
        this.targets = targets;
        this.problems = problems;
        this.known = new KnownValues(targets);
        List<ManifestClaims> all = manifests.parallelStream()
                .map(manifest -> new ManifestClaims(manifest, known, problems))
                .toList();
        all.forEach(each -> claims.put(each.manifest(), each));
        this.owners = new Ownership(all, problems);
    }

    void checkRules(Manifest manifest) {
        ManifestClaims own = claimsOf(manifest);
        UselessReads reads = new UselessReads(manifest, problems);
        targets.apply(manifest).forEach((link, source) -> reads.check(link, claimsOf(source)));
        for (ManifestClaims.Use use : own.uses()) {
            List<ManifestClaims> others =
                    usedBy(use, manifest).stream().map(this::claimsOf).toList();
            use.stated().claim().getRulesList().forEach(rule -> checkEach(rule, use, own, others));
        }
        LinkedCheck.runWithOwners(manifest, new KnownOwners(manifest, known, owners), problems);
    }

    void warnOfMissingOwners(List<Manifest> manifests) {
        MissingOwners missing = new MissingOwners(owners, problems);
        manifests.forEach(manifest -> missing.check(manifest, claimsOf(manifest).holdings()));
    }

    /** To the owners of what it names as plain text, where it has no link to them yet. */
    Map<Link, Manifest> impliedLinks(Manifest manifest) {
        Map<Link, Manifest> links = new LinkedHashMap<>();
        for (Holding holding : claimsOf(manifest).holdings()) {
            if (!holding.owned() && !holding.claim().getUnordered()) {
                owners.otherThan(manifest, holding)
                        .filter(owner -> !targets.apply(manifest).containsValue(owner) && !links.containsValue(owner))
                        .ifPresent(owner -> links.put(after(owner, holding), owner));
            }
        }
        return links;
    }

    /** Gives each manifest that must take turns its link to the one before it in this order. */
    void takeTurns(List<Manifest> order, BiConsumer<Manifest, Map<Link, Manifest>> addLinks) {
        Map<Ownership.Key, Manifest> last = new HashMap<>();
        for (Manifest manifest : order) {
            for (Holding holding : claimsOf(manifest).holdings()) {
                if (holding.claim().getClash() == Claim.Clash.TAKE_TURNS) {
                    Optional.ofNullable(last.put(owners.keyOf(holding, manifest), manifest))
                            .filter(before -> !before.equals(manifest)
                                    && !targets.apply(manifest).containsValue(before))
                            .ifPresent(before -> addLinks.accept(manifest, Map.of(after(before, holding), before)));
                }
            }
        }
    }

    private List<Manifest> usedBy(ManifestClaims.Use use, Manifest user) {
        Claim claim = use.stated().claim();
        String path = use.path().toString();
        Stream<Manifest> used = Stream.concat(
                claim.getField().isEmpty() ? targets.apply(user).values().stream() : linkedAt(path, user),
                use.named().stream().flatMap(holding -> owners.otherThan(user, holding).stream()));

        List<Manifest> others =
                used.filter(isOf(claim.getKind(), use)).distinct().toList();
        // Of several that it comes after, it is not known which one it uses. Rules about all of them need not know.
        boolean readsAll = claim.getRulesList().stream().allMatch(CrossChecks::readsOthers);
        return claim.getField().isEmpty() && others.size() > 1 && !readsAll ? List.of() : others;
    }

    private static boolean readsOthers(Claim.Rule rule) {
        return OTHERS.matcher(rule.getExpression()).find();
    }

    private Stream<Manifest> linkedAt(String path, Manifest user) {
        return targets.apply(user).entrySet().stream()
                .filter(link -> link.getKey().path().startsWith(path + ".")
                        || link.getKey().path().startsWith(path + "["))
                .map(Map.Entry::getValue);
    }

    private Predicate<Manifest> isOf(String kindName, ManifestClaims.Use use) {
        Optional<Kind> kind = kindName.isEmpty()
                ? Optional.empty()
                : kinds.findFrom(use.stated().holder().getDescriptorForType(), kindName);
        return manifest -> kind.equals(Optional.of(manifest.kind()));
    }

    /** A rule about all of them together is reported once, and waits until all are known. */
    private void checkEach(Claim.Rule rule, ManifestClaims.Use use, ManifestClaims own, List<ManifestClaims> others) {
        boolean readsAll = readsOthers(rule);

        if (readsAll && others.stream().anyMatch(other -> other.waitsFor(Optional.empty(), rule))) {
            return;
        }
        List<Message> specs = others.stream().map(ManifestClaims::spec).toList();
        for (ManifestClaims other : others) {
            if (!check(rule, use, own, other, specs) && readsAll) {
                return;
            }
        }
    }

    /** Says whether nothing was reported. */
    private boolean check(
            Claim.Rule rule, ManifestClaims.Use use, ManifestClaims own, ManifestClaims other, List<Message> others) {
        Manifest manifest = own.manifest();
        Optional<ManifestClaims.Field> field = own.find(rule.getField(), use.stated());
        Optional<ManifestClaims.Field> otherField = other.findInSpec(rule.getOtherField());
        if (own.waitsFor(field, rule) || other.waitsFor(otherField, rule)) {
            return true;
        }
        Map<String, Message> variables = own.variables(use.stated());
        variables.put("other", other.spec());
        try {
            if (rule.getExpression().isEmpty()
                    ? agree(valueOf(field), valueOf(otherField))
                    : ClaimExpressions.holds(rule.getExpression(), variables, others, manifest.name())) {
                return true;
            }
        } catch (CelException e) {
            own.reportBroken(use.stated(), problems);
            return false;
        }
        FieldPath path = field.map(ManifestClaims.Field::path).orElse(use.path());
        FieldPath otherPath = otherField.map(ManifestClaims.Field::path).orElse(Manifest.NAME);
        String[] lines = rule.getMessage().split("\n", 2);
        problems.add(new Diagnostic(
                Rules.isWarning(rule.getId()) ? Severity.WARNING : Severity.ERROR,
                Rules.codeOf(rule.getId()),
                manifest.spanOf(ManifestClaims.placeOf(path, manifest)),
                path.toString(),
                lines[0] + ": " + manifest.id()
                        + field.map(found -> has(found) + ", and ").orElse(" uses ")
                        + other.manifest().id() + " (at "
                        + other.manifest().spanOf(ManifestClaims.placeOf(otherPath, other.manifest())) + ")"
                        + otherField
                                .map(found -> (field.isEmpty() ? ", which" : "") + has(found))
                                .orElse(""),
                lines.length > 1 ? lines[1] : "Change one of the two."));
        return false;
    }

    private ManifestClaims claimsOf(Manifest manifest) {
        return Optional.ofNullable(claims.get(manifest)).orElseThrow();
    }

    /** What is not known yet may agree. */
    private static boolean agree(String one, String other) {
        return one.isEmpty()
                || other.isEmpty()
                || one.equals(other)
                || one.equals(Excerpt.MASK)
                || other.equals(Excerpt.MASK);
    }

    private static String valueOf(Optional<ManifestClaims.Field> field) {
        return field.map(found -> KnownValues.show(found.property(), found.holder()))
                .orElse("");
    }

    private static String has(ManifestClaims.Field field) {
        return " has " + field.property().name() + " " + Excerpt.quote(valueOf(Optional.of(field)));
    }

    private static Link after(Manifest other, Holding cause) {
        return Link.to(
                other,
                cause.claim().getClash() == Claim.Clash.TAKE_TURNS ? Link.Type.TURN : Link.Type.PREFERENCE,
                cause.path());
    }
}
