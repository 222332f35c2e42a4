package dev.plinth.lsp.names;

import dev.plinth.core.explain.KindVersion;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.lsp.syntax.Field;
import dev.plinth.v1.Metadata;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The namespaces that are the same all over a project. */
record ProjectNames(Kinds kinds) {
    /** Each with its manifests as members. */
    Namespace allKinds() {
        return new Namespace(
                name -> kinds.find(name)
                        .map(kind -> new Namespace.Meaning(new Symbol.KindName(kind), () -> manifests(kind))),
                index -> kinds.all().stream().map(kinds::nameOf));
    }

    /** The same, but it offers only those that the project has manifests of. */
    Namespace kindsInUse() {
        Namespace all = allKinds();
        return new Namespace(
                name -> all.find(name).filter(any -> Character.isUpperCase(name.charAt(0))),
                index -> index.manifests()
                        .map(Symbol.ManifestName::kind)
                        .distinct()
                        .map(kinds::nameInExpressions));
    }

    Namespace manifests(Kind kind) {
        return new Namespace(
                name -> Optional.of(new Namespace.Meaning(new Symbol.ManifestName(kind, name), () -> outputs(kind))),
                index -> namesOf(index, kind::equals));
    }

    Namespace manifests(Predicate<Kind> suits) {
        return new Namespace(
                name -> Optional.of(Namespace.Meaning.of(new Symbol.BareName(suits, name))),
                index -> namesOf(index, suits));
    }

    private static Stream<String> namesOf(Index index, Predicate<Kind> suits) {
        return index.manifests().filter(manifest -> suits.test(manifest.kind())).map(Symbol.ManifestName::name);
    }

    /** They are offered as the protos spell them. */
    static Namespace outputs(Kind kind) {
        Shape shape = Shape.of(kind.outputs());
        return fields(shape, Optional.of(KindVersion.firstOf(kind)))
                .listing(index -> shape.properties().stream()
                        .filter(output -> !output.isDeprecated())
                        .map(output -> output.field().getName()));
    }

    static Namespace spec(Kind kind) {
        KindVersion version = KindVersion.firstOf(kind);
        return fields(Shape.of(version.spec()), Optional.of(version));
    }

    static Namespace metadata() {
        return fields(Shape.of(Metadata.getDescriptor()), Optional.empty());
    }

    private static Namespace fields(Shape shape, Optional<KindVersion> kind) {
        return new Namespace(
                name -> shape.find(name)
                        .map(property -> new Field(property, kind))
                        .map(field -> new Namespace.Meaning(
                                new Symbol.FieldName(field),
                                () -> field.property().isMap()
                                        ? anyKey(() -> fieldsOfOne(field))
                                        : fieldsOfOne(field))),
                index -> shape.properties().stream()
                        .filter(property -> !property.isDeprecated())
                        .map(Property::name));
    }

    /** Those of its value, or of each item. */
    static Namespace fieldsOfOne(Field field) {
        return field.property()
                .object()
                .map(inner -> fields(inner, field.kind()))
                .orElse(Namespace.EMPTY);
    }

    static Namespace anyKey(Supplier<Namespace> members) {
        return new Namespace(
                name -> Optional.of(new Namespace.Meaning(new Symbol.Word(""), members)), index -> Stream.empty());
    }

    static Namespace variables(List<String> above) {
        return new Namespace(
                name -> Optional.of(
                                Stream.concat(above.stream(), Stream.of(name)).toList())
                        .map(path -> new Namespace.Meaning(new Symbol.Variable(path), () -> variables(path))),
                index -> index.defined(Symbol.Variable.class)
                        .map(Symbol.Variable::path)
                        .filter(path -> path.subList(0, path.size() - 1).equals(above))
                        .map(path -> path.get(above.size())));
    }

    static Namespace environments() {
        return new Namespace(
                name -> Optional.of(Namespace.Meaning.of(new Symbol.EnvironmentName(name))),
                index -> index.defined(Symbol.EnvironmentName.class).map(Symbol.EnvironmentName::name));
    }
}
