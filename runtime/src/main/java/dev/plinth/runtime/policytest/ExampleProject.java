package dev.plinth.runtime.policytest;

import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.Variables;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.manifests.ExampleManifests;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.policy.KnownManifest;
import dev.plinth.core.policy.Policies;
import dev.plinth.core.project.Graph;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The small project that one example describes.
 *
 * @param own its {@code manifest}, and after an instance the children
 * @param policies has the one rule, among these manifests
 */
record ExampleProject(List<Manifest> own, Graph graph, Policies policies) {
    /** Nothing after an error. */
    static Optional<ExampleProject> of(Example example, Kinds known, Diagnostics problems) {
        Optional<String> implied = impliedKind(example);
        Node.Mapping written = example.locate("manifest").value() instanceof Node.Mapping object
                ? object
                : new Node.Mapping(example.span(), List.of());
        Kinds kinds = written.find("kind").isEmpty() && implied.equals(Optional.of(AnyKind.NAME))
                ? known.with(List.of(new AnyKind()))
                : known;
        List<Node.Mapping> documents = new ArrayList<>(List.of(completed(written, "example", implied)));
        if (example.locate("others").value() instanceof Node.Sequence others) {
            others.items()
                    .forEach(other -> documents.add(
                            completed((Node.Mapping) other, "other-" + documents.size(), Optional.empty())));
        }
        ExampleManifests reader = new ExampleManifests(
                kinds,
                example.declared().getProject(),
                example.env(),
                Variables.of("", example.written(), problems),
                List.copyOf(documents));
        List<List<Manifest>> read = documents.stream()
                .map(document -> reader.read(document, example.isPlanned(), problems))
                .toList();
        List<Manifest> all = read.stream().flatMap(List::stream).toList();
        refuseNamesakes(all, problems);
        if (problems.hasErrors()) {
            return Optional.empty();
        }
        // What manifests own and use is no concern of a rule's example, and a partial one does not state it.
        Graph graph = new Graph(
                all.stream()
                        .filter(manifest -> !(manifest.kind() instanceof Blueprint))
                        .toList(),
                kinds,
                name -> true,
                problems,
                new Diagnostics());
        List<KnownManifest> everything = all.stream().map(graph::known).toList();
        Policies policies = new Policies(
                List.of(example.rule()), true, kinds, env -> reader.constants(), () -> Optional.of(everything));
        return Optional.of(new ExampleProject(read.get(0), graph, policies)).filter(any -> !problems.hasErrors());
    }

    /** The rule's only kind. Behind a resource or a change, any that the rule is about will do. */
    private static Optional<String> impliedKind(Example example) {
        List<String> listed = example.rule().declared().getKindsList();
        Optional<String> first =
                listed.stream().filter(kind -> !kind.equals("*")).findFirst();
        return example.statesItsSubject()
                ? first.or(() -> Optional.of(AnyKind.NAME))
                : first.filter(any -> listed.size() == 1);
    }

    private static Node.Mapping completed(Node.Mapping written, String name, Optional<String> kind) {
        Node.Mapping document = withDefault(written, "apiVersion", Manifest.API_VERSION);
        if (kind.isPresent()) {
            document = withDefault(document, "kind", kind.get());
        }
        Node metadata = Manifest.METADATA.locate(document).value();
        if (metadata == null || metadata.isNull()) {
            metadata = new Node.Mapping(FieldPath.ROOT.locate(document).key(), List.of());
        }
        return metadata instanceof Node.Mapping object
                ? document.with("metadata", withDefault(object, "name", name))
                : document;
    }

    private static Node.Mapping withDefault(Node.Mapping object, String key, String text) {
        return FieldPath.parse(key).locate(object).value() != null
                ? object
                : object.with(key, new Node.Scalar(FieldPath.ROOT.locate(object).key(), text, Node.Style.VERBATIM));
    }

    private static void refuseNamesakes(List<Manifest> all, Diagnostics problems) {
        Set<String> seen = new HashSet<>();
        FieldPath name = Manifest.NAME;
        for (Manifest manifest : all) {
            if (!seen.add(manifest.id())) {
                problems.error(
                        Code.DUPLICATE_MANIFEST,
                        manifest.spanOf(name),
                        name.toString(),
                        "this example has " + manifest.id() + " twice",
                        "Rename or remove one.");
            }
        }
    }
}
