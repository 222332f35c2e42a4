package dev.plinth.core.project;

import dev.plinth.core.diagnostic.UnknownText;
import dev.plinth.core.manifest.Holding;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.manifest.Neighbours;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.v1.StringOrRef;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Answers one manifest's linked checks. */
record KnownNeighbours(Manifest manifest, KnownValues known) implements Neighbours {
    @Override
    public Optional<String> textOf(StringOrRef value) {
        return plain(known.follow(value, manifest));
    }

    @Override
    public Optional<String> fieldOf(StringOrRef reference, String field) {
        return known.linkOf(reference, manifest)
                .map(Map.Entry::getValue)
                .flatMap(other -> Shape.of(other.spec().getDescriptorForType())
                        .find(field)
                        .flatMap(property -> valueOf(property, other)));
    }

    @Override
    public Optional<StringOrRef> sourceOf(StringOrRef reference, String... fields) {
        return sourceOf(reference, List.of(fields));
    }

    private Optional<StringOrRef> sourceOf(StringOrRef reference, List<String> fields) {
        if (fields.isEmpty()) {
            return Optional.of(known.follow(reference, manifest))
                    .filter(value -> value.hasValueFrom() || plain(value).isPresent());
        }
        return known.linkOf(reference, manifest)
                .map(Map.Entry::getValue)
                .flatMap(other -> Shape.of(other.spec().getDescriptorForType())
                        .find(fields.get(0))
                        .flatMap(property -> firstIn(property, other))
                        .flatMap(value ->
                                new KnownNeighbours(other, known).sourceOf(value, fields.subList(1, fields.size()))));
    }

    @Override
    public Optional<Manifest> manifestOf(StringOrRef reference, String... fields) {
        Optional<Manifest> reached = known.linkOf(reference, manifest).map(Map.Entry::getValue);
        for (String field : fields) {
            reached = reached.flatMap(other -> Shape.of(other.spec().getDescriptorForType())
                    .find(field)
                    .flatMap(property -> firstIn(property, other))
                    .flatMap(value -> known.linkOf(value, other))
                    .map(Map.Entry::getValue));
        }
        return reached;
    }

    private static Optional<StringOrRef> firstIn(Property field, Manifest other) {
        return field.valueIn(other.spec()) instanceof List<?> items
                ? items.stream()
                        .filter(StringOrRef.class::isInstance)
                        .map(StringOrRef.class::cast)
                        .findFirst()
                : KnownValues.textOf(field, other.spec(), other);
    }

    @Override
    public StringOrRef ownOutput(String output) {
        return known.outputOf(manifest, output);
    }

    @Override
    public List<Optional<String>> fieldOfEach(String kind, String field) {
        return known.targetsOf(manifest).stream()
                .filter(other -> other.kind().name().equals(kind))
                .map(other -> Shape.of(other.spec().getDescriptorForType())
                        .find(field)
                        .flatMap(property -> valueOf(property, other)))
                .toList();
    }

    private Optional<String> valueOf(Property field, Manifest other) {
        String setting = field.options().getInherits();
        if (!setting.isEmpty() && !field.isSetIn(other.spec())) {
            return plain(Holding.text(other.setting(setting)));
        }
        return KnownValues.textOf(field, other.spec(), other).flatMap(value -> plain(known.follow(value, other)));
    }

    private static Optional<String> plain(StringOrRef value) {
        return Optional.of(value.getValue()).filter(text -> !text.isEmpty() && !UnknownText.isIn(text));
    }
}
