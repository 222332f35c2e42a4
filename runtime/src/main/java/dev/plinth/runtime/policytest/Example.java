package dev.plinth.runtime.policytest;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.policy.PolicyRule;
import dev.plinth.core.policy.Subject;
import dev.plinth.core.policy.Verdict;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.PolicySpec;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** One entry of a rule's {@code tests}. */
public record Example(PolicyRule rule, int index) {
    static List<Example> of(PolicyRule rule) {
        return IntStream.range(0, rule.declared().getTestsCount())
                .mapToObj(index -> new Example(rule, index))
                .toList();
    }

    /** Its manifests are empty here; {@link #written} has them. */
    public PolicySpec.Example declared() {
        return rule.declared().getTests(index);
    }

    public Verdict expected() {
        return Verdict.valueOf(declared().getExpect().toUpperCase(Locale.ROOT));
    }

    public Span span() {
        return path().locate(rule.written()).span();
    }

    Node written() {
        return requireNonNull(path().locate(rule.written()).value());
    }

    /** Of one of its keys, or its own start where it lacks that. */
    FieldPath.Place locate(String key) {
        return FieldPath.ROOT.key(key).locate(written());
    }

    String pathOf(String key) {
        return path().key(key).toString();
    }

    String env() {
        return declared().getEnv().isEmpty()
                ? rule.environments().stream().findFirst().orElse(Manifest.DEFAULT_ENV)
                : declared().getEnv();
    }

    /** Whether its resources are those that its manifest's module makes. */
    boolean isPlanned() {
        return rule.sort() == Subject.Sort.RESOURCE && !declared().hasResource();
    }

    /** Whether its manifest only says whose resource or change it is. */
    boolean statesItsSubject() {
        return declared().hasResource() || declared().hasChange();
    }

    /** Reports what it lacks, and what its rule would never look at. */
    void checkFit(Diagnostics problems) {
        Subject.Sort sort = rule.sort();
        String about = "this rule is about " + sort.name().toLowerCase(Locale.ROOT) + "s";
        String needs = switch (sort) {
            case MANIFEST -> "Give the example a manifest.";
            case RESOURCE -> "Give the example a resource, or a whole manifest to plan.";
            case CHANGE -> "Give the example a change, like {action: delete, type: TYPE}.";
        };
        if (declared().hasResource() && sort != Subject.Sort.RESOURCE) {
            refuse("resource", Code.CONFLICTING_FIELDS, about + ", and never sees a resource", "Remove it.", problems);
        } else if (declared().hasChange() && sort != Subject.Sort.CHANGE) {
            refuse("change", Code.CONFLICTING_FIELDS, about + ", and never sees a change", "Remove it.", problems);
        } else if (!statesItsSubject()
                && (sort == Subject.Sort.CHANGE || !declared().hasManifest())) {
            problems.error(Code.MISSING_FIELD, span(), path().toString(), about + ", and " + this + " has none", needs);
        }
        if (!declared().getAt().isEmpty() && expected() != Verdict.FAIL) {
            refuse(
                    "at",
                    Code.CONFLICTING_FIELDS,
                    "at goes with expect: fail",
                    "Only a violation points at a field.",
                    problems);
        }
    }

    private void refuse(String key, Code code, String message, String hint, Diagnostics problems) {
        problems.error(code, locate(key).key(), pathOf(key), message, hint);
    }

    private FieldPath path() {
        return FieldPath.ROOT.key("tests").item(index);
    }

    @Override
    public String toString() {
        return declared().getName().isEmpty()
                ? "example " + (index + 1)
                : "the example " + Excerpt.quote(declared().getName());
    }
}
