package dev.plinth.core.blueprint;

import static java.util.Objects.requireNonNull;

import build.buf.protovalidate.exceptions.CompilationException;
import build.buf.validate.FieldRules;
import build.buf.validate.MessageRules;
import build.buf.validate.Rule;
import build.buf.validate.ValidateProto;
import com.google.protobuf.DescriptorProtos.DescriptorProto;
import com.google.protobuf.DescriptorProtos.FieldDescriptorProto;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.DynamicMessage;
import com.google.protobuf.Message;
import com.google.protobuf.Struct;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.SecretRanges;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.manifest.Definition;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.rules.Evaluation;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Values;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.BlueprintSpec;
import dev.plinth.v1.FieldOptions;
import dev.plinth.v1.KindOptions;
import dev.plinth.v1.OptionsProto;
import dev.plinth.v1.Secret;
import dev.plinth.v1.StringOrRef;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes a blueprint's inputs the spec of a kind, so that all that reads a proto treats them as it does any other. */
final class InputMessage {
    static final Pattern NAME =
            Pattern.compile("(?!(in|true|false|null)$)[a-z][A-Za-z0-9]{0,62}(_[A-Za-z0-9]{1,62}){0,8}");

    private final Definition definition;
    private final Messages messages;
    private final Predicate<FieldPath> keepsRule;
    private final Diagnostics problems;
    private final List<FieldPath> rules = new ArrayList<>();
    /** Where each field is declared, by its full name. */
    private final Map<String, FieldPath> declarations = new HashMap<>();

    private InputMessage(
            Definition definition, BlueprintSpec declared, Predicate<FieldPath> keepsRule, Diagnostics problems) {
        this.definition = definition;
        this.messages = new Messages(declared.getKind() + "Spec", declared.getDescription());
        this.keepsRule = keepsRule;
        this.problems = problems;
        messages.root()
                .getOptionsBuilder()
                .setExtension(
                        OptionsProto.kind,
                        KindOptions.newBuilder().addUnusedMetadata("id").build());
        fill(messages.root(), messages.rootName(), declared.getInputsMap(), Manifest.SPEC.key("inputs"));
        addMessageRules(messages.root(), declared.getRulesList(), Manifest.SPEC);
    }

    /** Nothing after an error. */
    static Optional<Messages.Made> of(Definition definition, BlueprintSpec declared, Diagnostics problems) {
        int errors = problems.errorCount();
        InputMessage whole = new InputMessage(definition, declared, any -> true, problems);
        if (problems.errorCount() > errors) {
            return Optional.empty();
        }
        Messages.Made made = whole.messages.build();
        // protovalidate does not say which rule it cannot compile.
        for (FieldPath rule : mistakeIn(made).isPresent() ? whole.rules : List.<FieldPath>of()) {
            mistakeIn(new InputMessage(
                                    definition,
                                    declared,
                                    other -> other.toString().equals(rule.toString()),
                                    problems)
                            .messages.build())
                    .ifPresent(mistake -> problems.error(
                            Code.EXPRESSION,
                            definition.locate(rule.key("expression")).span(),
                            rule.key("expression").toString(),
                            "this rule does not compile: " + mistake,
                            "It reads the value as this, and the fields of an object or of the spec as this.NAME."));
        }
        if (problems.errorCount() == errors) {
            whole.checkSamples(Shape.of(made.empty().getDescriptorForType()));
        }
        return Optional.of(made).filter(any -> problems.errorCount() == errors);
    }

    private static Optional<String> mistakeIn(Messages.Made made) {
        Descriptor type = made.empty().getDescriptorForType();
        try {
            Evaluation.compile(type);
            return Optional.empty();
        } catch (CompilationException | IllegalArgumentException e) {
            return Optional.of(String.valueOf(e.getMessage())
                    .replaceFirst("(?s).*?ERROR: <input>:[0-9]+:[0-9]+: ", "")
                    .lines()
                    .findFirst()
                    .orElse(""));
        }
    }

