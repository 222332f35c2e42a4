package dev.plinth.deploy;

import dev.plinth.runtime.engine.StackId;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What {@link Deployer} reads from a session's stacks, with no change to them. */
record StackQueries(Session session) {
    List<HistoryEntry> history(int most) {
        Collection<HistoryEntry> entries = new ConcurrentLinkedQueue<>();
        session.walk()
                .checkEach(
                        Stream.concat(session.deployed().stream(), session.orphans().stream())
                                .toList(),
                        stack -> session.stacks()
                                .history(stack, most)
                                .forEach(
                                        run -> entries.add(new HistoryEntry(stack, run, RunNote.read(run.message())))));
        return entries.stream()
                .sorted(Comparator.comparing((HistoryEntry entry) -> entry.run().startTime())
                        .reversed()
                        .thenComparing(entry -> entry.stack().toString()))
                .limit(most)
                .toList();
    }

    List<StackStatus> status() {
        List<StackId> stacks = Stream.concat(session.selected().stream(), session.orphans().stream())
                .toList();
        Set<StackId> readable = Set.copyOf(session.damaged()
                .readable(stacks.stream().filter(session.stacks()::contains).toList()));
        return stacks.stream()
                .map(stack -> StackStatus.of(session, stack, readable.contains(stack)))
                .toList();
    }

    Map<StackId, Map<String, @Nullable Object>> outputs(boolean withSecrets) {
        Map<StackId, Map<String, @Nullable Object>> outputs = new LinkedHashMap<>();
        session.damaged()
                .readable(session.deployed())
                .forEach(stack -> outputs.put(
                        stack,
                        withSecrets
                                ? session.outputs().freshOutputs(stack)
                                : session.peek(stack).outputs()));
        return outputs;
    }
}
