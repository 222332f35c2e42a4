package dev.plinth.core.policy;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Iterables;
import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.expression.FormulaWords;
import dev.plinth.core.expression.Mistake;
import dev.plinth.core.expression.TypedFormula;
import dev.plinth.core.expression.Vocabulary;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Definition;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.UnknownEnvironment;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.PolicyDocument;
import dev.plinth.v1.PolicySpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads a project's policies, and checks each rule whether or not anything matches it. */
public final class PolicyReader {
    private static final FieldPath RULES = Manifest.SPEC.key("rules");
    private static final Pattern READ_APART =
            Pattern.compile("spec\\.rules\\[[0-9]+]\\.tests\\[[0-9]+]\\.(manifest|others\\[[0-9]+])");
    private static final String ALL = "*";

    private final Kinds kinds;
    private final boolean knowsEveryKind;
    private final List<String> environments;
    private final RuleNames names;
    private final Diagnostics problems;

    /** Unless {@code knowsEveryKind}, as in a module's program, other kinds are passed over. {@code environments} are those that exist. */
    public PolicyReader(Kinds kinds, boolean knowsEveryKind, List<String> environments, Diagnostics problems) {
        this.kinds = kinds;
        this.knowsEveryKind = knowsEveryKind;
        this.environments = environments;
        this.names = new RuleNames(kinds, knowsEveryKind);
        this.problems = problems;
    }

    /** Those that have no error. */
    public List<PolicyRule> read(List<Definition> definitions) {
        Map<String, Definition> byName = new HashMap<>();
        List<PolicyRule> rules = new ArrayList<>();
        for (Definition definition : definitions) {
            PolicyDocument policy = definition
                    .bind(PolicyDocument.getDefaultInstance(), READ_APART.asMatchPredicate(), problems)
                    .orElse(null);
            if (policy == null) {
                continue;
            }
            Definition first = byName.putIfAbsent(policy.getMetadata().getName(), definition);
            if (first != null) {
                problems.add(definition.repeats(first, Manifest.NAME, "the policy"));
                continue;
            }
            checkEnvironments(definition, policy.getSpec().getEnvironmentsList());
            for (int i = 0; i < policy.getSpec().getRulesCount(); i++) {
                readRule(definition, policy, i).ifPresent(rules::add);
            }
        }
        return rules;
    }

    /** A slip would switch the policy off. */
    private void checkEnvironments(Definition definition, List<String> listed) {
        FieldPath list = Manifest.SPEC.key("environments");
        if (listed.isEmpty() && definition.locate(list).value() != null) {
            problems.error(
                    Code.WRONG_ENVIRONMENT,
                    definition.locate(list).key(),
                    list.toString(),
                    "this list is empty",
                    "Name environments, or remove it for all.");
        }
        for (int i = 0; i < listed.size(); i++) {
            checkEnvironment(definition, definition.locate(list.item(i)).span(), list.item(i), listed.get(i), listed);
        }
    }

    /** A shared policy may well name what only other projects have. */
    private void checkEnvironment(Definition definition, Span span, FieldPath path, String name, List<String> listed) {
        UnknownEnvironment.at(span, path, name, listed, environments)
                .filter(unknown -> unknown.isError() || (!definition.shared() && !environments.isEmpty()))
                .map(unknown -> definition.shared() ? unknown.asWarning() : unknown)
                .ifPresent(problems::add);
    }

    private Optional<PolicyRule> readRule(Definition definition, PolicyDocument policy, int index) {
        FieldPath path = RULES.item(index);
        PolicySpec.Rule rule = policy.getSpec().getRules(index);
        int errors = problems.errorCount();
        List<Optional<Kind>> subjects = new ArrayList<>();
        for (int i = 0; i < rule.getKindsCount(); i++) {
            if (!rule.getKinds(i).equals(ALL)) {
                kindAt(definition, path.key("kinds").item(i), rule).ifPresent(kind -> subjects.add(Optional.of(kind)));
            }
        }
        boolean forAny = rule.getKindsCount() == 0 || rule.getKindsList().contains(ALL);
        List<PolicyRule.Variant> variants = new ArrayList<>();
        // With no kind that is known, it is still checked as far as it can be.
        for (Optional<Kind> kind :
                forAny || subjects.isEmpty() ? Iterables.concat(subjects, List.of(Optional.<Kind>empty())) : subjects) {
            readVariant(definition, path, rule, kind)
                    .filter(any -> forAny || kind.isPresent())
                    .ifPresent(variants::add);
        }
        return problems.errorCount() > errors
                ? Optional.empty()
                : Optional.of(new PolicyRule(
                        policy.getMetadata().getName(),
                        policy.getSpec().getEnvironmentsList(),
                        rule,
                        requireNonNull(definition.locate(path).value()),
                        variants));
    }

