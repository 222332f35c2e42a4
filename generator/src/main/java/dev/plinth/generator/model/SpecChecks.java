package dev.plinth.generator.model;

import build.buf.protovalidate.exceptions.CompilationException;
import build.buf.validate.ValidateProto;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import com.google.protobuf.DynamicMessage;
import dev.plinth.core.bind.Binder;
import dev.plinth.core.bind.Keys;
import dev.plinth.core.bind.OptionValues;
import dev.plinth.core.bind.Rules;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.rules.ClaimExpressions;
import dev.plinth.core.rules.Conditions;
import dev.plinth.core.rules.Evaluation;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.schema.ValueType;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.Destruction;
import dev.plinth.v1.FieldOptions;
import dev.plinth.v1.OptionsProto;
import dev.plinth.v1.ReferenceChoice;
import dev.plinth.v1.ReferenceTarget;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the mistakes in a spec that would otherwise show only when a user meets them. */
public final class SpecChecks {
    private static final Set<String> GENERATED_CLASSES = Set.of("Main", "Locals", "Outputs", "Registration");

    private final Protos protos;
    private final Catalog catalog;
    private final Diagnostics problems;

    public SpecChecks(Protos protos, Catalog catalog, Diagnostics problems) {
        this.protos = protos;
        this.catalog = catalog;
        this.problems = problems;
    }

    public void run() {
        Set<Descriptor> outputs = catalog.ownOutputs();
        List<Descriptor> messages = catalog.ownFiles().stream()
                .flatMap(file -> Protos.messagesIn(file).stream())
                .toList();
        // A type with a broken pattern cannot even be looked at.
        int errors = problems.errorCount();
        messages.forEach(message -> message.getFields().forEach(this::checkPatterns));
        if (problems.errorCount() > errors) {
            return;
        }
        for (Descriptor message : messages) {
            checkMessage(message);
            message.getFields().forEach(field -> checkField(field, outputs.contains(message)));
        }
        catalog.ownKinds().forEach(new KindOptionChecks(catalog, this::refuse)::check);
        catalog.ownKinds().forEach(new ClaimChecks(catalog, this::refuse)::check);
        // Reading a value relies on all of the above.
        if (!problems.hasErrors()) {
            messages.forEach(this::checkValues);
            catalog.ownKinds().forEach(new KindOptionChecks(catalog, this::refuse)::checkDefaults);
        }
    }

    private void checkPatterns(FieldDescriptor field) {
        try {
            var unusedSecret = Pattern.compile(Property.optionsOf(field).getSecretIf());
            var unusedRule = com.google.re2j.Pattern.compile(field.getOptions()
                    .getExtension(ValidateProto.field)
                    .getString()
                    .getPattern());
        } catch (java.util.regex.PatternSyntaxException | com.google.re2j.PatternSyntaxException e) {
            refuse(
                    field,
                    "this field has a pattern that is no regular expression: "
                            + String.valueOf(e.getMessage()).lines().findFirst().orElse(""),
                    "Check its brackets, and write each backslash twice.");
        }
    }

    private void checkMessage(Descriptor message) {
        if (protos.comment(message).isEmpty()) {
            refuse(
                    message,
                    "message " + message.getName() + " has no comment",
                    "Add one: users read it in the README and in their editor.");
        }
        if (message.getContainingType() == null && GENERATED_CLASSES.contains(message.getName())) {
            refuse(message, "the generator writes a class named " + message.getName(), "Rename the message.");
        }
        Shape shape = Shape.of(message);
        for (Property property : shape.properties()) {
            property.spellings().stream()
                    .filter(spelling ->
                            shape.find(spelling).filter(property::equals).isEmpty())
                    .findFirst()
                    .ifPresent(spelling -> refuse(
                            property.field(),
                            message.getName() + " has two fields written " + Excerpt.quote(spelling),
                            "Rename one."));
        }
        if (message.getOptions().hasExtension(OptionsProto.selector)
                && shape.find(message.getOptions()
                                .getExtension(OptionsProto.selector)
                                .getNameField())
                        .isEmpty()) {
            refuse(message, "the selector's name_field must name one of this message's fields", "Check its spelling.");
        }
        String shorthand = message.getOptions().getExtension(OptionsProto.shorthand);
        if (!shorthand.isEmpty()
                && shape.shorthand()
                        .filter(field -> isScalar(field) && field.via().isEmpty())
                        .isEmpty()) {
            refuse(
                    message,
                    "the shorthand must name one of this message's own scalar fields",
                    Suggestions.hint(shorthand, shape.names(), "Its fields are"));
        }
        try {
            Evaluation.newValidator(message.getFile()).buildWithDescriptors(List.of(message), true);
        } catch (CompilationException | IllegalArgumentException e) {
            refuse(
                    message,
                    "a rule of " + message.getName() + " does not compile: " + e.getMessage(),
                    "`buf lint` points at the expression.");
        }
    }

