package dev.plinth.cli.deploy;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.engine.Operation;
import dev.plinth.runtime.engine.StackId;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What became, or would become, of one stack. */
public record StackResult(StackId stack, Status status, List<Operation.Step> steps, String note) {
    /** The words are part of the JSON output. */
    public enum Status {
        UNCHANGED,
        WOULD_CHANGE,
        DEPLOYED,
        REFRESHED,
        DESTROYED,
        FAILED,
        SKIPPED;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    static StackResult of(StackId stack, Status status, String note) {
        return new StackResult(stack, status, List.of(), note);
    }

    public boolean succeeded() {
        return status != Status.FAILED && status != Status.SKIPPED;
    }

    public static Map<String, @Nullable Object> identify(StackId stack) {
        String[] label = stack.label().split("/", 2);
        return Json.object("kind", label[0], "name", label[1], "env", stack.stack());
    }

    public Map<String, @Nullable Object> toData() {
        Map<String, @Nullable Object> data = identify(stack);
        data.put("status", status);
        data.put(
                "changes",
                steps.stream()
                        .map(step -> Json.object(
                                "action",
                                step.action(),
                                "type",
                                step.type(),
                                "name",
                                step.name(),
                                "inputs",
                                step.inputs()))
                        .toList());
        return data;
    }

    /** Each resource's change, under its stack; empty where there is none. */
    public static String steps(List<StackResult> results) {
        StringBuilder text = new StringBuilder();
        for (StackResult result : results) {
            List<List<String>> rows = result.steps.stream()
                    .map(step -> List.of(
                            "  " + step.action().sign() + " " + step.action(),
                            step.name(),
                            step.type(),
                            String.join(", ", step.inputs())))
                    .toList();
            text.append(
                    rows.isEmpty()
                            ? ""
                            : result.stack.label() + " (" + result.stack.stack() + ")\n" + Table.render(rows));
        }
        return text.toString();
    }

    /** One line for each stack. */
    public static String summary(List<StackResult> results) {
        boolean severalEnvironments =
                results.stream().map(result -> result.stack.stack()).distinct().count() > 1;
        return Table.render(results.stream()
                .map(result -> List.of(
                        result.status.toString(),
                        result.stack.label() + (severalEnvironments ? " (" + result.stack.stack() + ")" : ""),
                        result.note.isEmpty() ? result.counts() : result.note))
                .toList());
    }

    private String counts() {
        return steps.stream()
                .filter(step -> !step.isProvider())
                .collect(Collectors.groupingBy(Operation.Step::action, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(count -> count.getKey().sign() + count.getValue())
                .collect(joining(" "));
    }
}
