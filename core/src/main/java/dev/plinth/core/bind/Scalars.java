package dev.plinth.core.bind;

import com.google.protobuf.Descriptors.EnumDescriptor;
import com.google.protobuf.Descriptors.EnumValueDescriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.DynamicMessage;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Suggestions;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.TimeType;
import dev.plinth.core.schema.Types;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Node;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Gives a scalar the type of its field. Nothing is guessed from its looks, and nothing is rounded. */
final class Scalars {
    private static final Pattern LEADING_ZERO = Pattern.compile("[-+]?0[0-9].*");
    private static final Set<String> BOOLEAN_WORDS = Set.of("yes", "no", "on", "off", "y", "n");

    private final BindingErrors errors;

    Scalars(BindingErrors errors) {
        this.errors = errors;
    }

    /** The value for the field, or null after an error. */
    @Nullable
    Object read(FieldDescriptor field, Node node, FieldPath path) {
        FieldDescriptor inner = Types.unwrapped(field);
        if (!inner.equals(field)) {
            Object value = read(inner, node, path);
            return value == null
                    ? null
                    : DynamicMessage.newBuilder(field.getMessageType())
                            .setField(inner, value)
                            .build();
        }
        if (!(node instanceof Node.Scalar scalar) || node.isNull()) {
            errors.wrongType(node, path, describe(field), hintForOne(field, node));
            return null;
        }
        if (scalar.isSealed()) {
            errors.excuse(path.toString());
            return field.getJavaType() == FieldDescriptor.JavaType.STRING ? scalar.text() : null;
        }
        if (errors.slipped(scalar, path)) {
            return null;
        }
        return switch (field.getJavaType()) {
            case STRING -> scalar.text();
            case BOOLEAN -> flag(scalar, path);
            case ENUM -> choice(field.getEnumType(), scalar, path);
            case INT, LONG -> whole(field, scalar, path);
            case FLOAT, DOUBLE -> fraction(field, scalar, path);
            case MESSAGE -> time(TimeType.of(field).orElseThrow(), scalar, path);
            case BYTE_STRING ->
                throw new IllegalArgumentException(field.getFullName() + " is not a scalar that Plinth reads");
        };
    }

    private static String hintForOne(FieldDescriptor field, Node found) {
        if (!(found instanceof Node.Mapping object)) {
            return "Write one value.";
        }
        if (object.entries().stream().anyMatch(entry -> entry.name().matches("from_?(?i:file|env|sops)"))) {
            return "Only a secret takes fromFile, fromEnv or fromSops. Write the value here; text of several lines goes after a |.";
        }
        if (object.entries().stream().noneMatch(entry -> entry.name().matches("\\$?expr(ession)?"))) {
            return "Check the indentation. Quote text that holds ': ' or starts with '{'.";
        }
        return field.getFullName().matches("plinth\\.v1\\.(Blueprint|Policy)Spec\\..*\\.(when|for_each|key|expression)")
                ? "This is CEL already. Leave out the $expr, the ${ and the }."
                : "An expression is written {$expr: \"text ${CEL}\"}, and only under spec.";
    }

    static boolean hasLeadingZero(String number) {
        return LEADING_ZERO.matcher(number).matches();
    }

    private static String describe(FieldDescriptor field) {
        return switch (field.getJavaType()) {
            case BOOLEAN -> "true or false";
            case INT, LONG -> "a whole number";
            case FLOAT, DOUBLE -> "a number";
            default -> TimeType.of(field).map(time -> "a " + time.noun()).orElse("text");
        };
    }

    private @Nullable Object time(TimeType type, Node.Scalar scalar, FieldPath path) {
        Optional<BigDecimal> seconds = type.seconds(scalar.text());
        if (seconds.isPresent()) {
            return type.message(seconds.get());
        }
        String hint = type == TimeType.DURATION
                ? inSeconds(scalar.text())
                        .map(text -> "Write it in seconds: " + text + ".")
                        .orElse("Write it in seconds, like " + type.example() + ".")
                : "Write a date, a time and a zone, like " + type.example() + ".";
        return refuse(Code.WRONG_TYPE, scalar, path, "must be a " + type.noun(), hint);
    }