    private void checkField(FieldDescriptor field, boolean output) {
        if (protos.comment(field).isEmpty()) {
            refuse(
                    field,
                    "field " + field.getName() + " has no comment",
                    "Add one: users read it in the README and in their editor.");
        }
        FieldOptions options = Property.optionsOf(field);
        if (options.getInline()) {
            if (!Shape.isInline(field)
                    || isGoogles(field.getMessageType())
                    || field.isRepeated()
                    || field.getContainingOneof() != null
                    || inlinesItself(field)) {
                refuse(
                        field,
                        "only a single message of your own that does not hold itself can be inline",
                        "Remove the option.");
            }
            if (!options.toBuilder().clearInline().clearDefault().build().equals(FieldOptions.getDefaultInstance())) {
                refuse(
                        field,
                        "an inline field takes no other option than a default",
                        "Put it on a field of the inline message.");
            }
            return;
        }
        Property property =
                Shape.of(field.getContainingType()).find(field.getName()).orElseThrow();
        if (Types.unwrapped(property.element()).getJavaType() == FieldDescriptor.JavaType.BYTE_STRING
                || (property.object().isPresent() && property.holds(SpecChecks::isGoogles))
                || (output && property.holds(type -> Types.isSecret(type) || Types.isReference(type)))) {
            refuse(field, "a field of this type is not supported here", "Use a string, with a rule for its format.");
        }
        if (!options.getInstead().isEmpty() && !property.isDeprecated()) {
            refuse(field, "instead is for a deprecated field", "Add deprecated = true, or remove it.");
        }
        if (options.getSecret() && !output) {
            refuse(
                    field,
                    "the secret option is for top-level outputs",
                    "Give a secret input the type plinth.v1.Secret.");
        }
        if (options.hasDefault() && (property.holds(Types::isSecret) || field.getRealContainingOneof() != null)) {
            refuse(field, "a secret or a member of a oneof cannot have a default", "Remove it.");
        }
        if (options.hasDefault() && property.isRecursive()) {
            refuse(
                    field,
                    "a field that holds its own type cannot have a default",
                    "Remove it: each default would need another inside it.");
        }
        if (options.hasVersion() && !field.getContainingType().getOptions().hasExtension(OptionsProto.kind)) {
            refuse(field, "only a field of the spec itself can be its version", "Move it there.");
        }
        if (options.hasRenewal() && !options.getSecret()) {
            refuse(field, "only a secret output can be renewed", "Add secret: true.");
        }
        if (options.getTakesSecrets()
                && (field.isRepeated()
                        || !property.holds(type -> type.getFullName().equals("google.protobuf.Struct")))) {
            refuse(
                    field,
                    "takes_secrets is for one google.protobuf.Struct",
                    "Give a secret input the type plinth.v1.Secret.");
        }
        if (options.hasRefersTo()) {
            checkReference(property, options.getRefersTo());
        }
        if (options.hasRefersBy()) {
            checkChoice(property, options.getRefersBy());
        }
        if (!options.getKey().isEmpty()
                && (!property.isList()
                        || inner(property, options.getKey())
                                .filter(SpecChecks::isScalar)
                                .isEmpty())) {
            refuse(
                    field,
                    "the key must name a field of this list's items",
                    "Check its spelling. It cannot be an object or a list.");
        }
        if (options.getMatchedByList().stream()
                .anyMatch(name -> !property.isList()
                        || inner(property, name).filter(SpecChecks::isScalar).isEmpty())) {
            refuse(
                    field,
                    "matched_by must name fields of this list's items",
                    "Check their spelling. None can be an object or a list.");
        }
        if (options.getZeroIsAbsent() && !options.hasDefault()) {
            refuse(field, "zero_is_absent is for a field with a default", "Add one, or remove the option.");
        }
        if (options.getDefaultsToName() && (options.hasDefault() || !KindOptionChecks.isText(property))) {
            refuse(field, "defaults_to_name is for a text field with no default", "Remove one of them.");
        }
        if (options.hasUnique()
                && (!KindOptionChecks.isText(property)
                        || !field.getContainingType().getOptions().hasExtension(OptionsProto.kind)
                        || options.getUnique().getOf().isEmpty())) {
            refuse(
                    field,
                    "unique is for a text field of the spec itself, and needs 'of'",
                    "Say what has the name, as in unique: {of: \"S3 bucket\"}.");
        }
        if (!options.getSecretIf().isEmpty() && property.holds(Types::isScalar)) {
            refuse(field, "secret_if is for plain text", "Give the field the type string.");
        }
        if (options.getFile() && property.element().getJavaType() != FieldDescriptor.JavaType.STRING) {
            refuse(property.field(), "only text can be a file's path", "Change its type.");
        }
        if (!options.getInherits().isEmpty()
                && (!isScalar(property) || !options.getInherits().matches("\\w+\\.\\w+"))) {
            refuse(
                    property.field(),
                    "inherits is for a single value, and names a provider and its setting",
                    "Write it like aws.region.");
        }
        if (!options.getConfinedTo().isEmpty()
                && (!output || !options.getConfinedTo().matches("\\w+\\.\\w+"))) {
            refuse(
                    property.field(),
                    "confined_to is for an output, and names a provider and its setting",
                    "Write it like aws.region.");
        }
        if (options.getPrefersId() && !options.getDefaultsToName()) {
            refuse(field, "prefers_id is for a field with defaults_to_name", "Add that, or remove it.");
        }
        if (options.getMayBeEmpty() && (property.isRequired() || !property.holds(Types::isSecret))) {
            refuse(field, "may_be_empty is for an optional plinth.v1.Secret", "Remove it.");
        }
        if (options.hasEmpty()) {
            checkOverSpec(field, options.getEmpty().getWhen(), true);
        }
        if (options.hasEmpty() && options.getEmpty().getInstead().isEmpty()) {
            refuse(field, "empty needs 'instead'", "Say what to do or to use then.");
        }
        if (!options.getKeys().isEmpty()) {
            checkOverSpec(field, options.getKeys(), false);
        }
        options.getDestroysList().forEach(destruction -> checkDestruction(property, destruction));
    }

