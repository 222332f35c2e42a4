package dev.plinth.core.manifest;

import com.google.protobuf.Message;
import dev.plinth.core.api.Internal;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.expression.Expression;
import dev.plinth.core.expression.OutputReference;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Values;
import dev.plinth.core.source.Span;
import dev.plinth.v1.FieldOptions;
import dev.plinth.v1.Metadata;
import dev.plinth.v1.Need;
import dev.plinth.v1.OptionsProto;
import dev.plinth.v1.Secret;
import dev.plinth.v1.Selector;
import dev.plinth.v1.StringOrRef;
import dev.plinth.v1.ValueFrom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A manifest's mention of another.
 *
 * @param target what it names. The kind is empty where the user named none, and the field path where no value is read
 */
public record Link(Type type, String path, ValueFrom target) {
    private static final String STATUS = "status.";
    private static final Pattern SECTION = Pattern.compile("(?:outputs|spec|metadata)\\.");
    private static final Pattern STEP = Pattern.compile("\\[([0-9]+)]|[^.\\[]+");
    private static final Pattern FIELD_PATH =
            Pattern.compile("[A-Za-z_]\\w*+(?:\\.[A-Za-z_][\\w-]*+|\\.?\\[[0-9]{1,6}])*+");

    /** Why one manifest needs another. */
    public enum Type {
        /** A {@code valueFrom}, or an output that an expression reads. */
        VALUE,
        /** An entry of {@code metadata.dependsOn}, or a kind that the proto needs. */
        ORDER,
        /** A kind that the proto comes after but can do without. It orders a run, and is not recorded. */
        PREFERENCE,
        /** A selector, such as {@code targetCluster}. What it names need not be a manifest at all. */
        SELECTOR,
        /** The two must not be deployed at once. Neither needs the other. */
        TURN
    }

    @Internal
    public static List<Link> in(Metadata metadata, List<Values.Found> values) {
        List<Link> links = new ArrayList<>(0);
        List<String> dependsOn = metadata.getDependsOnList();
        for (int i = 0; i < dependsOn.size(); i++) {
            String entry = dependsOn.get(i);
            int slash = entry.indexOf('/');
            ValueFrom target = ValueFrom.newBuilder()
                    .setKind(entry.substring(0, Math.max(0, slash)))
                    .setName(entry.substring(slash + 1))
                    .build();
            links.add(new Link(Type.ORDER, "metadata.dependsOn[" + i + "]", target));
        }
        for (Values.Found found : values) {
            if (found.value() instanceof StringOrRef text && text.hasValueFrom()) {
                links.add(new Link(Type.VALUE, found.path() + ".valueFrom", text.getValueFrom()));
            } else if (found.value() instanceof Secret secret && secret.hasValueFrom()) {
                links.add(new Link(Type.VALUE, found.path() + ".valueFrom", secret.getValueFrom()));
            } else if (found.value() instanceof ValueFrom reference) {
                links.add(new Link(Type.VALUE, found.path().toString(), reference));
            } else if (found.value() instanceof Message message
                    && message.getDescriptorForType().getOptions().hasExtension(OptionsProto.selector)) {
                links.add(selected(message, found.path()));
            }
        }
        return links;
    }

    /** To the manifest of this name, which is of a kind that the owner's proto needs. */
    public static Link toNeeded(Need need, String name) {
        return new Link(
                need.getOptional() ? Type.PREFERENCE : Type.ORDER,
                "kind",
                ValueFrom.newBuilder().setKind(need.getKind()).setName(name).build());
    }

    @Internal
    public static Link to(Manifest other, Type type, String path) {
        return new Link(
                type,
                path,
                ValueFrom.newBuilder()
                        .setKind(other.kind().name())
                        .setName(other.name())
                        .build());
    }

    /** For the expression in this field. */
    @Internal
    public static Link toOutput(OutputReference output, FieldPath field) {
        return new Link(
                Type.VALUE,
                field + "." + Expression.KEY,
                ValueFrom.newBuilder()
                        .setKind(output.kind())
                        .setName(output.name())
                        .setFieldPath("status.outputs." + output.output())
                        .build());
    }

    /** Reports the references that say too little to be followed. */
    @Internal
    public static void check(Manifest manifest, Diagnostics problems) {
        for (Link link : manifest.links()) {
            if (link.type == Type.VALUE
                    && (link.target.getKind().isEmpty()
                            || link.target.getFieldPath().isEmpty())) {
                String missing = link.target.getKind().isEmpty() ? "kind" : "fieldPath";
                problems.add(link.error(
                        manifest,
                        "valueFrom needs a " + missing + " here",
                        "Give the other manifest's kind, and a fieldPath such as status.outputs.id."));
            } else if (link.type == Type.VALUE
                    && !FIELD_PATH.matcher(link.target.getFieldPath()).matches()) {
                problems.add(link.error(
                        manifest,
                        "this fieldPath does not name one value",
                        "Write it as status.outputs.NAME, with [0] for an item of a list."));
            } else if (link.type == Type.ORDER && link.target.getName().isEmpty()) {
                problems.add(
                        link.error(manifest, "this entry names no manifest", "Write Kind/name, or just the name."));
            }
        }
    }

