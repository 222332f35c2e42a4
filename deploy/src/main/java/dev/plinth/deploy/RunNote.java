package dev.plinth.deploy;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.project.Change;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.operation.Step;
import dev.plinth.runtime.plan.PropertyChange;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a deployment leaves in its stack's history, as the run's message: a line for Pulumi's own views, then one of JSON.
 * This is stored data. A history is not encrypted, so it names properties but holds no value.
 */
public record RunNote(Author author, List<?> changes, long leftOut) {
    /** The message is one argument of a command. */
    private static final int MOST_CHANGES = 100;

    private static final int MOST_PROPERTIES = 5;
    private static final String START = "{\"plinth\":1,";

    static String write(Author author, List<Step> steps) {
        List<Object> changes = new ArrayList<>();
        for (Step step : steps) {
            if (!step.isProvider()) {
                changes.add(entry(step.action(), step.type(), step.name(), step.properties()));
            }
            if (step.isInPlace()) {
                step.objects()
                        .forEach(object -> changes.add(
                                entry(object.action(), object.apiVersion(), object.label(), object.properties())));
            }
        }
        return "plinth up" + (author.who().isEmpty() ? "" : " by " + Excerpt.quote(author.who())) + "\n"
                + Json.compact(Json.object(
                        "plinth",
                        1,
                        "who",
                        author.who(),
                        "commit",
                        author.commit(),
                        "uncommitted",
                        author.uncommitted(),
                        "changes",
                        changes.stream().limit(MOST_CHANGES).toList(),
                        "leftOut",
                        Math.max(0, changes.size() - MOST_CHANGES)));
    }

    /** Nothing for a run of plain Pulumi or of an earlier release. */
    static Optional<RunNote> read(String message) {
        try {
            return message.lines()
                    .filter(line -> line.startsWith(START))
                    .findFirst()
                    .map(line -> Data.parse("message.json", line))
                    .map(note -> new RunNote(
                            new Author(
                                    Data.textAt(note, "who"),
                                    Data.textAt(note, "commit"),
                                    Boolean.TRUE.equals(Data.at(note, "uncommitted"))),
                            Data.listAt(note, "changes"),
                            Data.at(note, "leftOut") instanceof Long count ? count : 0));
        } catch (IllegalArgumentException notOurs) {
            return Optional.empty();
        }
    }

    private static Object entry(Change.Action action, String type, String name, List<PropertyChange> properties) {
        return Json.object(
                "action",
                action,
                "type",
                type,
                "name",
                name,
                "properties",
                action == Change.Action.CREATE
                        ? List.of()
                        : properties.stream()
                                .map(PropertyChange::path)
                                .limit(MOST_PROPERTIES)
                                .toList());
    }
}