    private void fill(
            DescriptorProto.Builder message, String fullName, Map<String, BlueprintSpec.Input> inputs, FieldPath at) {
        Set<String> folded = new HashSet<>();
        inputs.forEach((name, input) -> {
            FieldPath path = at.key(name);
            if (!NAME.matcher(name).matches() || !folded.add(Names.fold(name))) {
                problems.error(
                        Code.BLUEPRINT,
                        definition.locate(path).key(),
                        path.toString(),
                        "an input cannot have this name",
                        "Write it in lowerCamelCase, and let it differ from the others by more than case.");
                return;
            }
            messages.describe(fullName + "." + name, input.getDescription());
            declarations.put(fullName + "." + name, path);
            addField(message, fullName, name, input, path);
        });
    }

    private void addField(
            DescriptorProto.Builder message, String fullName, String name, BlueprintSpec.Input input, FieldPath path) {
        FieldDescriptorProto.Builder field = Messages.addField(message, name);
        FieldOptions.Builder options = Messages.optionsOf(name);
        FieldRules.Builder demands = FieldRules.newBuilder();
        BlueprintSpec.Input one = input.hasItems() ? input.getItems() : input;
        FieldPath onePath = input.hasItems() ? path.key("items") : path;
        FieldDescriptorProto.Builder value = field;
        FieldRules.Builder valueDemands = demands;
        if (input.getType().equals("list")) {
            field.setLabel(FieldDescriptorProto.Label.LABEL_REPEATED);
            valueDemands = demands.getRepeatedBuilder().getItemsBuilder();
        } else if (input.getType().equals("map")) {
            value = Messages.holdMap(field, message, fullName);
            valueDemands = demands.getMapBuilder().getValuesBuilder();
        }
        if (input.hasItems()) {
            demands.addAllCel(rulesOf(input.getRulesList(), path, Set.of()));
        }
        if (one.getFieldsCount() > 0) {
            DescriptorProto.Builder object = message.addNestedTypeBuilder().setName("Field" + field.getNumber());
            Messages.holdMessage(value, fullName + "." + object.getName());
            fill(object, fullName + "." + object.getName(), one.getFieldsMap(), onePath.key("fields"));
            addMessageRules(object, one.getRulesList(), onePath);
        } else {
            holdPlain(value, one, options, valueDemands);
            valueDemands.addAllCel(rulesOf(one.getRulesList(), onePath, Set.of()));
        }
        if (one.getType().matches("string|text") && SecretRanges.namesSecret(name) && !name.matches("(?i).*secret")) {
            problems.warning(
                    Code.LITERAL_SECRET,
                    definition.locate(path).key(),
                    path.toString(),
                    "this looks like a secret, but as plain text it may be shown and stored unencrypted",
                    "Give it the type secret.");
        }
        if (input.getRequired()) {
            demands.setRequired(true);
        }
        if (input.getRequired() && input.getType().matches("string|text")) {
            demands.getStringBuilder().setMinLen(1);
        }
        sampleAt(path.key("default")).ifPresent(node -> options.setDefault(asOption(node)));
        sampleAt(path.key("example")).ifPresent(node -> options.setExample(asOption(node)));
        field.getOptionsBuilder()
                .setExtension(OptionsProto.field, options.build())
                .setExtension(ValidateProto.field, demands.build());
    }

    private static void holdPlain(
            FieldDescriptorProto.Builder field,
            BlueprintSpec.Input input,
            FieldOptions.Builder options,
            FieldRules.Builder demands) {
        switch (input.getType()) {
            case "int", "integer" -> field.setType(FieldDescriptorProto.Type.TYPE_INT64);
            case "number" -> field.setType(FieldDescriptorProto.Type.TYPE_DOUBLE);
            case "bool", "boolean" -> field.setType(FieldDescriptorProto.Type.TYPE_BOOL);
            case "secret" -> Messages.holdMessage(field, Secret.getDescriptor().getFullName());
            case "reference" ->
                Messages.holdMessage(field, StringOrRef.getDescriptor().getFullName());
            case "object" -> {
                Messages.holdMessage(field, Struct.getDescriptor().getFullName());
                // The field that it goes to has the last word on both.
                options.setTakesSecrets(true).setTakesReferences(true);
            }
            default -> field.setType(FieldDescriptorProto.Type.TYPE_STRING);
        }
        if (input.hasRefersTo()) {
            options.setRefersTo(input.getRefersTo());
        }
        if (input.getChoicesCount() > 0) {
            demands.getStringBuilder().addAllIn(input.getChoicesList());
        }
    }

