package dev.plinth.core.environment;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kind;
import dev.plinth.v1.ProviderDefaults;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** @deprecated Use {@code ProjectLoader}. */
@Deprecated
public record Environment(String name, ProviderDefaults providers, Map<Kind, List<Layer>> layers) {
    public static final Pattern NAME = EnvironmentStore.NAME;

    public static Environment empty(String name) {
        return of(dev.plinth.core.load.environments.Environment.empty(name));
    }

    public List<Layer> layersFor(Kind kind, String project) {
        return moved().layersFor(kind, project);
    }

    public void warnOfOverlaps(Kind kind, String project, Diagnostics problems) {
        moved().warnOfOverlaps(kind, project, problems);
    }

    static Environment of(dev.plinth.core.load.environments.Environment moved) {
        return new Environment(moved.name(), moved.providers(), moved.layers());
    }

    dev.plinth.core.load.environments.Environment moved() {
        return dev.plinth.core.load.environments.Environment.of(name, providers, layers);
    }
}
