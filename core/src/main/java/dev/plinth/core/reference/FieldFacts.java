package dev.plinth.core.reference;

import static java.util.stream.Collectors.joining;

import build.buf.validate.FieldRules;
import build.buf.validate.Rule;
import build.buf.validate.ValidateProto;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.EnumDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.OneofDescriptor;
import com.google.protobuf.Message;
import dev.plinth.core.api.Internal;
import dev.plinth.core.bind.Rules;
import dev.plinth.core.rules.PredefinedRules;
import dev.plinth.core.schema.Claims;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.TimeType;
import dev.plinth.core.schema.Types;
import dev.plinth.core.schema.Values;
import dev.plinth.v1.Claim;
import dev.plinth.v1.Destruction;
import dev.plinth.v1.FieldOptions;
import dev.plinth.v1.Publication;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Says in words what a field takes, for the README's tables and for {@code plinth explain}. */
public final class FieldFacts {
    private FieldFacts() {}

    public static String type(Property property) {
        String one = type(Types.unwrapped(property.element()));
        if (property.isMap()) {
            return "map of " + one;
        }
        return property.isList() ? "list of " + one : one;
    }

    /** Everything but the type, the comment and the default, each as a short phrase. */
    public static List<String> notes(Property property) {
        List<String> notes = new ArrayList<>();
        FieldOptions options = property.options();
        if (property.isDeprecated()) {
            notes.add(
                    options.getInstead().isEmpty()
                            ? "deprecated"
                            : "deprecated: " + options.getInstead().replaceFirst("\\.$", ""));
        }
        if (property.isRequired()) {
            notes.add("required");
        }
        if (options.getZeroIsAbsent()) {
            notes.add("0 means the default");
        }
        property.standIn().ifPresent(standIn -> notes.add("left out, it means `" + standIn + "`"));
        if (options.hasVersion()) {
            describe(options.getVersion(), notes);
        }
        if (options.getSecret()) {
            notes.add("secret");
        }
        if (property.element().getJavaType() == FieldDescriptor.JavaType.ENUM) {
            EnumDescriptor type = property.element().getEnumType();
            notes.add(Types.choices(type).stream()
                    .filter(name ->
                            admits(property.rules(), type.findValueByName(name).getNumber()))
                    .map(name ->
                            type.findValueByName(name).getOptions().getDeprecated() ? name + " (deprecated)" : name)
                    .collect(joining(", ", "one of ", "")));
        }
        TimeType.of(property.element()).ifPresent(time -> notes.add("written like `" + time.example() + "`"));
        OneofDescriptor group = property.field().getRealContainingOneof();
        if (group != null) {
            notes.add("only one of "
                    + group.getFields().stream()
                            .map(FieldDescriptor::getJsonName)
                            .collect(joining(", ")));
        }
        describe(property.rules(), "", notes);
        if (!options.getKey().isEmpty()) {
            notes.add("each " + Names.lowerCamel(options.getKey()) + " once");
        }
        if (options.hasUnique()) {
            notes.add("no two manifests may share it, and two environments that do draw a warning");
        }
        if (options.hasEmpty()) {
            notes.add("a reference to it is refused where the spec shows that it is empty");
        }
        if (options.hasRefersTo()) {
            notes.add("valueFrom reads " + options.getRefersTo().getOutput() + " of "
                    + Names.withArticle(options.getRefersTo().getKind()));
        }
        options.getRefersBy()
                .getTargetsMap()
                .forEach((choice, target) -> notes.add("with " + choice + ", valueFrom reads " + target.getOutput()
                        + " of " + Names.withArticle(target.getKind())));
        options.getDestroysList().forEach(destruction -> notes.add(effect(destruction, property)));
        if (options.getAliasesCount() > 0) {
            notes.add("also written "
                    + options.getAliasesList().stream().map(Names::lowerCamel).collect(joining(", ")));
        }
        if (!options.getNoEffect().isEmpty()) {
            notes.add("no effect: " + options.getNoEffect());
        }
        return notes;
    }

    /** The same with the default and the example. */
    public static List<String> notesWithValues(Property property) {
        List<String> notes = new ArrayList<>(notes(property));
        if (property.options().hasDefault()) {
            notes.add(0, "default: " + property.options().getDefault());
        }
        if (property.options().hasExample()) {
            notes.add("example: " + property.options().getExample());
        }
        return notes;
    }

    /** Such as "changing it deletes the cluster". */
    public static String effect(Destruction mark, Property marked) {
        return change(mark, marked) + " "
                + (mark.getEffect().isEmpty() ? "deletes " + mark.getWhat() : mark.getEffect())
                + (mark.getOnlyIf().isEmpty()
                        ? ""
                        : " if " + Names.lowerCamel(mark.getOnlyIf())
                                + (mark.getHad().isEmpty() ? " is on" : " had " + mark.getHad()));
    }

    /** The rules across an object's fields, by what they say when broken. */
    public static List<String> crossFieldRules(Shape shape) {
        return crossFieldRules(shape, "");
    }

    /** The same for an object whose fields' paths start with {@code above}. */
    public static List<String> crossFieldRules(Shape shape, String above) {
        return Stream.concat(
                        Stream.of(shape.type()),
                        shape.properties().stream()
                                .flatMap(property -> property.via().stream())
                                .map(FieldDescriptor::getMessageType))
                .distinct()
                .flatMap(type -> type.getOptions().getExtension(ValidateProto.message).getCelList().stream()
                        .map(rule -> Rules.sentenceOf(rule, type, above)))
                .toList();
    }

