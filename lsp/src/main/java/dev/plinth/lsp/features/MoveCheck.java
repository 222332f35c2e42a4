package dev.plinth.lsp.features;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import dev.plinth.core.change.ProjectDiff;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.project.Change;
import dev.plinth.lsp.project.Checked;
import java.util.Set;
import java.util.function.UnaryOperator;

/** Refuses an edit of a project unless it brings no new problem, and {@code diff} would show nothing but moves. */
record MoveCheck(Request request, Checked before) {
    MoveCheck {
        before.problems().stream().filter(Diagnostic::isError).findFirst().ifPresent(error -> {
            throw new Refusal("A rename is tried on the whole project, so fix its errors first. The first is at "
                    + request.placeOf(error.span()) + ": " + before.shorten(error.message()));
        });
    }

    void require(Checked after) {
        Multiset<String> known = HashMultiset.create(Lists.transform(before.problems(), MoveCheck::identityOf));
        for (Diagnostic problem : after.problems()) {
            if (!known.remove(identityOf(problem))) {
                throw refusal(problem, after);
            }
        }
        ProjectDiff diff = ProjectDiff.of(
                before.graph(),
                before.project().name(),
                after.graph(),
                manifest -> manifest.env() + "/" + manifest.id(),
                Set.of(),
                true,
                UnaryOperator.identity());
        diff.refusals().stream().findFirst().ifPresent(problem -> {
            throw refusal(problem, after);
        });
        diff.entries().stream()
                .filter(entry -> entry.change().action() != Change.Action.MOVE
                        && !entry.change().path().equals("metadata.ownedBy"))
                .findFirst()
                .ifPresent(entry -> {
                    throw new Refusal("Nothing was renamed, since that would also "
                            + entry.change().action() + " "
                            + (entry.change().path().isEmpty()
                                    ? ""
                                    : entry.change().path() + " of ")
                            + entry.manifest().id() + " in " + entry.manifest().env() + ".");
                });
    }

    /** Its words and its line may change with the name. */
    private static String identityOf(Diagnostic problem) {
        return problem.code() + " " + problem.path() + " "
                + problem.span().shown().file();
    }

    private Refusal refusal(Diagnostic problem, Checked after) {
        return new Refusal("Nothing was renamed, since at " + request.placeOf(problem.span()) + " that would give: "
                + Problems.textOf(problem, after).replace("\n", ". "));
    }
}
