package dev.plinth.core.load.manifests;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gathers one manifest's problems in several environments, and says where each holds unless that is everywhere. */
final class ProblemsByEnvironment {
    private final Map<List<String>, Diagnostic> distinct = new LinkedHashMap<>();
    private final SetMultimap<List<String>, String> holdsIn = LinkedHashMultimap.create();

    void add(String env, Diagnostics found) {
        for (Diagnostic problem : found.sorted()) {
            // A file that a manifest names is read anew each time, so its spans are not equal.
            List<String> identity =
                    List.of(problem.span().toString(), problem.path(), problem.code(), problem.message());
            distinct.putIfAbsent(identity, problem);
            holdsIn.put(identity, env);
        }
    }

    void report(int environments, Diagnostics problems) {
        distinct.forEach((identity, problem) -> problems.add(
                holdsIn.get(identity).size() == environments
                        ? problem
                        : problem.in(String.join(" and ", holdsIn.get(identity)))));
    }
}
