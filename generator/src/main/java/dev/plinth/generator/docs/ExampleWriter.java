package dev.plinth.generator.docs;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import dev.plinth.core.bind.OptionValues;
import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.load.ProjectLoader;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.reference.Samples;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.source.Source;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Node;
import dev.plinth.core.syntax.Yaml;
import dev.plinth.generator.model.KindModel;
import dev.plinth.generator.model.Protos;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Writes a valid manifest that shows every current field: those that it needs as they are, the others commented out. */
public final class ExampleWriter {
    private static final int WIDTH = 100;

    private final Kind kind;
    private final Descriptor spec;
    private final Function<GenericDescriptor, String> comments;
    private final BiConsumer<Source, Diagnostics> reader;

    /** Optional fields that a rule across fields turned out to need. */
    private final Set<Property> chosen = new HashSet<>();

    /** {@code reader} reports what is wrong with a draft. */
    public ExampleWriter(
            Kind kind, Function<GenericDescriptor, String> comments, BiConsumer<Source, Diagnostics> reader) {
        this.kind = kind;
        this.spec = kind.spec().getDescriptorForType();
        this.comments = comments;
        this.reader = reader;
    }

    /** That of a proto's kind, which must have a valid one. */
    public static String of(KindModel kind, Protos protos, Diagnostics problems) {
        return new ExampleWriter(
                        kind,
                        protos::comment,
                        (draft, found) -> new ProjectLoader(new Kinds(List.of(kind)), Map.of(), found).load(draft))
                .write(error -> problems.error(
                        Code.INVALID_SPEC,
                        protos.span(kind.specType()),
                        error.path(),
                        "no valid example can be made of this spec: " + error.message(),
                        "Give the field a valid (plinth.v1.field).example."));
    }

    /** {@code errors} takes those that no choice of fields has mended. */
    public String write(Consumer<Diagnostic> errors) {
        // The first field that mends something may ask for others, as a repository asks for a chart's name.
        choose((before, after) -> !errorsIn(after).containsAll(errorsIn(before)));
        if (!errorsIn(check()).isEmpty()) {
            chosen.clear();
            choose((before, after) -> errorsIn(after).size() < errorsIn(before).size());
        }
        choose((before, after) -> errorsIn(after).isEmpty() && after.size() < before.size());
        if (isSpecEmpty()) {
            fillWithOneField();
        }
        check().stream().filter(Diagnostic::isError).forEach(errors);
        return render();
    }

    private boolean isSpecEmpty() {
        return Data.at(Data.parse("example.yaml", render()), "spec") == null;
    }

    /** Editors take a spec of nothing but comments for null, and mark it. */
    private void fillWithOneField() {
        int problems = check().size();
        List<Property> candidates = new ArrayList<>(Shape.of(spec).properties());
        // A blueprint's inputs need not have examples.
        candidates.sort(
                Comparator.comparing((Property field) -> !field.options().hasExample())
                        .thenComparing(field -> !field.options().hasExample()
                                && !field.options().hasDefault()));
        for (Property candidate : candidates) {
            if ((candidate.options().hasExample() || kind instanceof Blueprint) && chosen.add(candidate)) {
                if (check().size() <= problems && !isSpecEmpty()) {
                    return;
                }
                chosen.remove(candidate);
            }
        }
    }

    /** Tries each field in turn, and keeps those that make the problems better. */
    private void choose(BiPredicate<List<Diagnostic>, List<Diagnostic>> isBetter) {
        List<Diagnostic> before = check();
        List<Property> candidates = new ArrayList<>(Shape.of(spec).allProperties());
        candidates.sort(Comparator.comparing(Property::isDeprecated));
        for (Property candidate : candidates) {
            if (!before.isEmpty() && chosen.add(candidate)) {
                List<Diagnostic> after = check();
                if (isBetter.test(before, after)) {
                    before = after;
                } else {
                    chosen.remove(candidate);
                }
            }
        }
    }