    /** The field path as keys and indexes; the first is {@code outputs}, {@code spec} or {@code metadata}. */
    public List<Object> steps() {
        String written =
                target.getFieldPath().substring(target.getFieldPath().startsWith(STATUS) ? STATUS.length() : 0);
        return STEP.matcher(SECTION.matcher(written).lookingAt() ? written : "outputs." + written)
                .results()
                .<Object>map(step -> step.group(1) != null ? (Object) Integer.valueOf(step.group(1)) : step.group())
                .toList();
    }

    /** The part of the target's kind that the first of the {@link #steps} names. */
    @Internal
    public Shape sectionIn(Kind kind) {
        return sectionOf(kind, steps().get(0));
    }

    private static Shape sectionOf(Kind kind, Object firstStep) {
        return Shape.of(
                switch (firstStep.toString()) {
                    case "spec" -> kind.spec().getDescriptorForType();
                    case "metadata" -> Metadata.getDescriptor();
                    default -> kind.outputs();
                });
    }

    /** For each of the {@link #steps}, the field of the target's kind that it names; nothing for an index or a key. */
    @Internal
    public List<Optional<Property>> fieldsIn(Kind kind) {
        List<Object> steps = steps();
        Shape section = sectionOf(kind, steps.get(0));
        List<Optional<Property>> fields = new ArrayList<>();
        FieldPath path = FieldPath.ROOT;
        for (Object step : steps) {
            path = (step instanceof Integer index ? path.item(index) : path.key(step.toString()))
                    .withAliases(any -> Optional.of(section));
            fields.add(path.property());
        }
        return fields;
    }

    /** Whether the owner's field that takes its value, or one around that, has such options. */
    @Internal
    public boolean isInField(Manifest owner, Predicate<FieldOptions> options) {
        Optional<Shape> spec = Optional.of(Shape.of(owner.spec().getDescriptorForType()));
        return Stream.iterate(
                        FieldPath.parse(field()).withAliases(section -> spec.filter(any -> section.equals("spec"))),
                        step -> step != FieldPath.ROOT,
                        FieldPath::parent)
                .flatMap(step -> step.property().stream())
                .map(Property::options)
                .anyMatch(options);
    }

    /** The environment of its target. */
    @Internal
    public String env(Manifest owner) {
        return target.getEnv().isEmpty() ? owner.env() : target.getEnv();
    }

    public Span span(Manifest owner) {
        return owner.computed()
                .of(this)
                .map(value -> value.links().get(this))
                .orElseGet(() -> owner.spanOf(FieldPath.parse(type == Type.VALUE ? path + ".name" : path)));
    }

    public boolean isInExpression() {
        return path.endsWith("." + Expression.KEY);
    }

    /** The path of the field that takes its value. */
    public String field() {
        return type == Type.VALUE ? path.substring(0, path.lastIndexOf('.')) : path;
    }

    /** The field of the owner's spec that takes its value, or the list that does. */
    @Internal
    public Optional<Property> takenBy(Manifest owner) {
        if (type != Type.VALUE) {
            return Optional.empty();
        }
        Shape spec = Shape.of(owner.spec().getDescriptorForType());
        FieldPath place = FieldPath.parse(field()).withAliases(section -> Optional.of(spec));
        return place.property().or(() -> place.parent().property());
    }

    public Diagnostic error(Manifest owner, String message, String hint) {
        return Diagnostic.error(Code.REFERENCE, span(owner), path, message, hint);
    }

    /** For a link whose target has nothing at the field path. */
    public Diagnostic findsNoText(Manifest owner, String hint) {
        return error(
                owner,
                describe()
                        + (owner.computed().of(this).isPresent() ? " has no value in " : " has no text in ")
                        + target.getFieldPath(),
                hint);
    }

    /** Whether it reads an output, and not the target's manifest. */
    public boolean readsOutput() {
        return type != Type.VALUE || steps().get(0).equals("outputs");
    }

    /** Such as {@code Kind 'name'}, for messages. */
    public String describe() {
        return (target.getKind().isEmpty() ? "" : target.getKind() + " ")
                + Excerpt.quote(target.getName())
                + (target.getEnv().isEmpty() ? "" : " in environment " + Excerpt.quote(target.getEnv()));
    }

    private static Link selected(Message message, FieldPath path) {
        Shape shape = Shape.of(message.getDescriptorForType());
        Selector selector = shape.type().getOptions().getExtension(OptionsProto.selector);
        Property name = shape.find(selector.getNameField()).orElseThrow();
        ValueFrom target = ValueFrom.newBuilder()
                .setKind(shape.find(selector.getKindField())
                        .filter(kind -> kind.isSetIn(message))
                        .map(kind -> String.valueOf(Values.toData(kind, message)))
                        .orElse(""))
                .setName(name.valueIn(message).toString())
                .setFieldPath(selector.getOutput())
                .build();
        return new Link(Type.SELECTOR, path.field(name).toString(), target);
    }
}
