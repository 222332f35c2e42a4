package dev.plinth.scaffold.schema;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import dev.plinth.generator.bindings.PulumiSchema;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds what makes a file no package schema, or one that would be misread. */
record SchemaMistakes(SchemaFile file, Diagnostics problems) {
    private static final String HINT = "Give a schema as `pulumi package get-schema NAME` prints it.";
    private static final Set<String> OBJECTS =
            Set.of("config", "variables", "provider", "inputProperties", "properties", "items", "additionalProperties");
    private static final Set<String> BY_NAME =
            Set.of("resources", "types", "variables", "inputProperties", "properties");
    private static final Set<String> LISTS = Set.of("required", "requiredInputs", "enum", "oneOf");
    private static final Set<String> FLAGS = Set.of("secret", "willReplaceOnChanges", "replaceOnChanges");

    void find() {
        PulumiSchema schema = file.schema();
        if (!schema.name().matches("[A-Za-z][\\w-]{0,60}") || schema.resources().isEmpty()) {
            problems.error(
                    Code.INVALID_CONTENT,
                    file.spanOf("name"),
                    "",
                    "this is no Pulumi package schema: it needs a name of letters, digits and hyphens, and at least one resource",
                    Data.at(schema.data(), "apiVersion") == null ? HINT : "For a CustomResourceDefinition, use --crd.");
            return;
        }
        if (!schema.version().matches("([0-9]+\\.[0-9]+\\.[0-9]+[\\w.+-]*)?")) {
            problems.error(
                    Code.INVALID_CONTENT,
                    file.spanOf("version"),
                    "version",
                    Excerpt.quote(schema.version()) + " is not a plugin's version",
                    "Give one like 1.2.3 with --plugin-version.");
        }
        for (String token : schema.resources()) {
            if (!token.matches(Pattern.quote(schema.name()) + ":[^:\\s\\p{C}]*:[^:\\s\\p{C}]+")) {
                problems.error(
                        Code.INVALID_CONTENT,
                        file.spanOf("resources", token),
                        "",
                        Excerpt.quote(token) + " is not a token of this package",
                        "Write it like " + schema.name() + ":index:Thing.");
            }
        }
        checkEntry(file.document());
    }

    /** The schema itself, a resource, a type or a property. */
    private void checkEntry(Node node) {
        for (Node.Entry entry : entriesOf(node)) {
            String key = entry.name();
            Node value = entry.value();
            if (value.isNull()) {
                continue;
            }
            if (BY_NAME.contains(key)) {
                entriesOf(value).forEach(named -> checkEntry(named.value()));
            } else if (OBJECTS.contains(key)) {
                checkEntry(value);
            } else if (LISTS.contains(key) && !(value instanceof Node.Sequence)) {
                wrongType(value, "a list");
            } else if (FLAGS.contains(key) && !(Data.of(value) instanceof Boolean)) {
                wrongType(value, "true or false");
            }
        }
    }

    private List<Node.Entry> entriesOf(Node node) {
        if (!(node instanceof Node.Mapping object)) {
            wrongType(node, "an object");
            return List.of();
        }
        Set<String> seen = new HashSet<>();
        object.entries().stream()
                .filter(entry -> !seen.add(entry.name()))
                .forEach(entry -> problems.error(
                        Code.DUPLICATE_KEY,
                        entry.key().span(),
                        "",
                        Excerpt.quote(entry.name()) + " is here twice",
                        "Keep one."));
        return object.entries();
    }

    private void wrongType(Node node, String wanted) {
        problems.error(
                Code.WRONG_TYPE, node.span(), "", "this must be " + wanted + ", but it is " + node.describe(), HINT);
    }
}
