package dev.plinth.deploy;

import dev.plinth.core.syntax.Json;
import dev.plinth.runtime.engine.StackId;
import dev.plinth.runtime.operation.Step;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What became, or would become, of one stack. */
public record StackResult(StackId stack, Status status, List<Step> steps, String note) {
    /** The words are part of the JSON output. */
    public enum Status {
        UNCHANGED,
        WOULD_CHANGE,
        DEPLOYED,
        REFRESHED,
        DESTROYED,
        FORGOTTEN,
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

    /** The kind, the name and the environment, as JSON has them. */
    public static Map<String, @Nullable Object> identify(StackId stack) {
        String[] label = stack.label().split("/", 2);
        return Json.object("kind", label[0], "name", label[1], "env", stack.stack());
    }

    public Map<String, @Nullable Object> toData() {
        Map<String, @Nullable Object> data = identify(stack);
        data.put("status", status.toString());
        data.put("changes", steps.stream().map(Step::toData).toList());
        return data;
    }

    public boolean succeeded() {
        return status != Status.FAILED && status != Status.SKIPPED;
    }
}
