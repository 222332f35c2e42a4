package dev.plinth.core.bind;

import com.google.protobuf.Descriptors.Descriptor;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.core.schema.ValueType;
import dev.plinth.core.syntax.Node;
import dev.plinth.v1.OptionsProto;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes note of the values that wait for outputs while a spec is bound, and refuses them where they cannot wait. */
final class Deferrals {
    private static final Pattern VALUE_FROM = Pattern.compile("valueFrom|value_from");

    private final BindingErrors errors;
    private final List<DeferredField> found = new ArrayList<>(0);
    private boolean variant;

    Deferrals(BindingErrors errors) {
        this.errors = errors;
    }

    List<DeferredField> found() {
        return found;
    }

    void useVariant() {
        variant = true;
    }

    /** Whether it is a {@code valueFrom} that stands for a value of a plain type. A field for a reference or a secret holds its own. */
    static boolean isReference(Node node, Property property, boolean whole) {
        return isReference(node) && (whole ? property.isList() : property.holdsScalars());
    }

    static boolean isReference(Node node) {
        return node instanceof Node.Mapping object
                && object.entries().size() == 1
                && object.entries().get(0).value() instanceof Node.Mapping
                && VALUE_FROM.matcher(object.entries().get(0).name()).matches();
    }

    /** The stand-in to bind in its place; null after an error, or where it was not evaluated. No rule sees it. */
    @Nullable
    Node defer(DeferredField field) {
        Property property = field.property();
        if (field.reference().isEmpty()
                && (property.holds(type -> Shape.of(type).holdsSecrets())
                        || !property.options().getSecretIf().isEmpty()
                        || Types.isSecret(property.field().getContainingType()))) {
            SecretNodes.hideAroundFormulas(field.node());
        }
        // A member of a oneof that is left unset would make its object look empty.
        errors.excuse((property.field().getRealContainingOneof() == null
                        ? field.path()
                        : field.path().parent())
                .toString());
        if (field.standInText().isEmpty()) {
            return null;
        }
        if (field.wanted().sort() == ValueType.Sort.FIELDS || field.wanted().items() == ValueType.Sort.FIELDS) {
            refuseWhole(field.node(), field.path());
            return null;
        }
        if (mustBeKnown(property, field.path())) {
            errors.fail(
                    Code.REFERENCE,
                    field.node().span(),
                    field.path(),
                    field.path().leaf() + " must be known before anything is deployed, so it cannot read an output",
                    "Make it of text, env, project and vars alone.");
            return null;
        }
        found.add(field);
        // A secret is found by its stand-in, and an unknown output needs no second one.
        return field.standIn(variant && !field.takesUnknown());
    }

    void refuseWhole(Node node, FieldPath path) {
        if (node instanceof Node.Scalar unevaluated && unevaluated.text().isEmpty()) {
            errors.excuse(path.toString());
            return;
        }
        errors.fail(
                Code.WRONG_TYPE,
                node.span(),
                path,
                path.leaf() + " has fields of its own, so it cannot come from an output as a whole",
                "Write it out, with an expression in each field that needs one.");
    }

    static boolean mustBeKnown(Property property, FieldPath path) {
        Descriptor holder = property.field().getContainingType();
        Set<String> names = property.spellings();
        return property.options().getFile()
                || property.options().hasVersion()
                || holder.getFile().getPackage().equals("plinth.v1")
                || Shape.of(holder).isLink()
                || path.parent()
                        .parent()
                        .property()
                        .filter(list -> names.contains(list.options().getKey()))
                        .isPresent()
                || names.contains(holder.getOptions()
                        .getExtension(OptionsProto.kind)
                        .getForeignInputs()
                        .getVariantField())
                || Shape.of(holder).properties().stream()
                        .map(other -> other.options().getVersion())
                        .anyMatch(version ->
                                names.contains(version.getSourceField()) || names.contains(version.getFeedField()));
    }
}
