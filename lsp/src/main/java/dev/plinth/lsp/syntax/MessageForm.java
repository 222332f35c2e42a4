package dev.plinth.lsp.syntax;

import com.google.protobuf.Descriptors.Descriptor;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.explain.KindVersion;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.Metadata;
import java.util.List;
import java.util.Optional;

/** An object that a proto describes. */
record MessageForm(Shape fields, Optional<KindVersion> kind, Kinds kinds) implements Form {
    static Form of(Descriptor type, Kinds kinds) {
        return new MessageForm(Shape.of(type), Optional.empty(), kinds);
    }

    static Form specOf(KindVersion version, Kinds kinds) {
        return new MessageForm(Shape.of(version.spec()), Optional.of(version), kinds);
    }

    @Override
    public List<Member> members() {
        return fields.properties().stream().map(this::member).toList();
    }

    @Override
    public Optional<Member> find(String key) {
        return fields.find(key).map(this::member);
    }

    @Override
    public Optional<Shape> shape() {
        return Optional.of(fields);
    }

    @Override
    public Optional<Kind> specOf() {
        return kind.filter(version -> version.spec().equals(fields.type())).map(KindVersion::kind);
    }

    private Member member(Property property) {
        return new Member(property.name(), Optional.of(new Field(property, kind)), "", holder -> {
            Form one = formOfOne(property, holder);
            return property.isList() ? new Items(one) : property.isMap() ? new Keys(ANY, List.of(), one) : one;
        });
    }

    /** Blueprints and policies hold parts of manifests in free-form fields. */
    private Form formOfOne(Property property, Node holder) {
        return switch (property.field().getFullName()) {
            case "plinth.v1.BlueprintSpec.Child.metadata" -> of(Metadata.getDescriptor(), kinds);
            case "plinth.v1.BlueprintSpec.Child.spec" -> new DocumentForms(kinds).specIn(holder);
            case "plinth.v1.PolicySpec.Example.manifest", "plinth.v1.PolicySpec.Example.others" ->
                new DocumentForms(kinds).manifest();
            default ->
                property.holds(type -> !Types.isScalar(type) && !Types.isFreeForm(type))
                        ? new MessageForm(Shape.of(property.element().getMessageType()), kind, kinds)
                        : ANY;
        };
    }
}