    private void checkOverSpec(FieldDescriptor field, String expression, boolean isCondition) {
        Descriptor spec = field.getFile()
                .findMessageTypeByName(field.getContainingType().getName().replaceFirst("Outputs$", "Spec"));
        if (spec == null || spec.equals(field.getContainingType())) {
            refuse(field, "empty and keys are for top-level outputs", "Remove the option.");
            return;
        }
        ClaimExpressions.mistakeIn(expression, Map.of("spec", spec), isCondition)
                .ifPresent(mistake -> refuse(
                        field,
                        Excerpt.quote(expression) + " does not compile: " + mistake,
                        "It may read spec and name."));
    }

    private static boolean isScalar(Property property) {
        return !property.field().isRepeated() && property.holdsScalars();
    }

    private static boolean isGoogles(Descriptor type) {
        return type.getFullName().startsWith("google.");
    }

    private static boolean inlinesItself(FieldDescriptor field) {
        return Shape.of(field.getContainingType()).properties().stream()
                .anyMatch(property -> Shape.isInline(property.field()));
    }

    private void checkChoice(Property property, ReferenceChoice choice) {
        FieldDescriptor field = property.field();
        FieldDescriptor chooser = field.getContainingType().findFieldByName(choice.getField());
        if (field.isRepeated()
                || !property.holds(Types::isReference)
                || property.options().hasRefersTo()) {
            refuse(field, "refers_by is for one plinth.v1.StringOrRef with no refers_to", "Use refers_to alone.");
        } else if (chooser == null || chooser.isRepeated() || chooser.getJavaType() != FieldDescriptor.JavaType.ENUM) {
            refuse(field, "refers_by must name an enum field of the same message", "Check its spelling.");
        } else {
            List<String> values = Types.choices(chooser.getEnumType());
            choice.getTargetsMap().forEach((value, target) -> {
                if (!values.contains(value)) {
                    refuse(
                            field,
                            chooser.getName() + " has no value " + Excerpt.quote(value),
                            Suggestions.hint(value, values, "Its values are"));
                }
                checkReference(property, target);
            });
        }
    }

