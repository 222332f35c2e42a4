package dev.plinth.core.policy;

import static java.util.stream.Collectors.toSet;

import com.google.common.base.Suppliers;
import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.LazyData;
import dev.plinth.core.kind.Kinds;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;

/** The rules of one project, with all that they read beside their subject. */
public final class Policies {
    public static final Policies NONE =
            new Policies(List.of(), true, new Kinds(List.of()), env -> Map.of(), Optional::empty);

    private final List<PolicyRule> rules;
    private final boolean hasEveryRule;
    private final Kinds kinds;
    private final Function<String, Map<String, Object>> constants;
    private final Supplier<Optional<List<KnownManifest>>> project;
    private final Supplier<Set<String>> kindNames;
    private final Map<List<String>, Object> others = new ConcurrentHashMap<>();

    /**
     * @param hasEveryRule false if one was left out for its errors
     * @param constants gives {@code env}, {@code project} and {@code vars} for an environment
     * @param project gives all the project's manifests, or nothing where some cannot be read. It is asked once, if a rule reads them
     */
    public Policies(
            List<PolicyRule> rules,
            boolean hasEveryRule,
            Kinds kinds,
            Function<String, Map<String, Object>> constants,
            Supplier<Optional<List<KnownManifest>>> project) {
        this.rules = rules;
        this.hasEveryRule = hasEveryRule;
        this.kinds = kinds;
        this.kindNames = Suppliers.memoize(
                () -> kinds.all().stream().map(kinds::nameInExpressions).collect(toSet()));
        this.constants = constants;
        this.project = Suppliers.memoize(project::get);
    }

    public List<PolicyRule> rules() {
        return rules;
    }

    /** The same rules among other manifests, which are of these kinds. */
    public Policies among(Kinds known, Supplier<Optional<List<KnownManifest>>> manifests) {
        return new Policies(rules, hasEveryRule, known, constants, manifests);
    }

    /** Those of one sort that may be about this manifest, and that it is not exempt from. */
    public List<PolicyRule> rulesFor(Subject.Sort sort, Subject.Holder holder) {
        return rules.stream()
                .filter(rule -> rule.sort() == sort && rule.concerns(holder) && !rule.isExempt(holder))
                .toList();
    }

    /** All that can be decided as a project is loaded. An instance has no stack, so no later stage asks about it. */
    public void checkOffline(List<KnownManifest> manifests, Diagnostics problems) {
        boolean whole = !problems.hasErrors();
        // Loading the other manifests is parallel work itself, which must not start while threads wait for it.
        if (rules.stream().anyMatch(PolicyRule::readsOtherManifests)) {
            var unused = project.get();
        }
        manifests.parallelStream().forEach(known -> {
            Exemptions.check(known.manifest(), rules, hasEveryRule, problems);
            if (!rules.isEmpty()) {
                var unused = check(
                        Subject.ofManifest(known),
                        whole && known.manifest().kind() instanceof Blueprint ? Stage.LAST : Stage.EARLY,
                        problems);
            }
        });
    }

    /** Asks each rule, and gives the worst verdict. The diagnostics say whether that stops the run. */
    public Verdict check(Subject subject, Stage stage, Diagnostics problems) {
        Verdict worst = Verdict.SKIP;
        for (PolicyRule rule : rules) {
            worst = worst.orWorse(check(rule, subject, stage, problems));
        }
        return worst;
    }

    public Verdict check(PolicyRule rule, Subject subject, Stage stage, Diagnostics problems) {
        Subject.Holder holder = subject.holder();
        Verdict verdict = rule.variantFor(subject)
                .map(variant ->
                        new RuleRun(rule, variant, subject, name -> valueOf(name, subject), stage, problems).run())
                .orElse(Verdict.SKIP);
        // That of a manifest has been shown as it was loaded.
        if (verdict == Verdict.EXEMPT && holder.manifest().isEmpty()) {
            String reason = holder.exemptions()
                    .getOrDefault(rule.name(), holder.exemptions().getOrDefault(rule.code(), ""));
            problems.add(Exemptions.note(holder.kind() + "/" + holder.name(), rule, reason, holder.place(), ""));
        }
        return verdict;
    }

    private Optional<Object> valueOf(String name, Subject subject) {
        String env = subject.holder().env();
        if (name.equals(RuleNames.MANIFESTS) && project.get().isEmpty()) {
            throw new LazyData.NotKnown();
        }
        return name.equals(RuleNames.MANIFESTS)
                ? Optional.of(new LazyData.Fields(env, kindNames.get(), kind -> manifestsOf(kind, env)))
                : Optional.ofNullable(subject.values().get(name))
                        .or(() -> Optional.ofNullable(constants.apply(env).get(name)));
    }

    private Object manifestsOf(String kindName, String env) {
        List<KnownManifest> all = project.get().orElseThrow();
        return others.computeIfAbsent(List.of(env, kindName), any -> {
            String kind = kinds.find(kindName).orElseThrow().qualifiedName();
            List<Map<String, Object>> found = all.stream()
                    .filter(other -> other.manifest().env().equals(env)
                            && other.manifest().kind().qualifiedName().equals(kind))
                    .map(other -> new ManifestValues(other).all())
                    .toList();
            return new LazyData.Items(found, found.size(), found::get);
        });
    }
}