    private static List<String> errorsIn(List<Diagnostic> problems) {
        return problems.stream()
                .filter(Diagnostic::isError)
                .map(error -> error.code() + " " + error.path())
                .toList();
    }

    private List<Diagnostic> check() {
        Diagnostics found = new Diagnostics();
        reader.accept(Source.of("example.yaml", render()), found);
        return found.sorted();
    }

    private String render() {
        List<String> lines = new ArrayList<>(comment(spec));
        lines.addAll(List.of(
                "apiVersion: " + Manifest.API_VERSION,
                "kind: " + kind.name(),
                "metadata:",
                "  name: example",
                kind instanceof Blueprint && spec.getFields().isEmpty() ? "spec: {}" : "spec:"));
        for (Property property : Shape.of(spec).properties()) {
            field(property, Set.of(Shape.of(spec))).forEach(line -> lines.add("  " + line));
        }
        return String.join("\n", lines) + "\n";
    }

    /** What an inline message's default gives the field. It is written out, or the spec could be left with nothing. */
    private static Optional<Node.Scalar> standIn(Property property) {
        return property.via().stream()
                .filter(inline -> Property.optionsOf(inline).hasDefault())
                .flatMap(inline -> OptionValues.standIns(inline).stream())
                .filter(entry -> property.spellings().contains(entry.name()) && entry.value() instanceof Node.Scalar)
                .map(entry -> (Node.Scalar) entry.value())
                .findFirst();
    }

    private List<String> field(Property property, Set<Shape> enclosing) {
        boolean needed = property.isRequired() || chosen.contains(property);
        if (!property.options().getNoEffect().isEmpty() || (property.isDeprecated() && !needed)) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(comment(property.field()));
        Optional<Node.Scalar> standIn = standIn(property);
        if (standIn.isPresent()) {
            lines.add(property.name() + ": " + Json.compact(Data.of(standIn.get())));
            return lines;
        }
        Shape shape =
                property.object().filter(inner -> !enclosing.contains(inner)).orElse(null);
        if (needed
                && shape != null
                && !property.field().isRepeated()
                && !property.options().hasExample()) {
            Set<Shape> inside = new HashSet<>(enclosing);
            inside.add(shape);
            List<String> inner = shape.properties().stream()
                    .flatMap(child -> field(child, inside).stream())
                    .toList();
            lines.add(property.name() + (inner.stream().allMatch(line -> line.startsWith("#")) ? ": {}" : ":"));
            inner.forEach(line -> lines.add("  " + line));
        } else {
            Yaml.write(Map.of(property.name(), sample(property, enclosing)))
                    .lines()
                    .forEach(line -> lines.add(needed ? line : "# " + line));
        }
        return lines;
    }

    /** An optional object shows each of its fields that the proto gives a value for. */
    private static Object sample(Property property, Set<Shape> enclosing) {
        Object sample = Samples.of(property);
        Shape shape = property.object().orElse(null);
        Set<Shape> inside = new HashSet<>(enclosing);
        if (shape == null || property.field().isRepeated() || property.options().hasExample() || !inside.add(shape)) {
            return sample;
        }
        Map<String, @Nullable Object> object = Data.mapAt(sample);
        for (Property inner : shape.properties()) {
            OneofDescriptor group = inner.field().getRealContainingOneof();
            boolean shown = OptionValues.sample(inner).isPresent()
                    || (inner.object().isPresent() && !inner.field().isRepeated());
            if (shown
                    && !inner.isDeprecated()
                    && (group == null || group.getField(0).equals(inner.field()))) {
                object.put(inner.name(), sample(inner, inside));
            }
        }
        return object;
    }

    private List<String> comment(GenericDescriptor declaration) {
        return Pattern.compile("\\S.{0," + WIDTH + "}(?= |$)|\\S+")
                .matcher(comments.apply(declaration))
                .results()
                .map(line -> "# " + line.group())
                .toList();
    }
}
