package dev.plinth.generator.docs;

import static java.util.stream.Collectors.joining;

import com.google.protobuf.Descriptors.Descriptor;
import dev.plinth.core.reference.FieldFacts;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.generator.model.KindModel;
import dev.plinth.generator.model.Protos;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Writes the reference part of a module's README. */
public final class ReadmeTables {
    private final Protos protos;
    private final StringBuilder text = new StringBuilder();
    private final List<String> crossFieldRules = new ArrayList<>();
    private final Set<String> acrossManifests = new LinkedHashSet<>();

    public ReadmeTables(Protos protos) {
        this.protos = protos;
    }

    public String write(KindModel kind) {
        if (kind.specType().getOptions().getDeprecated()) {
            text.append("\nThis kind is deprecated.\n");
        }
        text.append("\n## Fields\n");
        fields(kind.specType());
        text.append("\n## Outputs\n\n| Output | Type | Description |\n|---|---|---|\n");
        for (Property output : Shape.of(kind.outputs()).properties()) {
            row(code(output.field().getName()), FieldFacts.type(output), description(output));
        }
        return text.append('\n').toString();
    }

    /** Only the fields of a message, with the rules between them. */
    public String write(Descriptor type) {
        fields(type);
        return text.append('\n').toString();
    }

    private void fields(Descriptor type) {
        text.append("\n| Field | Type | Default | Description |\n|---|---|---|---|\n");
        rows(Shape.of(type), "", Set.of());
        if (!crossFieldRules.isEmpty()) {
            text.append("\nThese combinations draw an error or a warning:\n\n");
            crossFieldRules.stream()
                    .distinct()
                    .forEach(rule -> text.append("- ").append(cell(rule)).append('\n'));
        }
        if (!acrossManifests.isEmpty()) {
            text.append("\nAcross manifests: ")
                    .append(cell(String.join("; ", acrossManifests)))
                    .append(".\n");
        }
    }

    private void rows(Shape shape, String above, Set<Shape> enclosing) {
        Set<Shape> inside = new HashSet<>(enclosing);
        if (!inside.add(shape)) {
            return;
        }
        crossFieldRules.addAll(FieldFacts.crossFieldRules(shape, above));
        acrossManifests.addAll(FieldFacts.rulesAcrossManifests(shape));
        for (Property property : shape.properties()) {
            String name = above + property.name();
            String fallback =
                    property.options().hasDefault() ? code(property.options().getDefault()) : "";
            row(code(name), FieldFacts.type(property), fallback, description(property));
            String below = name + (property.isList() ? "[]." : property.isMap() ? ".*." : ".");
            property.object().ifPresent(inner -> rows(inner, below, inside));
        }
    }

    private String description(Property property) {
        String notes = String.join("; ", FieldFacts.notes(property));
        String comment = protos.comment(property.field());
        return notes.isEmpty()
                ? comment
                : comment + " " + notes.substring(0, 1).toUpperCase(Locale.ROOT) + notes.substring(1) + ".";
    }

    private void row(String... cells) {
        text.append(line(cells));
    }

    static String line(String... cells) {
        return Stream.of(cells).map(ReadmeTables::cell).collect(joining(" | ", "| ", " |\n"));
    }

    private static String code(String text) {
        return text.contains("`") ? "`` " + text + " ``" : "`" + text + "`";
    }

    /** A comment must not end its cell, nor pose as one of the generator's markers. */
    private static String cell(String text) {
        return text.replace("|", "\\|").replace("\n", " ").replace("<!--", "&lt;!--");
    }
}
