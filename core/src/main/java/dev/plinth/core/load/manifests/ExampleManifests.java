package dev.plinth.core.load.manifests;

import dev.plinth.core.api.Internal;
import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.Variables;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.environments.Environment;
import dev.plinth.core.load.environments.Environments;
import dev.plinth.core.load.versions.VersionChooser;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.ValueBudget;
import dev.plinth.v1.ProviderDefaults;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the manifests of one of a policy's examples, in an environment that has a name and variables and nothing else. */
@Internal
public final class ExampleManifests {
    private final Kinds kinds;
    private final Environments environments;
    private final Environment environment;
    private final EnvironmentBinding binding;
    private final ValueBudget budget = new ValueBudget();

    /** {@code documents} are all that the example has, since one may name an instance in another. */
    public ExampleManifests(Kinds kinds, String project, String env, Variables variables, List<Node> documents) {
        this.kinds = kinds;
        this.environments = Environments.none(kinds, project);
        this.environment = new Environment(
                env, ProviderDefaults.getDefaultInstance(), Map.of(), Map.of(), variables, List.of(env), false);
        this.binding = new EnvironmentBinding(
                kinds,
                environments,
                environment,
                Optional.of(env),
                VersionChooser.none(),
                Optional.of(new InstanceIndex(kinds, documents::stream)));
    }

    /** The manifest, and after an instance its children. Unless it is an instance or must be {@code whole}, it may lack required fields. */
    public List<Manifest> read(Node.Mapping document, boolean whole, Diagnostics problems) {
        Envelope envelope = new Envelope(document);
        KindChoice choice = new KindChoice(envelope, problems);
        Kind kind = choice.choose(kinds, false).orElse(null);
        if (kind == null || !budget.admits(document, problems)) {
            envelope.hideContent();
            return List.of();
        }
        return binding.read(
                kind,
                choice.chooseVersion(kind),
                whole || kind instanceof Blueprint ? envelope : Envelope.ofPart(document),
                List.of(),
                budget,
                problems);
    }

    /** {@code env}, {@code project} and {@code vars}. */
    public Map<String, Object> constants() {
        return environments.scope(environment).values();
    }
}
