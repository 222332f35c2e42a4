package dev.plinth.core.bind;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.ListValue;
import com.google.protobuf.Message;
import com.google.protobuf.Struct;
import com.google.protobuf.Value;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.GoYaml;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.FieldOptions;
import java.math.BigDecimal;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads values that have no schema, such as Helm's, and speaks up where their looks could mislead. */
public final class FreeForm {
    private static final Pattern OTHER_BASE = Pattern.compile("0x[0-9a-fA-F]+|0o[0-7]+");

    private final BindingErrors errors;
    private final FieldOptions options;
    private final boolean takesReferences;
    private final BiFunction<Node, FieldPath, @Nullable Node> standIns;

    /** {@code standIns} gives what to read in place of a value that waits for an output. */
    FreeForm(
            BindingErrors errors,
            FieldOptions options,
            boolean inSpec,
            BiFunction<Node, FieldPath, @Nullable Node> standIns) {
        this.standIns = standIns;
        this.errors = errors;
        this.options = options;
        this.takesReferences = inSpec && options.getTakesReferences();
    }

    /** For YAML inside a field or in a file that a manifest names. Messages never repeat a value. */
    public static Value read(Node node, FieldPath path, Diagnostics problems) {
        return new FreeForm(
                        new BindingErrors(problems), FieldOptions.getDefaultInstance(), false, (waiting, at) -> null)
                .value(node, path);
    }

    /** A Struct, ListValue or Value, or null after an error. */
    @Nullable
    Message read(Descriptor type, Node node, FieldPath path) {
        if (type.getName().equals("Value")) {
            return value(node, path);
        }
        boolean object = type.getName().equals("Struct");
        if (object ? !(node instanceof Node.Mapping) : !(node instanceof Node.Sequence)) {
            errors.wrongType(
                    node, path, object ? "an object" : "a list", "Write its content as nested YAML, not as text.");
            return null;
        }
        return object ? value(node, path).getStructValue() : value(node, path).getListValue();
    }

    private Value value(Node node, FieldPath path) {
        if (node instanceof Node.Mapping object) {
            Struct.Builder struct = Struct.newBuilder();
            for (Node.Entry entry : errors.freeEntries(object, path)) {
                struct.putFields(entry.name(), member(entry.value(), path.key(entry.name())));
            }
            return Value.newBuilder().setStructValue(struct).build();
        }
        if (node instanceof Node.Sequence sequence) {
            ListValue.Builder list = ListValue.newBuilder();
            sequence.items().forEach(item -> list.addValues(member(item, path.item(list.getValuesCount()))));
            return Value.newBuilder().setListValue(list).build();
        }
        if (node.isDeferred()) {
            return standIn(node, path);
        }
        Node.Scalar scalar = (Node.Scalar) node;
        if (!errors.slipped(scalar, path) && scalar.style() == Node.Style.PLAIN && !options.getNumbersAsText()) {
            checkNumber(scalar, path);
        }
        Object data = options.getGoYaml() ? GoYaml.of(scalar) : Data.of(scalar);
        return Data.toValue(data instanceof Number && options.getNumbersAsText() ? scalar.text() : data);
    }

    private Value member(Node node, FieldPath path) {
        return takesReferences && Deferrals.isReference(node) ? standIn(node, path) : value(node, path);
    }

    private Value standIn(Node waiting, FieldPath path) {
        Node standIn = standIns.apply(waiting, path);
        return standIn == null ? Data.toValue("") : value(standIn, path);
    }

    private void checkNumber(Node.Scalar scalar, FieldPath path) {
        boolean goYaml = options.getGoYaml();
        String text = goYaml ? GoYaml.decimal(scalar.text()).orElse("") : scalar.text();
        BigDecimal number = Data.decimal(text).orElse(null);
        if (goYaml
                ? GoYaml.isLongWithLeadingZero(scalar.text())
                : number == null ? OTHER_BASE.matcher(text).matches() : Scalars.hasLeadingZero(text)) {
            errors.fail(
                    Code.AMBIGUOUS_NUMBER,
                    scalar.span(),
                    path,
                    path.leaf() + " may be text or a number in another base",
                    "Quote it to keep it as text, or write the number in decimal with no leading zero.");
        } else if (number == null) {
            return;
        } else if (number.abs().compareTo(BigDecimal.valueOf(Data.LARGEST_EXACT)) > 0
                || !Scalars.isExact(number, number.doubleValue())) {
            errors.fail(
                    Code.NUMBER_RANGE,
                    scalar.span(),
                    path,
                    path.leaf() + " has too many digits to travel as a number",
                    "Quote it to send it as text.");
        } else if (!Data.numberText(number).equals(text)) {
            errors.add(Diagnostic.warning(
                    Code.AMBIGUOUS_NUMBER,
                    scalar.span(),
                    path.toString(),
                    path.leaf()
                            + " is read as a number, which drops a leading or final zero, a plus sign or an exponent",
                    "Quote it if it is text, such as a version."));
        }
    }
}
