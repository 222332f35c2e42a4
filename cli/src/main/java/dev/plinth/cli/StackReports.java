package dev.plinth.cli;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.deploy.StackResult;
import dev.plinth.runtime.operation.Step;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The results of stacks, as text. */
final class StackReports {
    private StackReports() {}

    /** Each resource's change, under its stack; empty where there is none. */
    static String steps(List<StackResult> results) {
        return results.stream()
                .filter(result -> !result.steps().isEmpty())
                .map(result -> result.stack().label() + " (" + result.stack().stack() + ")\n"
                        + UnknownText.mask(ChangeText.of(result.steps())))
                .collect(joining());
    }

    /** One line for each stack. */
    static String summary(List<StackResult> results) {
        boolean severalEnvironments = results.stream()
                        .map(result -> result.stack().stack())
                        .distinct()
                        .count()
                > 1;
        return Table.render(results.stream()
                .map(result -> List.of(
                        result.status().toString(),
                        result.stack().label()
                                + (severalEnvironments ? " (" + result.stack().stack() + ")" : ""),
                        result.note().isEmpty() ? counts(result) : result.note()))
                .toList());
    }

    private static String counts(StackResult result) {
        return result.steps().stream()
                .filter(step -> !step.isProvider())
                .collect(Collectors.groupingBy(Step::action, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> count.getKey().sign() + count.getValue())
                .collect(joining(" "));
    }
}