    /** What an object owns, and what it demands of the manifests that it uses. */
    public static List<String> rulesAcrossManifests(Shape shape) {
        return Claims.of(shape.type()).stream()
                .flatMap(declared -> declared.owned()
                        ? Stream.of(declared.claim())
                                .filter(claim -> claim.getClash() != Claim.Clash.TAKE_TURNS)
                                .map(claim -> "no other manifest may own its "
                                        + claim.getWhat().replaceFirst("\\..*", ""))
                        : declared.claim().getRulesList().stream()
                                .map(rule ->
                                        rule.getMessage().lines().findFirst().orElse("")))
                .toList();
    }

    private static String change(Destruction destruction, Property marked) {
        Property changed = marked.object()
                .flatMap(shape -> shape.find(destruction.getField()))
                .orElse(marked);
        return destruction.getWhen() == Destruction.When.REMOVED
                        && destruction.getChange().isEmpty()
                        && !changed.field().isRepeated()
                ? "removing " + (changed.equals(marked) ? "it" : changed.name())
                : change(destruction);
    }

    /** Such as "changing size". */
    public static String change(Destruction destruction) {
        if (!destruction.getChange().isEmpty()) {
            return destruction.getChange();
        }
        String subject = destruction.getField().isEmpty() ? "it" : Names.lowerCamel(destruction.getField());
        return switch (destruction.getWhen()) {
            case LOWERED -> "lowering " + subject;
            case TURNED_OFF -> "turning " + subject + " off";
            case TURNED_ON -> "turning " + subject + " on";
            case ONCE_SET -> "changing " + subject + " once it is set";
            case REMOVED -> "removing an item";
            default -> "changing " + subject;
        };
    }

    /** The CEL rules behind a predefined rule, such as {@code dns_label}; none for a standard one. */
    public static List<Rule> predefined(FieldDescriptor rule) {
        return rule.isExtension() ? PredefinedRules.expressionsOf(rule) : List.of();
    }

    /** False if a rule such as {@code this in [1, 2]} refuses an enum's value. */
    @Internal
    public static boolean admits(FieldRules rules, int number) {
        return rules.getCelList().stream()
                .filter(rule -> !Rules.isWarning(rule.getId()))
                .map(Rule::getExpression)
                .filter(expression -> expression.matches("this in \\[[0-9, ]+]"))
                .allMatch(expression -> expression.matches(".*\\b" + number + "\\b.*"));
    }

    private static String type(FieldDescriptor field) {
        return switch (field.getJavaType()) {
            case BOOLEAN -> "boolean";
            case INT, LONG -> "integer";
            case FLOAT, DOUBLE -> "number";
            case STRING, ENUM, BYTE_STRING -> "text";
            case MESSAGE -> type(field.getMessageType());
        };
    }

    private static String type(Descriptor message) {
        if (Types.isSecret(message)) {
            return "secret";
        }
        if (Types.isReference(message)) {
            return "text or valueFrom";
        }
        return TimeType.of(message).map(TimeType::noun).orElse(Types.isFreeForm(message) ? "any YAML" : "object");
    }

    private static void describe(Publication publication, List<String> notes) {
        notes.add("also `latest`, or set by a version file");
        notes.add(publication.getOneMinorAtATime() ? "only upgrades, one minor version at a time" : "only upgrades");
        publication
                .getStopoversList()
                .forEach(stop -> notes.add("to " + stop.getTo() + " only from " + stop.getFrom() + " on"));
    }

    private static void describe(FieldRules rules, String subject, List<String> notes) {
        rules.getCelList()
                .forEach(rule -> notes.add(
                        Rules.isWarning(rule.getId())
                                ? "may draw the warning \"" + summary(rule) + "\""
                                : subject + summary(rule)));
        FieldDescriptor type = rules.getOneofFieldDescriptor(
                FieldRules.getDescriptor().getRealOneofs().get(0));
        if (type == null) {
            return;
        }
        ((Message) rules.getField(type)).getAllFields().forEach((rule, value) -> {
            if (value instanceof FieldRules inner) {
                describe(inner, rule.getName().equals("keys") ? "each key " : "each ", notes);
            } else if (rule.isExtension()) {
                predefined(rule).forEach(cel -> notes.add(subject + summary(cel)));
            } else {
                notes.add(subject + standard(rule.getName(), value));
            }
        });
    }

    private static String standard(String rule, Object value) {
        String text = value instanceof List<?> list
                ? list.stream().map(FieldFacts::written).collect(joining(", "))
                : written(value);
        return switch (rule) {
            case "gt" -> "above " + text;
            case "gte" -> "at least " + text;
            case "lt" -> "below " + text;
            case "lte" -> "at most " + text;
            case "min_len" -> text.equals("1") ? "not empty" : "at least " + text + " characters";
            case "max_len" -> "at most " + text + " characters";
            case "min_items", "min_pairs" -> "at least " + text;
            case "max_items", "max_pairs" -> "at most " + text;
            case "in" -> "one of " + text;
            case "not_in" -> "none of " + text;
            case "pattern" -> "matches `" + text + "`";
            case "unique" -> "no repeats";
            case "lt_now" -> "in the past";
            case "gt_now" -> "in the future";
            case "within" -> "within " + text + " of now";
            default -> rule.replace('_', ' ') + (value instanceof Boolean ? "" : " " + text);
        };
    }

    private static String written(Object bound) {
        return String.valueOf(bound instanceof Message time ? Values.anyToData(time) : bound);
    }

    private static String summary(Rule rule) {
        return rule.getMessage().lines().findFirst().orElse(rule.getId());
    }
}
