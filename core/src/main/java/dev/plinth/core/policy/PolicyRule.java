package dev.plinth.core.policy;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.expression.FormulaWords;
import dev.plinth.core.expression.TypedFormula;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.PolicySpec;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One rule of a policy, checked. */
public final class PolicyRule {
    /** CEL, with the place where the policy has it. */
    record Condition(Node.Scalar text, TypedFormula formula) {}

    /**
     * The rule for one kind, or for any.
     *
     * @param each the steps to its list or map
     * @param field from the top of the manifest, or from the item
     */
    record Variant(
            Optional<Kind> kind,
            Optional<Condition> when,
            Condition expression,
            List<String> each,
            Optional<String> field) {}

    private final String policy;
    private final List<String> environments;
    private final PolicySpec.Rule declared;
    private final Node written;
    private final List<Variant> variants;
    private final List<Pattern> resources;

    PolicyRule(
            String policy, List<String> environments, PolicySpec.Rule declared, Node written, List<Variant> variants) {
        this.policy = policy;
        this.environments = environments;
        this.declared = declared;
        this.written = written;
        this.variants = variants;
        this.resources = declared.getResourcesList().stream()
                .map(glob -> Pattern.compile(
                        Stream.of(glob.split("\\*", -1)).map(Pattern::quote).collect(joining(".*"))))
                .toList();
    }

    static Subject.Sort sortOf(PolicySpec.Rule declared) {
        if (declared.getChangesCount() > 0) {
            return Subject.Sort.CHANGE;
        }
        return declared.getResourcesCount() > 0 ? Subject.Sort.RESOURCE : Subject.Sort.MANIFEST;
    }

    /** {@code POLICY.RULE}, as an exemption names it. */
    public String name() {
        return policy + "." + declared.getId();
    }

    public String code() {
        return Code.POLICY + "." + name();
    }

    public Subject.Sort sort() {
        return sortOf(declared);
    }

    public PolicySpec.Rule declared() {
        return declared;
    }

    /** Its nodes in the policy's document. */
    public Node written() {
        return written;
    }

    /** Empty if it holds in all. */
    public List<String> environments() {
        return environments;
    }

    /** A Pulumi stack named prod is production, also where no environment has that name and its manifest is so in the default one. */
    public PolicyRule inStack(String stack) {
        return environments.contains(stack)
                ? new PolicyRule(
                        policy,
                        Stream.concat(environments.stream(), Stream.of(Manifest.DEFAULT_ENV))
                                .toList(),
                        declared,
                        written,
                        variants)
                : this;
    }

    public boolean holdsIn(String env) {
        return environments.isEmpty() || environments.contains(env);
    }

    /** Whether it may be about this manifest, or about one of its resources or changes. */
    public boolean concerns(Subject.Holder holder) {
        return variantFor(holder).isPresent();
    }

    public boolean isExempt(Subject.Holder holder) {
        return declared.getExemptable()
                && Stream.of(name(), code())
                        .anyMatch(key ->
                                !holder.exemptions().getOrDefault(key, "").isBlank());
    }

    /** Whether it may be about a resource of this type. */
    public boolean takes(String type) {
        return resources.isEmpty()
                || resources.stream().anyMatch(pattern -> pattern.matcher(type).matches());
    }

    public boolean readsOtherManifests() {
        return conditions().anyMatch(condition -> condition.formula().names().containsValue(RuleNames.MANIFESTS));
    }

    /** {@code keysAt} gives the keys of the object at a path of the inputs, where those are known. */
    public void checkInputs(Function<List<String>, Optional<Set<String>>> keysAt, Diagnostics problems) {
        conditions().forEach(condition -> {
            for (List<FormulaWords.Word> path : condition.formula().words().keysUnder("inputs")) {
                FormulaWords.Word key = path.get(path.size() - 1);
                keysAt.apply(path.stream()
                                .limit(path.size() - 1L)
                                .map(FormulaWords.Word::text)
                                .toList())
                        .filter(keys -> !keys.contains(key.text()))
                        .ifPresent(keys -> problems.error(
                                Code.EXPRESSION,
                                key.spanIn(condition.text()),
                                "",
                                "no resource of the rule " + name() + " has the input " + Excerpt.quote(key.text())
                                        + " here",
                                Suggestions.hint(key.text(), keys, "There are") + " If it is right, write [?'"
                                        + key.text() + "']."));
            }
        });
    }

    /** The resource types that it lists or compares with, by where each is written. */
    public Map<Span, String> typesNamed() {
        Map<Span, String> types = new LinkedHashMap<>();
        for (int i = 0; i < declared.getResourcesCount(); i++) {
            types.put(FieldPath.ROOT.key("resources").item(i).locate(written).span(), declared.getResources(i));
        }
        conditions()
                .forEach(condition -> Stream.of("resource", "change")
                        .flatMap(name -> condition.formula().words().comparedWith(name, "type").stream())
                        .forEach(type -> types.put(type.spanIn(condition.text()), type.text())));
        return types;
    }

    private Stream<Condition> conditions() {
        return variants.stream()
                .flatMap(variant -> Stream.concat(variant.when().stream(), Stream.of(variant.expression())));
    }

    /** Nothing if it is not about the subject. */
    Optional<Variant> variantFor(Subject subject) {
        return subject.sort() == sort()
                        && takes(subject.type())
                        && (subject.sort() != Subject.Sort.CHANGE
                                || declared.getChangesList().contains("*")
                                || declared.getChangesList().contains(subject.action()))
                ? variantFor(subject.holder())
                : Optional.empty();
    }

    /** "All kinds" leaves out instances, or it would say everything twice. */
    private Optional<Variant> variantFor(Subject.Holder holder) {
        Kind actual = holder.manifest().map(Manifest::kind).orElse(null);
        for (Variant variant : holdsIn(holder.env()) ? variants : List.<Variant>of()) {
            Kind kind = variant.kind().orElse(null);
            if (kind == null
                    ? !(actual instanceof Blueprint)
                    : actual == null ? kind.name().equals(holder.kind()) : kind.equals(actual)) {
                return Optional.of(variant);
            }
        }
        return Optional.empty();
    }

    Span span() {
        return FieldPath.ROOT.key("id").locate(written).span();
    }
}
