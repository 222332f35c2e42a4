package dev.plinth.kubernetes.common;

import java.util.List;
import java.util.stream.Stream;

/** A way into a chart's values, such as {@code image.tag}. As with Helm's --set, a backslash keeps a dot in a key. */
final class DottedKey {
    private DottedKey() {}

    static List<String> steps(String key) {
        return Stream.of(key.split("(?<!\\\\)\\.", -1))
                .map(step -> step.replace("\\.", "."))
                .toList();
    }
}
