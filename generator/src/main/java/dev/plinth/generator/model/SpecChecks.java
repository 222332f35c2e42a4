package dev.plinth.generator.model;

import build.buf.protovalidate.exceptions.CompilationException;
import build.buf.validate.ValidateProto;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import dev.plinth.core.bind.OptionValues;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.rules.Evaluation;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.v1.OptionsProto;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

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
            message.getFields()
                    .forEach(field ->
                            new FieldChecks(protos, catalog, this::refuse).check(field, outputs.contains(message)));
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
                        .filter(field ->
                                FieldChecks.isScalar(field) && field.via().isEmpty())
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

    /** Rules across fields are left to the kind's example. */
    private void checkValue(Property property, String option, String written) {
        ValueErrors.of(property, OptionValues.parse(property, written)).stream()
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
