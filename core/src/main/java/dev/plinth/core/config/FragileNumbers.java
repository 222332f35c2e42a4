package dev.plinth.core.config;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Node;
import java.util.regex.Pattern;

/** Warns about unquoted numbers that Pulumi spoils whenever it saves the file: 1.10 becomes 1.1, and 0123 becomes 83. */
record FragileNumbers(Diagnostics problems) {
    private static final Pattern FRAGILE = Pattern.compile("0[0-9]+|[0-9]+\\.[0-9]*0");

    /** Call it after the other checks: a value that has drawn a message already is left alone. */
    void check(Node node, FieldPath path) {
        if (node instanceof Node.Mapping object) {
            object.entries().forEach(entry -> check(entry.value(), path.key(entry.name())));
        } else if (node instanceof Node.Sequence list) {
            for (int i = 0; i < list.items().size(); i++) {
                check(list.items().get(i), path.item(i));
            }
        } else if (node instanceof Node.Scalar number
                && number.style() == Node.Style.PLAIN
                && FRAGILE.matcher(number.text()).matches()
                && !PulumiProject.isItsFile(number.span().source())
                && !isReported(number)) {
            problems.warning(
                    Code.AMBIGUOUS_NUMBER,
                    number.span(),
                    path.toString(),
                    "this is read as written, but the next `pulumi config set` will rewrite it as another number",
                    "Put it in quotes.");
        }
    }

    private boolean isReported(Node number) {
        return problems.sorted().stream()
                .anyMatch(problem -> problem.span().equals(number.span())
                        && (problem.isError() || problem.code().equals(Code.AMBIGUOUS_NUMBER.toString())));
    }
}
