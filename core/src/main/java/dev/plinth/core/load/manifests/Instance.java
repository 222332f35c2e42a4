package dev.plinth.core.load.manifests;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.blueprint.InstanceExpansion;
import dev.plinth.core.blueprint.InstanceMetadata;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.expression.Expressions;
import dev.plinth.core.expression.Mistake;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.ValueBudget;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One instance of a blueprint in one environment. It is expanded when first asked about, and its children look up each other here. */
final class Instance extends InstanceLookup {
    private final Blueprint kind;
    private final Envelope envelope;
    private final InstanceLookup outer;
    private final InstanceExpansion.Allowance allowance;
    private final Diagnostics problems = new Diagnostics();
    private final Map<List<Object>, Instance> nested = new HashMap<>();
    private final Map<String, String> outputs = new HashMap<>();
    /** The outputs that are being worked out, and an empty name while it is being expanded. */
    private final Set<String> inProgress = new HashSet<>();

    private @Nullable Manifest manifest;
    private Optional<InstanceExpansion> expansion = Optional.empty();

    /** {@code outer} has the instances that its own inputs may name. */
    Instance(
            EnvironmentBinding environment,
            Blueprint kind,
            Envelope envelope,
            InstanceLookup outer,
            InstanceExpansion.Allowance allowance) {
        super(environment);
        this.kind = kind;
        this.envelope = envelope;
        this.outer = outer;
        this.allowance = allowance;
    }

    /** Adds its own manifest, and then those that it expands to. */
    void addTo(List<Manifest> all, ValueBudget budget, Diagnostics found) {
        all.add(expand());
        found.addAll(problems);
        for (InstanceExpansion.Child child : children()) {
            Kind childKind = child.kind().orElseThrow();
            if (!budget.admits(child.document(), found)) {
                return;
            }
            int first = all.size();
            if (childKind instanceof Blueprint inner) {
                nested(inner, child).addTo(all, budget, found);
            } else {
                all.add(environment.bind(
                        childKind,
                        Optional.empty(),
                        withChildrenAwaited(new Envelope(child.document()), found),
                        List.of(),
                        this,
                        found));
            }
            Manifest made = all.get(first);
            made.links()
                    .forEach(link -> refusalOf(link.target().getName())
                            .ifPresent(refusal -> found.add(link.error(made, refusal, lackingHint()))));
        }
    }

    /** What one of its outputs stands for. */
    String celOf(String output) throws Mistake {
        InstanceExpansion expanded = requireExpanded();
        if (!outputs.containsKey(output)) {
            if (!inProgress.add(output)) {
                throw cycle();
            }
            Diagnostics found = new Diagnostics();
            String cel = expanded.celOf(output, new Expressions(environment.scope(), this, found), found);
            inProgress.remove(output);
            if (found.hasErrors()) {
                throw failure("the output " + output + " of " + id(), found);
            }
            outputs.put(output, cel);
        }
        return requireNonNull(outputs.get(output));
    }

    /** Those that have stacks, each as {@code Kind/name}. */
    List<String> deployedChildren() throws Mistake {
        List<String> ids = new ArrayList<>();
        for (InstanceExpansion.Child child : requireExpanded().children()) {
            ids.addAll(
                    child.kind().orElse(null) instanceof Blueprint inner
                            ? nested(inner, child).deployedChildren()
                            : List.of(child.kindName() + "/" + child.name()));
        }
        return ids;
    }

    @Override
    <T> T ask(Blueprint wanted, String name, Question<T> question) throws Mistake {
        Optional<String> refusal = refusalOf(name);
        if (refusal.isPresent()) {
            throw new Mistake(Code.REFERENCE, 0, 0, refusal.get(), lackingHint());
        }
        Optional<InstanceExpansion.Child> own = children().stream()
                .filter(child -> child.name().equals(name) && child.kind().equals(Optional.of(wanted)))
                .findFirst();
        return own.isPresent()
                ? question.of(nested(wanted, own.get()))
                : environment.project().ask(wanted, name, question);
    }

    @Override
    Optional<Blueprint> kindOfOnly(String name) {
        return environment.project().kindOfOnly(name);
    }

    private Manifest expand() {
        if (manifest == null) {
            inProgress.add("");
            Envelope linked = outer.withChildrenAwaited(envelope, problems);
            Node metadata = linked.section("metadata");
            manifest = environment.bind(
                    kind,
                    Optional.empty(),
                    linked.with("metadata", InstanceMetadata.withoutChildEntries(metadata)),
                    List.of(),
                    outer,
                    problems);
            if (!problems.hasErrors() && kind.isSound()) {
                expansion = Optional.of(new InstanceExpansion(
                        manifest, metadata, environment.kinds(), environment.scope(), allowance, problems));
            }
            inProgress.remove("");
        }
        return manifest;
    }

    private InstanceExpansion requireExpanded() throws Mistake {
        if (inProgress.contains("")) {
            throw cycle();
        }
        var unused = expand();
        if (problems.hasErrors()) {
            throw failure(id(), problems);
        }
        return expansion.orElseThrow(() ->
                new Mistake(Code.REFERENCE, 0, 0, "the blueprint of " + id() + " has errors", "Fix those first."));
    }

    private List<InstanceExpansion.Child> children() {
        return expansion.map(InstanceExpansion::children).orElse(List.of());
    }

    private Instance nested(Blueprint inner, InstanceExpansion.Child child) {
        return nested.computeIfAbsent(
                List.of(inner, child.name()),
                any -> new Instance(environment, inner, new Envelope(child.document()), this, allowance));
    }

    private Optional<String> refusalOf(String name) {
        return expansion.flatMap(expanded -> expanded.refusalOf(name));
    }

    private String lackingHint() {
        return "Give the instance the inputs for that child. The blueprint may test for it with has(names.ID).";
    }

    private Mistake cycle() {
        return new Mistake(
                Code.CYCLE,
                0,
                0,
                id() + " cannot be expanded, since that needs one of its own outputs or children",
                "Remove one of the links between the instances.");
    }

    /** A cycle or a limit is passed on as it is, or each instance on the way would add to its words. */
    private static Mistake failure(String what, Diagnostics found) {
        Diagnostic first =
                found.sorted().stream().filter(Diagnostic::isError).findFirst().orElseThrow();
        return Stream.of(Code.CYCLE, Code.LIMIT)
                .filter(code -> code.toString().equals(first.code()))
                .map(code -> new Mistake(code, 0, 0, first.message(), first.hint()))
                .findFirst()
                .orElseGet(() -> new Mistake(
                        Code.REFERENCE,
                        0,
                        0,
                        what + " has an error at " + first.span() + ": " + first.message(),
                        "Fix that first."));
    }

    private String id() {
        return kind.name() + "/" + envelope.declared("name");
    }
}
