package dev.plinth.runtime.policytest;

import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.policy.PolicyRule;
import dev.plinth.core.policy.Stage;
import dev.plinth.core.policy.Subject;
import dev.plinth.core.policy.Verdict;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.Planner;
import dev.plinth.v1.PolicySpec;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Asks a rule about one of its examples, and holds the verdict to what that expects. */
record ExampleRun(Example example, Kinds kinds, Diagnostics problems) {
    /** An example is often bad on purpose, so it draws only the warnings that say that a part of it does not count. */
    private static final Set<String> KEPT_WARNINGS = Set.of(Code.NO_EFFECT.toString(), Code.DEPRECATED.toString());

    PolicyTests.Outcome run() {
        Diagnostics reading = new Diagnostics();
        example.checkFit(reading);
        Optional<ExampleProject> project =
                reading.hasErrors() ? Optional.empty() : ExampleProject.of(example, kinds, reading);
        List<Subject> subjects =
                project.map(found -> subjectsOf(found, reading)).orElse(List.of());
        reading.sorted().stream()
                .filter(problem -> problem.isError() || KEPT_WARNINGS.contains(problem.code()))
                .forEach(problems::add);
        return reading.hasErrors()
                ? new PolicyTests.Outcome(example, Optional.empty(), false)
                : judge(project.orElseThrow(), subjects);
    }

    private List<Subject> subjectsOf(ExampleProject project, Diagnostics reading) {
        PolicySpec.Example declared = example.declared();
        Manifest manifest = project.own().get(0);
        if (example.statesItsSubject() && manifest.kind() instanceof Blueprint) {
            reading.error(
                    Code.POLICY,
                    manifest.spanOf(FieldPath.ROOT.key("kind")),
                    "kind",
                    "an instance of a blueprint has no resources of its own",
                    "Give the kind of one of its children.");
            return List.of();
        }
        if (declared.hasChange()) {
            return List.of(changeOf(manifest, declared.getChange()));
        }
        if (declared.hasResource()) {
            PolicySpec.Example.Resource resource = declared.getResource();
            return List.of(Subject.ofResource(
                    project.graph().known(manifest),
                    resource.getType(),
                    resource.getName(),
                    Data.of(resource.getInputs()),
                    false));
        }
        return example.isPlanned()
                ? Planner.subjectsOf(project.graph(), project.own(), reading)
                : project.own().stream()
                        .map(project.graph()::known)
                        .map(Subject::ofManifest)
                        .toList();
    }

    private static Subject changeOf(Manifest owner, PolicySpec.Example.Change change) {
        return Subject.ofChange(
                Subject.Holder.of(owner),
                change.getAction(),
                change.getType(),
                change.getName(),
                change.getPropertiesList().stream()
                        .map(property -> Json.object(
                                "path", property.getPath(),
                                "old", Data.of(property.getOld()),
                                "new", Data.of(property.getNew())))
                        .toList());
    }

    private PolicyTests.Outcome judge(ExampleProject project, List<Subject> subjects) {
        Diagnostics said = new Diagnostics();
        Verdict verdict = Verdict.SKIP;
        for (Subject subject : subjects) {
            Diagnostics own = new Diagnostics();
            Verdict next = project.policies().check(example.rule(), subject, Stage.LAST, own);
            // Only what led to the worst verdict explains it.
            if (next.compareTo(verdict) > 0) {
                verdict = next;
                said = own;
            } else if (next == verdict) {
                said.addAll(own);
            }
        }
        if (verdict != example.expected()) {
            problems.error(
                    Code.POLICY_TEST,
                    example.locate("expect").span(),
                    example.pathOf("expect"),
                    example + " of " + example.rule().name() + " expects " + example.expected() + ", but "
                            + whatHappened(verdict),
                    verdict == Verdict.SKIP ? whySkipped(subjects) : explain(verdict, said.sorted()));
            return new PolicyTests.Outcome(example, Optional.of(verdict), false);
        }
        return new PolicyTests.Outcome(
                example, Optional.of(verdict), pointsRight(project.own().get(0), said.sorted()));
    }

    private static String whatHappened(Verdict verdict) {
        return switch (verdict) {
            case SKIP -> "the rule skips it";
            case PASS -> "it passes";
            case EXEMPT -> "it is exempt";
            case UNDECIDED -> "the rule cannot be decided";
            case FAIL -> "it fails";
            case ERROR -> "the rule cannot be evaluated";
        };
    }

    private static String explain(Verdict verdict, List<Diagnostic> said) {
        if (verdict == Verdict.UNDECIDED) {
            return "It reads a value that is not known offline. Write that value out, or add the manifest that states it to others.";
        }
        return said.stream()
                // One item may fail where another cannot be evaluated.
                .max(Comparator.comparing(problem -> problem.message().contains("the rule fails at")))
                .map(first -> (first.path().isEmpty() ? "The rule says: " : "At " + first.path() + " the rule says: ")
                        + first.message() + "." + (verdict == Verdict.ERROR ? " " + first.hint() : ""))
                .orElse("Correct the rule or the example.")
                .strip();
    }

    private String whySkipped(List<Subject> subjects) {
        PolicyRule rule = example.rule();
        List<Subject> ofItsKinds = subjects.stream()
                .filter(subject -> rule.concerns(subject.holder()))
                .toList();
        List<String> actions = rule.declared().getChangesList();
        if (!rule.holdsIn(example.env())) {
            return "The policy does not hold in the environment " + example.env() + ".";
        } else if (ofItsKinds.isEmpty() && !subjects.isEmpty()) {
            return "The rule is not about " + subjects.get(0).holder().kind() + ".";
        } else if (ofItsKinds.stream().noneMatch(subject -> rule.takes(subject.type()))) {
            return "The example has no resource of a type that the rule lists."
                    + (example.isPlanned() ? " A plan renders no chart, so write a chart's object as a resource." : "");
        } else if (!actions.isEmpty()
                && !actions.contains("*")
                && !actions.contains(example.declared().getChange().getAction())) {
            return "The rule does not list that action.";
        }
        String empty = rule.declared().getEach() + " is empty";
        if (!rule.declared().hasWhen()) {
            return "The example's " + empty + ".";
        }
        return "The rule's when is false" + (rule.declared().getEach().isEmpty() ? "." : ", or " + empty + ".");
    }

    /** A violation in a child has the child's path, and is shown at the instance's input. Either counts. */
    private boolean pointsRight(Manifest manifest, List<Diagnostic> violations) {
        if (example.declared().getAt().isEmpty()) {
            return true;
        }
        FieldPath wanted = FieldPath.parse(example.declared().getAt());
        FieldPath.Place place = manifest.locate(wanted);
        Optional<Diagnostic> astray = violations.stream()
                .filter(violation -> !violation.path().equals(wanted.toString())
                        && !(place.value() != null && isAt(violation.span().shown(), place)))
                .findFirst();
        astray.ifPresent(violation -> problems.error(
                Code.POLICY_TEST,
                example.locate("at").span(),
                example.pathOf("at"),
                example + " of " + example.rule().name() + " fails at "
                        + (violation.path().isEmpty() ? "the manifest's name" : violation.path()) + ", not at "
                        + wanted,
                "The violation is shown at " + violation.span() + ". The rule's field says where it points."));
        return astray.isEmpty();
    }

    private static boolean isAt(Span shown, FieldPath.Place place) {
        return shown.equals(place.span()) || shown.equals(place.key());
    }
}
