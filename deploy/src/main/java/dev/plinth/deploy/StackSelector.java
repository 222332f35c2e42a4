package dev.plinth.deploy;

import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.kind.KindNames;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.project.Graph;
import dev.plinth.runtime.engine.StackId;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns the names on a command line into manifests. One that names nothing is refused, never passed over. */
public final class StackSelector {
    private StackSelector() {}

    /** In the graph's order. */
    public static List<Manifest> of(List<String> names, Graph graph) {
        Set<Manifest> named = names.stream()
                .flatMap(name -> childrenOf(name, graph).orElseGet(() -> find(name, graph)).stream())
                .collect(Collectors.toSet());
        return graph.order().stream().filter(named::contains).toList();
    }

    /** For a permission that may also be meant for a stack whose manifest is gone. */
    static StackId stack(String name, Session session) {
        List<StackId> orphans = session.orphans().stream()
                .filter(orphan -> name.equals(orphan.label())
                        || name.equals(orphan.label() + "@" + orphan.stack())
                        || (orphan.label().endsWith("/" + name)
                                && session.graph().order().stream()
                                        .noneMatch(manifest -> manifest.name().equals(name))))
                .toList();
        return orphans.size() == 1 ? orphans.get(0) : session.stackOf(one(name, session.graph()));
    }

    /** For a permission, which must not reach a namesake in another environment. */
    private static Manifest one(String name, Graph graph) {
        List<Manifest> matches = find(name, graph);
        if (matches.size() > 1) {
            throw new Refusal(Excerpt.quote(name) + " could be "
                    + matches.stream().map(manifest -> nameOf(manifest, graph)).collect(joining(" or ")));
        }
        return matches.get(0);
    }

    /** {@code KIND/NAME@ENV}. Saved plans hold it. */
    public static String fullNameOf(Manifest manifest) {
        return manifest.id() + "@" + manifest.env();
    }

    /** The shortest full name that means only this one. */
    static String nameOf(Manifest manifest, Graph graph) {
        return manifest.id() + (find(manifest.id(), graph).size() > 1 ? "@" + manifest.env() : "");
    }

    /** Those of the instance of a blueprint that has this name, unless a manifest has it too. */
    private static Optional<List<Manifest>> childrenOf(String written, Graph graph) {
        Set<String> owners = matching(written, graph.instances()).stream()
                .map(instance -> instance.env() + "/" + instance.id())
                .collect(Collectors.toSet());
        return Optional.of(graph.order().stream()
                        .filter(manifest -> !owners.isEmpty()
                                && owners.contains(manifest.env() + "/"
                                        + manifest.metadata().getOwnedBy()))
                        .toList())
                .filter(children ->
                        !children.isEmpty() && matching(written, graph.order()).isEmpty());
    }

    private static List<Manifest> matching(String written, List<Manifest> among) {
        return among.stream().filter(manifest -> matches(written, manifest)).toList();
    }

    /** {@code written} is {@code [KIND/]NAME[@ENV]}. */
    public static boolean matches(String written, Manifest manifest) {
        int at = written.indexOf('@');
        String name = at < 0 ? written : written.substring(0, at);
        int slash = name.indexOf('/');
        return manifest.name().equals(name.substring(slash + 1))
                && (at < 0 || manifest.env().equals(written.substring(at + 1)))
                && (slash < 0 || KindNames.fits(name.substring(0, slash), manifest.kind()));
    }

    private static List<Manifest> find(String written, Graph graph) {
        boolean namesEnvironment = written.contains("@");
        List<Manifest> matches = matching(written, graph.order());
        List<String> ids = matches.stream().map(Manifest::id).distinct().toList();
        if (ids.size() > 1) {
            throw new Refusal(Excerpt.quote(written) + " could be " + String.join(" or ", ids));
        }
        if (ids.isEmpty()) {
            throw new Refusal("no manifest is named " + Excerpt.quote(written) + ". "
                    + Suggestions.hint(
                            written,
                            graph.order().stream()
                                    .map(manifest -> manifest.id() + (namesEnvironment ? "@" + manifest.env() : ""))
                                    .distinct()
                                    .toList(),
                            "There are"));
        }
        return matches;
    }
}