    /** For a duration such as 1h30m, as other tools write it. */
    private static Optional<String> inSeconds(String text) {
        try {
            return TimeType.DURATION
                    .seconds(Duration.parse("PT" + text).toSeconds() + "s")
                    .filter(any -> !text.matches(".*[.,].*"))
                    .map(TimeType.DURATION::text);
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    private @Nullable Object flag(Node.Scalar scalar, FieldPath path) {
        String word = scalar.text().toLowerCase(Locale.ROOT);
        if (word.equals("true") || word.equals("false")) {
            return word.equals("true");
        }
        String hint = BOOLEAN_WORDS.contains(word)
                ? "YAML readers disagree about this word. Write true or false."
                : Suggestions.hint(word, List.of("true", "false"), "The choices are");
        return refuse(Code.WRONG_TYPE, scalar, path, "must be true or false", hint);
    }

    private @Nullable Object choice(EnumDescriptor type, Node.Scalar scalar, FieldPath path) {
        EnumValueDescriptor exact = type.findValueByName(scalar.text());
        if (exact != null) {
            return chosen(exact, scalar, path);
        }
        String typed = Names.fold(scalar.text());
        String prefixed = Names.fold(type.getName()) + typed;
        for (EnumValueDescriptor value : type.getValues()) {
            String name = Names.fold(value.getName());
            if (name.equals(typed)
                    || name.equals(prefixed)
                    || scalar.text().equals(Integer.toString(value.getNumber()))) {
                return chosen(value, scalar, path);
            }
        }
        String hint = Suggestions.hint(scalar.text(), Types.currentChoices(type), "The choices are");
        return refuse(Code.UNKNOWN_VALUE, scalar, path, "must be one of its choices", hint);
    }

    private EnumValueDescriptor chosen(EnumValueDescriptor value, Node.Scalar scalar, FieldPath path) {
        // A stand-in is not the user's choice.
        if (value.getOptions().getDeprecated() && !errors.covers(path)) {
            errors.add(Deprecations.ofChoice(value, scalar.span(), path));
        }
        return value;
    }

    private @Nullable Object whole(FieldDescriptor field, Node.Scalar scalar, FieldPath path) {
        if (field.getJavaType() == FieldDescriptor.JavaType.INT && isSmallNumber(scalar.text())) {
            return Integer.valueOf(scalar.text());
        }
        BigDecimal number = number(field, scalar, path);
        if (number == null) {
            return null;
        }
        if (number.stripTrailingZeros().scale() > 0) {
            return refuse(
                    Code.WRONG_TYPE,
                    scalar,
                    path,
                    "must be a whole number",
                    "Remove the fraction; it is never rounded for you.");
        }
        int bits = field.getJavaType() == FieldDescriptor.JavaType.INT ? 32 : 64;
        boolean unsigned = field.getType().name().startsWith("UINT")
                || field.getType().name().startsWith("FIXED");
        BigInteger lowest =
                unsigned ? BigInteger.ZERO : BigInteger.ONE.shiftLeft(bits - 1).negate();
        BigInteger highest =
                BigInteger.ONE.shiftLeft(unsigned ? bits : bits - 1).subtract(BigInteger.ONE);
        BigInteger value = number.toBigInteger();
        if (value.compareTo(lowest) < 0 || value.compareTo(highest) > 0) {
            return refuse(
                    Code.NUMBER_RANGE,
                    scalar,
                    path,
                    "must be from " + lowest + " to " + highest,
                    "Use a number in that range.");
        }
        return bits == 32 ? (Object) value.intValue() : (Object) value.longValue();
    }

    private @Nullable Object fraction(FieldDescriptor field, Node.Scalar scalar, FieldPath path) {
        BigDecimal number = number(field, scalar, path);
        if (number == null) {
            return null;
        }
        Number value = field.getJavaType() == FieldDescriptor.JavaType.FLOAT
                ? (Number) number.floatValue()
                : (Number) number.doubleValue();
        return isExact(number, value)
                ? value
                : refuse(
                        Code.NUMBER_RANGE,
                        scalar,
                        path,
                        "must be a number that fits without rounding",
                        "Use fewer digits.");
    }

    /** Whether the binary number gives back the digits that were typed. */
    static boolean isExact(BigDecimal typed, Number value) {
        return Double.isFinite(value.doubleValue())
                && new BigDecimal(value.doubleValue())
                                .round(new java.math.MathContext(
                                        typed.stripTrailingZeros().precision()))
                                .compareTo(typed)
                        == 0;
    }

    private @Nullable BigDecimal number(FieldDescriptor field, Node.Scalar scalar, FieldPath path) {
        BigDecimal number = Data.decimal(scalar.text()).orElse(null);
        if (number == null) {
            refuse(
                    Code.WRONG_TYPE,
                    scalar,
                    path,
                    "must be " + describe(field),
                    "Write it in decimal digits, with no unit or separator.");
        } else if (hasLeadingZero(scalar.text())) {
            refuse(
                    Code.AMBIGUOUS_NUMBER,
                    scalar,
                    path,
                    "must have no leading zero",
                    "Some YAML readers take that for octal. Remove it.");
            return null;
        }
        return number;
    }

    private @Nullable Object refuse(Code code, Node.Scalar scalar, FieldPath path, String demand, String hint) {
        errors.fail(
                code, scalar.span(), path, path.leaf() + " " + demand + ", not " + Excerpt.quote(scalar.text()), hint);
        return null;
    }

    /** Nearly every number is one, and needs none of the care below. */
    private static boolean isSmallNumber(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < (i == 0 ? '1' : '0') || text.charAt(i) > '9') {
                return false;
            }
        }
        return !text.isEmpty() && text.length() <= 9;
    }
}
