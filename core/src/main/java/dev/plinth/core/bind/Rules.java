package dev.plinth.core.bind;

import static java.util.stream.Collectors.joining;

import build.buf.protovalidate.exceptions.ExecutionException;
import build.buf.protovalidate.exceptions.ValidationException;
import build.buf.validate.FieldPathElement;
import build.buf.validate.Rule;
import build.buf.validate.ValidateProto;
import build.buf.validate.Violation;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import com.google.protobuf.Message;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Severity;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.rules.Evaluation;
import dev.plinth.core.rules.RuleFailure;
import dev.plinth.core.rules.SeparateRules;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.source.Limits;
import dev.plinth.core.syntax.Node;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a message's {@code buf.validate} rules and turns each violation into a diagnostic.
 *
 * <p>A rule's id may start with {@code warn.}, which makes it a warning, and go on with field names, which say where it
 * points. The second line of its message is the hint.
 */
public final class Rules {
    public static final String CODE_PREFIX = "rule.";
    private static final String WARN = "warn.";
    private static final Pattern LACKS_SUBJECT = Pattern.compile("(?:must|is|does|has|contains) .*");
    private static final Pattern FIELD_READ = Pattern.compile("this\\.([\\w.]+)");

    private final Node document;
    private final BindingErrors errors;

    Rules(Node document, BindingErrors errors) {
        this.document = document;
        this.errors = errors;
    }

    public static boolean isWarning(String ruleId) {
        return ruleId.startsWith(WARN);
    }

    /** The diagnostic code of a rule's id. */
    public static String codeOf(String ruleId) {
        return CODE_PREFIX + (isWarning(ruleId) ? ruleId.substring(WARN.length()) : ruleId);
    }

    /** A message rule's text, with the field that it points at where it lacks a subject. {@code above} is the message's path. */
    public static String sentenceOf(Rule rule, Descriptor type, String above) {
        String said = rule.getMessage().lines().findFirst().orElse(rule.getId());
        if (!LACKS_SUBJECT.matcher(said).matches()) {
            return said;
        }
        FieldPath field = new Target(FieldPath.ROOT, type).follow(fieldsNamedBy(rule.getId()));
        String subject = field == FieldPath.ROOT ? above.replaceFirst("\\.$", "") : above + field;
        return (subject.isEmpty() ? "it" : subject) + " " + said;
    }

    void check(Message message, FieldPath path) {
        try {
            List<SeparateRules.Finding> findings = findings(message);
            if (findings.isEmpty()) {
                return;
            }
            // Finding a position takes a search, so those that would never be shown are left out, warnings first.
            findings.stream()
                    .sorted(Comparator.comparing(
                            finding -> isWarning(finding.violation().getRuleId())))
                    .limit(2L * Limits.PROBLEMS_PER_FILE)
                    .forEach(finding -> report(finding, message.getDescriptorForType(), path));
        } catch (ValidationException e) {
            errors.fail(
                    Code.INVALID_SPEC,
                    path.locate(document).span(),
                    path,
                    "a rule of " + message.getDescriptorForType().getName() + " could not be evaluated",
                    "This is a fault in the kind's .proto. Report it to its author, with this input.");
        }
    }

    private static List<SeparateRules.Finding> findings(Message message) throws ValidationException {
        try {
            return Evaluation.violations(message).stream()
                    .map(violation -> new SeparateRules.Finding(violation, Optional.empty()))
                    .toList();
        } catch (ExecutionException e) {
            return SeparateRules.run(message);
        }
    }

    /** Where a violation points, as far as it has been followed. */
    private static final class Target {
        private FieldPath path;
        private @Nullable Descriptor type;
        private @Nullable Property property;
        private @Nullable Property shorthand;

        Target(FieldPath path, Descriptor type) {
            this.path = path;
            this.type = type;
        }

        /** Goes on for as long as the names are fields. */
        FieldPath follow(List<String> names) {
            for (String name : names) {
                if (!enter(name)) {
                    break;
                }
            }
            return path;
        }

