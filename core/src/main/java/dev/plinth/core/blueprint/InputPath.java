package dev.plinth.core.blueprint;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A name in a formula with the fields after it, as in {@code inputs.db.size}.
 *
 * @param ends the end of the name, and then of each step
 */
record InputPath(int start, String root, List<String> steps, List<Integer> ends) {
    private static final Pattern STEP = Pattern.compile("\\G\\s*+\\.\\s*+(\\w++)(?!\\s*\\()");

    /**
     * How far it leads for one instance.
     *
     * @param end of the text that stands for {@code value}
     * @param whole whether that is all of it
     */
    record Reached(Given value, int end, boolean whole) {
        /** Whether its next step names what the instance lacks. */
        boolean isAbsent() {
            return !whole && value.value() instanceof Given.Fields;
        }
    }

    static InputPath at(int start, String root, String source) {
        InputPath path = new InputPath(start, root, new ArrayList<>(), new ArrayList<>(List.of(start + root.length())));
        Matcher step = STEP.matcher(source).region(start + root.length(), source.length());
        while (step.find()) {
            path.steps.add(step.group(1));
            path.ends.add(step.end());
        }
        return path;
    }

    int end() {
        return ends.get(steps.size());
    }

    Reached follow(Bindings bindings) {
        Given here = requireNonNull(bindings.values().get(root));
        for (int i = 0; i < steps.size(); i++) {
            Given next = here.value() instanceof Given.Fields fields ? fields.get(steps.get(i)) : null;
            if (next == null) {
                return new Reached(here, ends.get(i), false);
            }
            here = next;
        }
        return new Reached(here, end(), true);
    }
}