    private void addMessageRules(DescriptorProto.Builder message, List<BlueprintSpec.Rule> written, FieldPath holder) {
        Set<String> fields = new TreeSet<>(message.getFieldList().stream()
                .map(FieldDescriptorProto::getName)
                .toList());
        message.getOptionsBuilder()
                .setExtension(
                        ValidateProto.message,
                        MessageRules.newBuilder()
                                .addAllCel(rulesOf(written, holder, fields))
                                .build());
    }

    /** {@code fields} are those that a rule may point at. */
    private List<Rule> rulesOf(List<BlueprintSpec.Rule> written, FieldPath holder, Set<String> fields) {
        List<Rule> kept = new ArrayList<>();
        for (int i = 0; i < written.size(); i++) {
            BlueprintSpec.Rule rule = written.get(i);
            FieldPath path = holder.key("rules").item(i);
            rules.add(path);
            if (!rule.getField().isEmpty() && !fields.contains(rule.getField())) {
                problems.error(
                        Code.UNKNOWN_FIELD,
                        definition.locate(path.key("field")).span(),
                        path.key("field").toString(),
                        "this rule's value has no field " + Excerpt.quote(rule.getField()),
                        Suggestions.hint(rule.getField(), fields, "It has"));
            } else if (keepsRule.test(path)) {
                kept.add(Rule.newBuilder()
                        .setId((rule.getField().isEmpty() ? "" : rule.getField() + ".") + rule.getId())
                        .setMessage(rule.getMessage())
                        // A rule that gave text would have it printed, and it may read a secret.
                        .setExpression("true == (" + rule.getExpression() + "\n)")
                        .build());
            }
        }
        return kept;
    }

    private Optional<Node> sampleAt(FieldPath path) {
        return Optional.ofNullable(definition.locate(path).value()).filter(node -> !node.isNull());
    }

    /** As {@code OptionValues} reads it. */
    private static String asOption(Node node) {
        return node instanceof Node.Scalar text ? text.text() : Json.compact(asWritten(node));
    }

    /** A number such as 1.30 stays text, for its field to type. */
    private static @Nullable Object asWritten(Node node) {
        if (node instanceof Node.Mapping object) {
            Map<String, @Nullable Object> fields = new LinkedHashMap<>();
            object.entries().forEach(entry -> fields.put(entry.name(), asWritten(entry.value())));
            return fields;
        }
        if (node instanceof Node.Scalar text) {
            return Data.of(text) instanceof Number number
                            && !Data.numberText(number).equals(text.text())
                    ? text.text()
                    : Data.of(text);
        }
        return ((Node.Sequence) node)
                .items().stream().map(InputMessage::asWritten).toList();
    }

    /** Each default and each example must be a value that an instance could give. */
    private void checkSamples(Shape spec) {
        for (Property input : spec.allProperties()) {
            for (String option : List.of("default", "example")) {
                FieldPath path = requireNonNull(declarations.get(input.field().getFullName()))
                        .key(option);
                sampleAt(path).ifPresent(node -> checkSample(input, node, path));
            }
        }
    }

    private void checkSample(Property input, Node sample, FieldPath path) {
        Node holder = FieldPath.ROOT.key(input.name()).around(sample);
        Diagnostics found = new Diagnostics();
        Binder binder = new Binder(holder, new Keys(List.of(), Map.of()), found);
        Message bound = binder.bind(
                DynamicMessage.getDefaultInstance(input.field().getContainingType()), holder, FieldPath.ROOT);
        binder.checkRulesOfWhatIsSet();
        found.sorted().stream()
                .filter(problem -> problem.isError() && FieldPath.isWithin(problem.path(), input.name()))
                .forEach(problem -> problems.add(new Diagnostic(
                        problem.severity(),
                        problem.code(),
                        problem.span(),
                        path.toString(),
                        problem.message(),
                        problem.hint())));
        if (Values.in(bound, FieldPath.ROOT).stream()
                .anyMatch(value -> value.isLiteralSecret()
                        && FieldPath.isWithin(value.path().toString(), input.name()))) {
            problems.error(
                    Code.LITERAL_SECRET,
                    sample.span(),
                    path.toString(),
                    "a blueprint cannot hold a secret itself, since `plinth explain` shows this",
                    "Write {fromEnv: NAME} or {fromFile: PATH}.");
        }
    }
}