        /** A shorthand's field may be written out, among others. */
        FieldPath.Place locate(Node document) {
            FieldPath.Place place = path.locate(document);
            FieldPath.Place inner =
                    shorthand == null ? place : path.field(shorthand).locate(document);
            return inner.value() == null ? place : inner;
        }

        boolean enter(String name) {
            if (type == null) {
                return false;
            }
            FieldDescriptor inline = type.findFieldByName(name);
            if (inline != null && Shape.isInline(inline)) {
                type = inline.getMessageType();
                return true;
            }
            Shape shape = Shape.of(type);
            Property next = shape.find(name).orElse(null);
            if (next == null) {
                return false;
            }
            // The user knows a shorthand's field by the name of the one around it.
            if (shape.shorthand().filter(next::equals).isEmpty()) {
                path = path.field(next);
                property = next;
            } else {
                shorthand = next;
            }
            type = next.holdsScalars() ? null : next.element().getMessageType();
            return true;
        }
    }

    private void report(SeparateRules.Finding finding, Descriptor root, FieldPath base) {
        Violation violation = finding.violation();
        Target target = new Target(base, root);
        String text = violation.getMessage();
        for (FieldPathElement step : violation.getField().getElementsList()) {
            OneofDescriptor group = oneof(target.type, step.getFieldName());
            if (group != null && isExcused(group, target.path)) {
                return;
            } else if (group != null) {
                text = "must have one of: "
                        + group.getFields().stream()
                                .map(FieldDescriptor::getJsonName)
                                .collect(joining(", "));
            } else if (target.enter(step.getFieldName())) {
                target.path = subscript(target.path, step);
            }
        }
        if (finding.failure().isPresent()) {
            reportFailure(finding.failure().get(), target, violation.getForKey());
            return;
        }
        String id = violation.getRuleId();
        if (readsFailedField(target, id)) {
            return;
        }
        String code = codeOf(id);
        if (errors.covers(target.follow(fieldsNamedBy(id)))
                || (id.equals("repeated.unique") && errors.anyInside(target.path))) {
            return;
        }
        FieldPath.Place place = target.locate(document);
        List<String> lines =
                text.replaceFirst("^(repeated )?value ", "").lines().toList();
        String said = lines.isEmpty() ? "breaks the rule " + id : lines.get(0);
        String subject = (violation.getForKey() ? "the key " : "") + target.path.leaf();
        String hint = lines.size() > 1 ? String.join(" ", lines.subList(1, lines.size())) : hint(target.property);
        if (id.equals("string.in")) {
            said = said.replaceFirst("^must be in list \\[(.*)]$", "must be one of: $1");
            if (place.value() instanceof Node.Scalar typed) {
                hint = Suggestions.nearest(
                                typed.text(),
                                List.of(said.replaceFirst("^must be one of: ", "")
                                        .split(", ", -1)))
                        .map(near -> "Did you mean '" + near + "'?")
                        .orElse(hint);
            }
        }
        if (id.equals("required")
                && said.equals("is required")
                && place.value() instanceof Node.Scalar given
                && !given.isNull()) {
            said = "must not be empty or zero";
        }
        errors.add(new Diagnostic(
                isWarning(id) ? Severity.WARNING : Severity.ERROR,
                code,
                violation.getForKey() ? place.key() : place.span(),
                target.path.toString(),
                LACKS_SUBJECT.matcher(said).matches() ? subject + " " + said : said,
                hint));
    }

    /** An environment's block may leave the choice to the manifest, but not within a reference or a secret. */
    private boolean isExcused(OneofDescriptor group, FieldPath holder) {
        return Shape.of(group.getContainingType()).shorthand().isEmpty()
                && group.getFields().stream().allMatch(field -> errors.covers(holder.key(field.getJsonName())));
    }

    private static List<String> fieldsNamedBy(String ruleId) {
        List<String> parts = Arrays.asList(codeOf(ruleId).split("\\.", -1));
        return parts.subList(1, parts.size() - 1);
    }

