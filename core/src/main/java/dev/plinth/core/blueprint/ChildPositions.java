package dev.plinth.core.blueprint;

import dev.plinth.core.source.Expansion;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;

/** Gives the nodes of one child their positions, each of which knows its input in the instance and its line in the blueprint. */
final class ChildPositions implements Expansion {
    private record Causes(int end, List<Span> inputs) {}

    private final String child;
    private final Source blueprint;
    private final Source view;
    private final Span anchor;
    private final Path instanceFolder;
    private final NavigableMap<Integer, Causes> causesByStart = new TreeMap<>();

    /** {@code anchor} is blamed where no input is. */
    ChildPositions(String child, Source blueprint, Span anchor, Path instanceFolder) {
        this.child = child;
        this.blueprint = blueprint;
        this.view = blueprint.viewFor(this, blueprint.directory());
        this.anchor = anchor;
        this.instanceFolder = instanceFolder;
    }

    /** For a span of the blueprint. */
    Span of(Span written) {
        return written.in(view);
    }

    /** The same, for one whose value comes from these inputs. The first is blamed. */
    Span of(Span written, List<Span> inputs) {
        if (!inputs.isEmpty()) {
            causesByStart.put(written.start(), new Causes(written.end(), inputs));
        }
        return of(written);
    }

    /** For the spans of an input that the expression at {@code written} hands on. */
    UnaryOperator<Span> handedOnAt(Span written) {
        Map<Source, Source> views = new HashMap<>(2);
        return span -> span.in(views.computeIfAbsent(
                span.source(),
                source -> source.viewFor(
                        new HandedOn(source, new Step(child, written)),
                        // As in any manifest, a path that an environment gives starts at the manifest's folder.
                        source.expansion().isPresent() ? source.directory() : instanceFolder)));
    }

    private record HandedOn(Source instance, Step step) implements Expansion {
        @Override
        public Span causeOf(Span span) {
            return span.in(instance);
        }

        @Override
        public Step stepOf(Span span) {
            return step;
        }

        @Override
        public void hide(Span span) {
            instance.hide(span.start(), span.end());
        }
    }

    @Override
    public Span causeOf(Span span) {
        return inputsOf(span).stream().findFirst().orElse(anchor);
    }

    @Override
    public Step stepOf(Span span) {
        return new Step(child, span.in(blueprint));
    }

    /** The inputs that fill the object's other fields have no part in it. */
    @Override
    public Span ofAbsent(Span holder) {
        return inputsOf(holder).isEmpty()
                ? holder
                : new ChildPositions(child, blueprint, anchor, instanceFolder).of(holder);
    }

    @Override
    public void hide(Span span) {
        inputsOf(span).forEach(input -> input.source().hide(input.start(), input.end()));
    }

    private List<Span> inputsOf(Span span) {
        Map.Entry<Integer, Causes> before = causesByStart.floorEntry(span.start());
        return before != null && span.start() < before.getValue().end()
                ? before.getValue().inputs()
                : List.of();
    }
}
