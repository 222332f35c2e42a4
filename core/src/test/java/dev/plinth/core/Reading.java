package dev.plinth.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.protobuf.Message;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.TextReport;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.source.Source;
import java.util.List;
import java.util.Map;

/** A manifest of any fixture's spec, whose first field is on line 5. It may link to a Widget. */
record Reading(List<Manifest> manifests, Diagnostics problems) {
    static Reading of(Message empty, String spec) {
        String kind = empty.getDescriptorForType().getName().replaceFirst("Spec$", "");
        String text = "apiVersion: plinth.dev/v1\nkind: " + kind + "\nmetadata: {name: one}\nspec:\n" + spec.indent(2);
        Diagnostics problems = new Diagnostics();
        Kinds kinds = new Kinds(List.of(new Tool(kind, empty), new Widget()));
        return new Reading(
                new ProjectLoader(kinds, Map.of(), problems)
                        .load(Source.of("test.yaml", text))
                        .graph()
                        .asGiven(),
                problems);
    }

    Manifest manifest() {
        assertThat(manifests).as(report()).hasSize(1);
        return manifests.get(0);
    }

    String report() {
        return TextReport.plain(problems.sorted());
    }

    List<String> lines() {
        return problems.sorted().stream()
                .map(problem -> "%d:%d %s %s: %s"
                        .formatted(
                                problem.span().line(),
                                problem.span().column(),
                                problem.severity(),
                                problem.path(),
                                problem.message()))
                .toList();
    }
}
