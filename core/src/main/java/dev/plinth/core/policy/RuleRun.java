package dev.plinth.core.policy;

import dev.cel.runtime.CelVariableResolver;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.expression.Cost;
import dev.plinth.core.expression.LazyData;
import dev.plinth.core.expression.Mistake;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Data;
import dev.plinth.v1.PolicySpec;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One rule, asked about one subject. {@code names} has all that it may read. */
record RuleRun(
        PolicyRule rule,
        PolicyRule.Variant variant,
        Subject subject,
        Function<String, Optional<Object>> names,
        Stage stage,
        Diagnostics problems) {
    Verdict run() {
        if (rule.isExempt(subject.holder())) {
            return Verdict.EXEMPT;
        }
        if (variant.each().isEmpty()) {
            return judge(names::apply, Optional.empty());
        }
        Object all;
        try {
            all = Data.at(subject.values(), variant.each().toArray());
        } catch (LazyData.NotKnown waits) {
            return undecided(Optional.of(listPath()));
        }
        Verdict worst = Verdict.SKIP;
        for (int i = 0; i < Data.listAt(all).size(); i++) {
            worst = worst.orWorse(judgeItem(all, i, listPath().item(i)));
        }
        for (Object key : all instanceof Map<?, ?> map ? map.keySet() : Set.of()) {
            worst = worst.orWorse(judgeItem(all, key, listPath().key(key.toString())));
        }
        return worst;
    }

    private FieldPath listPath() {
        return FieldPath.parse(String.join(".", variant.each()));
    }

    private Verdict judgeItem(@Nullable Object all, Object key, FieldPath path) {
        return judge(
                name -> switch (name) {
                    case RuleNames.ITEM -> Optional.ofNullable(Data.at(all, key));
                    case RuleNames.KEY -> Optional.of(key);
                    default -> names.apply(name);
                },
                Optional.of(path));
    }

    private Verdict judge(CelVariableResolver values, Optional<FieldPath> item) {
        Cost cost = new Cost();
        PolicyRule.Condition asked = variant.when().orElse(variant.expression());
        try {
            Optional<Boolean> applies = variant.when().isEmpty()
                    ? Optional.of(true)
                    : asked.formula().holds(values, cost, subject.secret());
            if (!applies.orElse(false)) {
                return applies.isEmpty() ? undecided(item) : Verdict.SKIP;
            }
            asked = variant.expression();
            Optional<Boolean> holds = asked.formula().holds(values, cost, subject.secret());
            if (holds.isEmpty()) {
                return undecided(item);
            }
            if (!holds.get()) {
                report(
                        severity(),
                        item,
                        rule.declared().getMessage().strip(),
                        (rule.declared().getHint() + " " + whereabouts()).strip());
            }
            return holds.get() ? Verdict.PASS : Verdict.FAIL;
        } catch (Mistake e) {
            Diagnostic cause = e.in(asked.text(), FieldPath.ROOT);
            report(Severity.ERROR, item, "the rule fails at " + cause.span() + ": " + cause.message(), cause.hint());
            return Verdict.ERROR;
        }
    }

    private Verdict undecided(Optional<FieldPath> item) {
        String demand = Excerpt.quote(rule.declared().getMessage());
        if (stage == Stage.EARLY) {
            report(
                    Severity.NOTE,
                    item,
                    "the rule " + demand + " needs a value that is not known yet",
                    "It is decided before this is deployed.");
        } else {
            report(
                    severity(),
                    item,
                    "the rule " + demand + " cannot be decided, and so does not pass",
                    "It needs a secret, or a value that this run cannot know: one that waits in an instance or in another manifest, or that only `plinth up` has. "
                            + whereabouts());
        }
        return Verdict.UNDECIDED;
    }

    private Severity severity() {
        return rule.declared().getSeverity() == PolicySpec.Severity.warning ? Severity.WARNING : Severity.ERROR;
    }

    private String whereabouts() {
        return "The rule is at " + rule.span() + "."
                + (rule.declared().getExemptable()
                        ? " To claim an exemption, add to the metadata: exemptions: {" + rule.name() + ": REASON}."
                                + (subject.holder().manifest().isEmpty()
                                        ? " A manifest that is gone needs it in its last deployment, or in its instance."
                                        : "")
                        : "");
    }

    private void report(Severity severity, Optional<FieldPath> item, String message, String hint) {
        Optional<FieldPath> path = variant.field()
                .map(field -> FieldPath.parse(
                        item.isPresent() && FieldPath.isWithin(field, RuleNames.ITEM)
                                ? item.get() + field.substring(RuleNames.ITEM.length())
                                : field))
                .or(() -> item);
        problems.add(new Diagnostic(
                severity,
                rule.code(),
                path.flatMap(field -> subject.holder().manifest().map(manifest -> manifest.spanOf(field)))
                        .orElse(subject.holder().place()),
                path.map(FieldPath::toString).orElse(""),
                subject + ": " + message,
                hint));
    }
}
