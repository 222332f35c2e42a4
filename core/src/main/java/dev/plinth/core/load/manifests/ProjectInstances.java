package dev.plinth.core.load.manifests;

import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.blueprint.InstanceExpansion;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.expression.Mistake;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Node;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The instances of one environment that the project's files declare. Each is expanded once more here, for those that name it. */
final class ProjectInstances extends InstanceLookup {
    private final InstanceIndex index;
    private final Map<List<Object>, Instance> known = new HashMap<>();

    ProjectInstances(EnvironmentBinding environment, InstanceIndex index) {
        super(environment);
        this.index = index;
    }

    @Override
    synchronized <T> T ask(Blueprint kind, String name, Question<T> question) throws Mistake {
        Instance instance = known.get(List.of(kind, name));
        if (instance == null) {
            instance = new Instance(environment, kind, declared(kind, name), this, new InstanceExpansion.Allowance());
            known.put(List.of(kind, name), instance);
        }
        return question.of(instance);
    }

    @Override
    Optional<Blueprint> kindOfOnly(String name) {
        List<Optional<Blueprint>> kinds = index.named(name).stream()
                .map(InstanceIndex.Declared::kind)
                .distinct()
                .toList();
        return kinds.size() == 1 ? kinds.get(0) : Optional.empty();
    }

    private Envelope declared(Blueprint kind, String name) throws Mistake {
        List<Envelope> namesakes = index.named(name).stream()
                .filter(other -> other.kind().equals(Optional.of(kind)))
                .flatMap(other -> other.envelope().stream())
                .toList();
        return namesakes.stream()
                .filter(this::isHere)
                .findFirst()
                .orElseThrow(
                        () -> namesakes.isEmpty()
                                ? new Mistake(
                                        Code.REFERENCE,
                                        0,
                                        0,
                                        "the project has no " + kind.name() + " named " + Excerpt.quote(name),
                                        Suggestions.nearest(name, index.namesOf(kind))
                                                .map(Suggestions::didYouMean)
                                                .orElse(
                                                        "An instance has no stack. For one of another project, name its child."))
                                : new Mistake(
                                        Code.REFERENCE,
                                        0,
                                        0,
                                        kind.name() + "/" + name + " is absent from the environment "
                                                + environment.name(),
                                        "Add that to its metadata.environments, or keep this to the environments that have it."));
    }

    private boolean isHere(Envelope instance) {
        String pinned = instance.declared("env");
        return (pinned.isEmpty() ? environment.takesUnpinned() : pinned.equals(environment.name()))
                && (!(FieldPath.ROOT
                                        .key("environments")
                                        .locate(instance.section("metadata"))
                                        .value()
                                instanceof Node.Sequence listed)
                        || listed.items().stream()
                                .anyMatch(item -> item instanceof Node.Scalar env
                                        && env.text().equals(environment.name())));
    }
}