    /** It points at the value that CEL stopped at; else at the one field that the rule reads, or where its id says. */
    private void reportFailure(RuleFailure failure, Target target, boolean forKey) {
        String id = failure.rule().getId();
        List<List<String>> reads = fieldsReadBy(failure.rule().getExpression()).toList();
        if (reads.stream().anyMatch(read -> hasFailed(target, read))) {
            return;
        }
        List<String> firstSteps =
                reads.stream().map(read -> read.get(0)).distinct().toList();
        FieldPath path = target.follow(
                !failure.culprit().isEmpty()
                        ? failure.culprit()
                        : firstSteps.size() == 1 ? firstSteps : fieldsNamedBy(id));
        if (errors.covers(path) || errors.anyInside(path)) {
            return;
        }
        FieldPath.Place place = path.locate(document);
        String complaint = failure.complaint();
        if (!forKey && complaint.startsWith("is ") && !(place.value() instanceof Node.Scalar)) {
            complaint = (place.value() == null ? "is not set, so it " : "holds a value that ") + complaint;
        }
        errors.add(new Diagnostic(
                isWarning(id) ? Severity.WARNING : Severity.ERROR,
                codeOf(id),
                forKey ? place.key() : place.span(),
                path.toString(),
                (forKey ? "the key " : "") + path.leaf() + " " + complaint,
                failure.hint()));
    }

    private static @Nullable OneofDescriptor oneof(@Nullable Descriptor type, String name) {
        return type == null
                ? null
                : type.getRealOneofs().stream()
                        .filter(group -> group.getName().equals(name))
                        .findFirst()
                        .orElse(null);
    }

    private static FieldPath subscript(FieldPath path, FieldPathElement step) {
        return switch (step.getSubscriptCase()) {
            case INDEX -> path.item((int) step.getIndex());
            case STRING_KEY -> path.key(step.getStringKey());
            case INT_KEY -> path.key(Long.toString(step.getIntKey()));
            case UINT_KEY -> path.key(Long.toUnsignedString(step.getUintKey()));
            case BOOL_KEY -> path.key(Boolean.toString(step.getBoolKey()));
            case SUBSCRIPT_NOT_SET -> path;
        };
    }

    /** A rule across fields is skipped if one of them could not be read. */
    private boolean readsFailedField(Target target, String id) {
        if (target.type == null) {
            return false;
        }
        Descriptor type = target.type;
        return type.getOptions().getExtension(ValidateProto.message).getCelList().stream()
                .filter(rule -> rule.getId().equals(id))
                .map(Rule::getExpression)
                .flatMap(Rules::fieldsReadBy)
                .anyMatch(read -> hasFailed(target, read));
    }

    private static Stream<List<String>> fieldsReadBy(String expression) {
        return FIELD_READ
                .matcher(expression)
                .results()
                .map(read -> List.of(read.group(1).split("\\.", -1)));
    }

    private boolean hasFailed(Target holder, List<String> fields) {
        FieldPath path = holder.type == null ? holder.path : new Target(holder.path, holder.type).follow(fields);
        return errors.covers(path) || errors.anyInside(path);
    }

    private static String hint(@Nullable Property property) {
        if (property == null) {
            return "`plinth explain` describes the kind's fields.";
        }
        if (!property.options().getHint().isEmpty()) {
            return property.options().getHint();
        }
        if (property.options().hasExample()) {
            return "For example, " + property.name() + ": "
                    + property.options().getExample().replace("\n", "\\n");
        }
        if (property.element().getJavaType() == FieldDescriptor.JavaType.ENUM) {
            return "The choices are: "
                    + String.join(", ", Types.currentChoices(property.element().getEnumType())) + ".";
        }
        return property.object()
                .map(shape -> "Its fields are: " + String.join(", ", shape.names()) + ".")
                .orElse("`plinth explain` describes this field.");
    }
}
