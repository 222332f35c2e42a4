package dev.plinth.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import dev.plinth.core.blueprint.Blueprint;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.explain.KindVersion;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.kind.Kinds;
import dev.plinth.core.reference.Comments;
import dev.plinth.core.reference.FieldFacts;
import dev.plinth.core.reference.ProtoSources;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.v1.Metadata;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Describes a kind's fields from its proto, in the manner of {@code kubectl explain}. */
final class Explanation {
    private static final Pattern LINE = Pattern.compile("\\S.{0,90}(?= |$)|\\S+");

    private final String name;
    private final Map<String, Descriptor> sections = new LinkedHashMap<>();
    private final Function<GenericDescriptor, String> comments;
    private final boolean deprecated;
    /** What only the explanation of the whole kind says. */
    private final String origin;

    Explanation(KindVersion version, Kinds kinds) {
        Kind kind = version.kind();
        this.name = kinds.nameOf(kind)
                + version.later().map(later -> "@" + later.name()).orElse("");
        this.comments = version.comments();
        this.deprecated = kind.spec().getDescriptorForType().getOptions().getDeprecated();
        this.origin = kind instanceof Blueprint blueprint ? originOf(blueprint) : "";
        sections.put("spec", version.spec());
        sections.put("metadata", Metadata.getDescriptor());
        kind.providerConfig().ifPresent(config -> sections.put("providerConfig", config.getDescriptorForType()));
        sections.put("outputs", kind.outputs());
    }

    Explanation(DocumentKind document) {
        this.name = document.kind();
        this.comments = ProtoSources::commentInCore;
        this.deprecated = false;
        this.origin = "";
        for (String section : List.of("spec", "metadata")) {
            sections.put(section, document.type().findFieldByName(section).getMessageType());
        }
    }

    String summary() {
        return Comments.firstSentence(comment(requireNonNull(sections.get("spec"))));
    }

    private static String originOf(Blueprint blueprint) {
        StringBuilder text = new StringBuilder("\nBLUEPRINT:\n    " + blueprint.span() + "\n\nCHILDREN:\n");
        blueprint.declared().getManifestsMap().forEach((id, child) -> {
            text.append("  " + id + " <" + oneLine(child.getKind()) + ">\n");
            if (!child.getForEach().isEmpty()) {
                text.append(wrap(oneLine("- for each of " + child.getForEach() + ", by the key " + child.getKey())));
            }
            if (child.hasWhen()) {
                text.append(wrap(oneLine("- when " + child.getWhen())));
            }
        });
        return text
                + "\n  An instance's metadata.movedFrom and metadata.adopt may have an entry for each child, by its id.\n";
    }

    private static String oneLine(String text) {
        return text.replaceAll("[\\s\\p{Cntrl}]+", " ");
    }

    String of(List<String> steps) {
        boolean named = !steps.isEmpty() && sections.containsKey(Names.lowerCamel(steps.get(0)));
        String path = named ? Names.lowerCamel(steps.get(0)) : "spec";
        Descriptor section = requireNonNull(sections.get(path));
        Optional<Shape> shape = Optional.of(Shape.of(section));
        Property property = null;
        for (String step : steps.subList(named ? 1 : 0, steps.size())) {
            String missing = path + " has no field " + Excerpt.quote(step) + ". "
                    + Suggestions.hint(step, shape.map(Shape::names).orElse(List.of()), "Its fields are");
            property = shape.flatMap(here -> here.find(step)).orElseThrow(() -> new Refusal(missing));
            shape = property.object();
            path += "." + property.name();
        }

        StringBuilder text = new StringBuilder("KIND:   " + name + "\n");
        text.append("FIELD:  ")
                .append(path)
                .append(" <")
                .append(property == null ? "object" : FieldFacts.type(property))
                .append(">\n");
        if (deprecated) {
            text.append("\nThis kind is deprecated.\n");
        }
        text.append("\nDESCRIPTION:\n").append(property == null ? wrap(comment(section)) : describe(property));
        boolean outputs = section.equals(sections.get("outputs"));
        shape.ifPresent(inner -> appendFields(text, inner, outputs));
        if (steps.isEmpty()) {
            text.append(origin).append("\nSEE ALSO:\n");
            sections.keySet().stream()
                    .filter(other -> !other.equals("spec"))
                    .forEach(other -> text.append("    plinth explain ")
                            .append(name)
                            .append('.')
                            .append(other)
                            .append('\n'));
        }
        return text.toString();
    }

    private void appendFields(StringBuilder text, Shape shape, boolean outputs) {
        text.append("\nFIELDS:");
        for (Property field : shape.properties()) {
            text.append("\n  ")
                    .append(outputs ? field.field().getName() : field.name())
                    .append(" <")
                    .append(FieldFacts.type(field))
                    .append(">\n");
            text.append(describe(field));
        }
        List<String> rules = FieldFacts.crossFieldRules(shape);
        if (!rules.isEmpty()) {
            text.append("\nERRORS AND WARNINGS ACROSS FIELDS:\n");
            rules.forEach(rule -> text.append(wrap("- " + rule)));
        }
    }

    private String describe(Property property) {
        return wrap(comment(property.field()))
                + FieldFacts.notesWithValues(property).stream()
                        .map(note -> wrap("- " + note))
                        .collect(joining());
    }

    private String comment(GenericDescriptor declaration) {
        return comments.apply(declaration);
    }

    private static String wrap(String text) {
        return LINE.matcher(text)
                .results()
                .map(line -> "    " + line.group() + "\n")
                .collect(joining());
    }
}
