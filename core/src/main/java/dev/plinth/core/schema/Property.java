package dev.plinth.core.schema;

import build.buf.validate.FieldRules;
import build.buf.validate.ValidateProto;
import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Message;
import dev.plinth.core.syntax.Data;
import dev.plinth.v1.FieldOptions;
import dev.plinth.v1.Metadata;
import dev.plinth.v1.OptionsProto;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A field as the user sees it. It may live in an inline message below the one that shows it. */
public final class Property {
    private final List<FieldDescriptor> via;
    private final FieldDescriptor field;
    private final boolean map;
    private final boolean required;
    private final FieldOptions options;
    private final Set<String> spellings;
    private final @Nullable Pattern secretIf;

    Property(List<FieldDescriptor> via, FieldDescriptor field) {
        this.via = via;
        this.field = field;
        this.map = field.isMapField();
        this.options = optionsOf(field);
        this.required =
                rules().getRequired() && !options.hasDefault() && standIn().isEmpty();
        Set<String> names = new LinkedHashSet<>(List.of(field.getJsonName(), field.getName()));
        options.getAliasesList().forEach(alias -> names.addAll(List.of(Names.lowerCamel(alias), alias)));
        this.spellings = Collections.unmodifiableSet(names);
        this.secretIf = options.getSecretIf().isEmpty() ? null : Pattern.compile(options.getSecretIf());
    }

    public static FieldOptions optionsOf(FieldDescriptor field) {
        return field.getOptions().getExtension(OptionsProto.field);
    }

    /** In lowerCamelCase. */
    public String name() {
        return field.getJsonName();
    }

    public Set<String> spellings() {
        return spellings;
    }

    public FieldDescriptor field() {
        return field;
    }

    /** The inline fields on the way to this one. */
    public List<FieldDescriptor> via() {
        return via;
    }

    public FieldOptions options() {
        return options;
    }

    public FieldRules rules() {
        return field.getOptions().getExtension(ValidateProto.field);
    }

    /** Whether the user has to write it. */
    public boolean isRequired() {
        return required;
    }

    /** Whether the proto deprecates it, an inline field on the way to it, or its type. */
    public boolean isDeprecated() {
        return field.getOptions().getDeprecated()
                || via.stream().anyMatch(inline -> inline.getOptions().getDeprecated())
                || holds(type -> type.getOptions().getDeprecated());
    }

    /** For a required field of an inline message: the default of that message, which applies when this is left out. */
    public Optional<String> standIn() {
        return via.stream()
                .map(Property::optionsOf)
                .filter(inline -> inline.hasDefault() && rules().getRequired())
                .map(FieldOptions::getDefault)
                .findFirst();
    }

    public boolean isMap() {
        return map;
    }

    public boolean isList() {
        return field.isRepeated() && !map;
    }

    /** The field that types one value: for a map that of its values, else this one. */
    public FieldDescriptor element() {
        return map ? field.getMessageType().getField(1) : field;
    }

    /** Whether one value is a message of a type that passes the test. */
    public boolean holds(Predicate<Descriptor> type) {
        return element().getJavaType() == FieldDescriptor.JavaType.MESSAGE
                && type.test(element().getMessageType());
    }

    /** Whether one value is text, a number, a boolean, a choice or a time, also in a wrapper. */
    public boolean holdsScalars() {
        return !holds(type -> !Types.isScalar(type));
    }

    /** The fields of one value, unless it is a scalar, free-form, a secret or a reference. */
    public Optional<Shape> object() {
        return !holdsScalars()
                        && holds(type -> !Types.isFreeForm(type) && !Types.isSecret(type) && !Types.isReference(type))
                ? Optional.of(Shape.of(element().getMessageType()))
                : Optional.empty();
    }

    /** Whether its value may hold this same field again. */
    public boolean isRecursive() {
        return object().filter(shape -> shape.allProperties().contains(this)).isPresent();
    }

    /** Whether this text of the field embeds a secret. */
    public boolean embedsSecret(@Nullable Object value) {
        return secretIf != null
                && value instanceof String text
                && secretIf.matcher(text).find();
    }

    public Object valueIn(Message message) {
        return holder(message).getField(field);
    }

    public boolean isSetIn(Message message) {
        Message holder = holder(message);
        return field.isRepeated() ? holder.getRepeatedFieldCount(field) > 0 : holder.hasField(field);
    }

    /** What the module takes from the metadata where this field is empty. It is empty without {@code defaults_to_name}. */
    public String nameFrom(Metadata metadata) {
        return nameFrom(metadata.getName(), metadata.getId());
    }

    /** The same for a whole manifest in plain data. */
    public String nameFromData(@Nullable Object manifest) {
        return nameFrom(Data.textAt(manifest, "metadata", "name"), Data.textAt(manifest, "metadata", "id"));
    }

    private String nameFrom(String name, String id) {
        if (!options().getDefaultsToName()) {
            return "";
        }
        return options().getPrefersId() && !id.isEmpty() ? id : name;
    }

    private Message holder(Message message) {
        Message holder = message;
        for (FieldDescriptor inline : via) {
            holder = (Message) holder.getField(inline);
        }
        return holder;
    }
}
