package dev.plinth.core.load;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.environment.EnvironmentStore;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Project;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Finds the entries of {@code nameSelector} that select nothing, as after a slip or a rename. */
final class NameSelectors {
    private NameSelectors() {}

    /** A stored environment serves other projects too, so there only a patcher that names this project counts. */
    static void warnOfIdle(
            Project project,
            List<Manifest> manifests,
            Environments environments,
            Predicate<String> leftOut,
            Diagnostics problems) {
        Path own = project.root().resolve(EnvironmentStore.FOLDER);
        for (String env : manifests.stream().map(Manifest::env).distinct().toList()) {
            environments
                    .named(env)
                    .ifPresent(environment -> environment.layers().keySet().forEach(kind -> {
                        Set<String> names = manifests.stream()
                                .filter(manifest -> manifest.kind().equals(kind))
                                .map(Manifest::name)
                                .collect(Collectors.toCollection(TreeSet::new));
                        environment.layersFor(kind, project.name()).stream()
                                .filter(layer -> !layer.projects().isEmpty()
                                        || layer.inputs()
                                                .span()
                                                .source()
                                                .directory()
                                                .toAbsolutePath()
                                                .normalize()
                                                .equals(own))
                                .flatMap(layer -> layer.names().stream())
                                .filter(name -> !names.contains(name.text()) && !leftOut.test(name.text()))
                                .forEach(name -> problems.warning(
                                        Code.SELECTOR,
                                        name.span(),
                                        "nameSelector",
                                        "the project has no " + kind.name() + " named " + Excerpt.quote(name.text())
                                                + ", so this selects nothing",
                                        Suggestions.nearest(name.text(), names)
                                                .map(Suggestions::didYouMean)
                                                .orElse("Remove it, or add that manifest.")));
                    }));
        }
    }
}