    private void checkReference(Property property, ReferenceTarget target) {
        FieldDescriptor field = property.field();
        KindModel kind = catalog.find(target.getKind()).orElse(null);
        if (property.object().isPresent() || property.holds(Types::isFreeForm)) {
            refuse(field, "an object cannot refer to a kind", "Put the option on a field inside it.");
        } else if (kind == null) {
            refuse(
                    field,
                    "unknown kind " + Excerpt.quote(target.getKind()),
                    Suggestions.hint(target.getKind(), catalog.kindNames(), "The kinds are"));
        } else {
            List<String> fitting = Shape.of(kind.outputs()).properties().stream()
                    .filter(output -> ValueType.of(output).fits(ValueType.ofElement(property))
                            || (property.isList() && ValueType.of(output).fits(ValueType.of(property))))
                    .filter(output -> !output.options().getSecret() || !property.holdsScalars())
                    .map(output -> output.field().getName())
                    .toList();
            if (Shape.of(kind.outputs())
                    .find(target.getOutput())
                    .filter(output -> fitting.contains(output.field().getName()))
                    .isEmpty()) {
                refuse(
                        field,
                        kind.name() + " has no output " + Excerpt.quote(target.getOutput())
                                + " that this field can take",
                        Suggestions.hint(target.getOutput(), fitting, "Those are"));
            }
        }
    }

    private void checkDestruction(Property property, Destruction destruction) {
        if (!destruction.getField().isEmpty()
                && inner(property, destruction.getField()).isEmpty()) {
            refuse(
                    property.field(),
                    "there is no field " + Excerpt.quote(destruction.getField()) + " inside this one",
                    "Check its spelling.");
        }
        if (!destruction.getOnlyIf().isEmpty()
                && Shape.of(property.field().getContainingType())
                        .find(destruction.getOnlyIf())
                        .isEmpty()) {
            refuse(
                    property.field(),
                    "there is no field " + Excerpt.quote(destruction.getOnlyIf()) + " beside this one",
                    "Check its spelling.");
        }
        if (!destruction.getCondition().isEmpty()) {
            Conditions.mistakeIn(destruction.getCondition())
                    .ifPresent(mistake -> refuse(
                            property.field(),
                            "this condition does not compile: " + mistake,
                            "It sees before, after, old and spec, and gives a boolean."));
        }
        if (!destruction.getWhat().isEmpty() && !destruction.getEffect().isEmpty()) {
            refuse(property.field(), "'what' and 'effect' exclude each other", "Keep 'what' if something is deleted.");
        }
        if ((destruction.getWhat() + destruction.getEffect()).isEmpty()
                || destruction.getInstead().isEmpty()) {
            refuse(
                    property.field(),
                    "a destructive change needs both 'what' and 'instead'",
                    "Say what is lost, and the safe way round.");
        }
    }

    private static Optional<Property> inner(Property property, String name) {
        return property.object().flatMap(shape -> shape.find(name));
    }

    private void checkValues(Descriptor message) {
        for (Property property : Shape.of(message).properties()) {
            if (property.via().isEmpty() && property.options().hasDefault()) {
                checkValue(property, "default", property.options().getDefault());
            }
            if (property.via().isEmpty() && property.options().hasExample()) {
                checkValue(property, "example", property.options().getExample());
            }
        }
    }

    /** Reads the value as a user's would be read. Rules across fields are left to the kind's example. */
    private void checkValue(Property property, String option, String written) {
        Descriptor message = property.field().getContainingType();
        Node value = OptionValues.parse(property, written);
        Node object = FieldPath.ROOT.field(property).around(value);
        Diagnostics found = new Diagnostics();
        Binder binder = new Binder(object, new Keys(List.of(), Map.of()), found);
        binder.bind(DynamicMessage.getDefaultInstance(message), object, FieldPath.ROOT);
        binder.checkRules();
        Set<String> acrossFields = message.getOptions().getExtension(ValidateProto.message).getCelList().stream()
                .map(rule -> Rules.codeOf(rule.getId()))
                .collect(Collectors.toSet());
        found.sorted().stream()
                .filter(problem -> problem.isError() && !acrossFields.contains(problem.code()))
                .filter(problem -> problem.path()
                        .matches(Pattern.quote(FieldPath.ROOT.field(property).toString()) + "([.\\[].*)?"))
                .findFirst()
                .ifPresent(problem -> refuse(
                        property.field(),
                        "the " + option + " " + Excerpt.quote(written) + " is not valid: " + problem.message(),
                        "Change the " + option + " or the rule."));
    }

    private void refuse(GenericDescriptor declaration, String message, String hint) {
        problems.error(Code.INVALID_SPEC, protos.span(declaration), "", message, hint);
    }
}
