package dev.plinth.core.policy;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Span;
import java.util.List;

/** Checks the exemptions that a manifest claims, and shows each that holds. */
final class Exemptions {
    private static final FieldPath PATH = Manifest.METADATA.key("exemptions");

    private Exemptions() {}

    /** A child's that come from its instance are at the instance's own lines, so each is shown once. */
    static void check(Manifest manifest, List<PolicyRule> rules, boolean hasEveryRule, Diagnostics problems) {
        manifest.metadata().getExemptionsMap().forEach((name, reason) -> {
            FieldPath path = PATH.key(name);
            Span span = manifest.locate(path).key();
            PolicyRule rule = rules.stream()
                    .filter(each -> each.name().equals(name) || each.code().equals(name))
                    .findFirst()
                    .orElse(null);
            if (rule == null && hasEveryRule) {
                problems.warning(
                        Code.NO_EFFECT,
                        span,
                        path.toString(),
                        "there is no rule " + Excerpt.quote(name) + ", so this exempts from nothing",
                        Suggestions.hint(
                                name, rules.stream().map(PolicyRule::name).toList(), "The rules are"));
            } else if (rule != null && !rule.declared().getExemptable()) {
                problems.error(
                        Code.POLICY,
                        span,
                        path.toString(),
                        "the rule " + rule.name() + " allows no exemption",
                        "It is at " + rule.span() + ".");
            } else if (reason.isBlank()) {
                problems.error(
                        Code.POLICY,
                        span,
                        path.toString(),
                        "an exemption needs a reason",
                        "Say why, for whoever reviews the plan.");
            } else if (rule != null && rule.holdsIn(manifest.env())) {
                boolean inherited = !manifest.metadata().getOwnedBy().isEmpty()
                        && manifest.document().span().source().expansion().isPresent()
                        && span.source().expansion().isEmpty();
                problems.add(note(
                        inherited ? manifest.metadata().getOwnedBy() : manifest.id(),
                        rule,
                        reason,
                        span,
                        path.toString()));
            }
        });
    }

    static Diagnostic note(String id, PolicyRule rule, String reason, Span span, String path) {
        return new Diagnostic(
                Severity.NOTE,
                rule.code(),
                span,
                path,
                id + " is exempt from " + Excerpt.quote(rule.declared().getMessage()) + ": "
                        + reason.strip().replaceAll("\\s+", " "),
                "");
    }
}
