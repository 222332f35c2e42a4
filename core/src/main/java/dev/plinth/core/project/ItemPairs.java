package dev.plinth.core.project;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Data;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds a list's items in its earlier version: by their {@code key} or {@code matched_by}, or else by their position. */
final class ItemPairs {
    private final List<Property> naming;
    private final Map<Integer, Integer> earlier = new HashMap<>();
    private final ListMultimap<String, Integer> left = ArrayListMultimap.create();

    ItemPairs(Property list, Shape shape, List<?> before, List<?> after) {
        this.naming = Stream.concat(Stream.of(list.options().getKey()), list.options().getMatchedByList().stream())
                .flatMap(name -> shape.find(name).stream())
                .toList();
        IntStream.range(0, before.size()).forEach(i -> left.put(nameOf(before, i), i));
        // Several items may have one name, so those that are unchanged choose first.
        pair(after, (was, now) -> Objects.equals(before.get(was), after.get(now)));
        pair(after, (was, now) -> true);
    }

    boolean areNamed() {
        return !naming.isEmpty();
    }

    String nameOf(List<?> items, int index) {
        return areNamed()
                ? naming.stream()
                        .map(field -> Data.textAt(items, index, field.name()))
                        .collect(joining(" "))
                : Integer.toString(index);
    }

    /** Null for a new item. */
    @Nullable
    Integer earlierIndexOf(int index) {
        return earlier.get(index);
    }

    /** Their indexes in the earlier list. */
    List<Integer> removed() {
        return left.values().stream().sorted().toList();
    }

    private void pair(List<?> after, BiPredicate<Integer, Integer> fits) {
        IntStream.range(0, after.size())
                .filter(now -> !earlier.containsKey(now))
                .forEach(now -> {
                    String name = nameOf(after, now);
                    left.get(name).stream()
                            .filter(was -> fits.test(was, now))
                            .findFirst()
                            .ifPresent(was -> {
                                earlier.put(now, was);
                                left.remove(name, was);
                            });
                });
    }
}