    private Optional<Kind> kindAt(Definition definition, FieldPath path, PolicySpec.Rule rule) {
        Node.Scalar written = definition.textAt(path);
        Optional<Kind> kind = kinds.find(written.text());
        if (written.text().contains(ALL)) {
            problems.error(
                    Code.POLICY,
                    written.span(),
                    path.toString(),
                    "kinds takes no pattern",
                    "List them; or list \"*\", and write when: kind.startsWith('...').");
        } else if (kind.isEmpty() && knowsEveryKind) {
            problems.add(kinds.unknown(written.text(), written.span(), path.toString()));
        } else if (kind.orElse(null) instanceof Blueprint && PolicyRule.sortOf(rule) != Subject.Sort.MANIFEST) {
            problems.error(
                    Code.POLICY,
                    written.span(),
                    path.toString(),
                    "an instance of a blueprint has no resources of its own",
                    "List the kinds of its children.");
        }
        return kind;
    }

    private Optional<PolicyRule.Variant> readVariant(
            Definition definition, FieldPath path, PolicySpec.Rule rule, Optional<Kind> kind) {
        Vocabulary vocabulary = names.of(PolicyRule.sortOf(rule), kind);
        String part = "each";
        try {
            Optional<Property> list = Optional.empty();
            if (!rule.getEach().isEmpty()) {
                list = RuleFields.listAt(rule.getEach(), kind);
                vocabulary = names.withItem(vocabulary, list);
            }
            part = "field";
            if (!rule.getField().isEmpty()) {
                RuleFields.check(rule.getField(), rule.getEach(), kind);
            }
            part = "when";
            Optional<PolicyRule.Condition> when =
                    rule.hasWhen() ? Optional.of(condition(definition, path.key(part), vocabulary)) : Optional.empty();
            part = "expression";
            PolicyRule.Condition expression = condition(definition, path.key(part), vocabulary);
            return Optional.of(new PolicyRule.Variant(
                    kind,
                    when,
                    expression,
                    rule.getEach().isEmpty()
                            ? List.of()
                            : List.of(rule.getEach().split("\\.", -1)),
                    Optional.of(rule.getField()).filter(field -> !field.isEmpty())));
        } catch (Mistake e) {
            Diagnostic found = e.in(definition.textAt(path.key(part)), path.key(part));
            problems.add(kind.filter(any -> rule.getKindsCount() > 1)
                    .map(one -> found.in(one.name()))
                    .orElse(found));
            return Optional.empty();
        }
    }

    /** A slip in a text that it compares would switch the rule off. */
    private PolicyRule.Condition condition(Definition definition, FieldPath path, Vocabulary vocabulary)
            throws Mistake {
        Node.Scalar text = definition.textAt(path);
        TypedFormula formula = TypedFormula.condition(text.text(), vocabulary);
        FormulaWords words = formula.words();

        for (FormulaWords.Word kind : knowsEveryKind ? words.comparedWith("kind") : List.<FormulaWords.Word>of()) {
            if (kinds.all().stream().noneMatch(known -> known.name().equals(kind.text()))) {
                throw kind.mistake("unknown kind " + Excerpt.quote(kind.text()), kinds.hint(kind.text()));
            }
        }
        List<FormulaWords.Word> named = words.comparedWith("env");
        List<String> listed = named.stream().map(FormulaWords.Word::text).toList();
        for (FormulaWords.Word env : named) {
            checkEnvironment(definition, env.spanIn(text), path, env.text(), listed);
        }
        return new PolicyRule.Condition(text, formula);
    }
}
