package dev.plinth.core.schema;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FieldDescriptor;
import dev.plinth.core.api.Internal;
import dev.plinth.v1.OptionsProto;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A message type as the user sees it: inline messages opened up, and every spelling of each field known. */
public final class Shape {
    private static final Map<Descriptor, Shape> KNOWN = new ConcurrentHashMap<>();

    private final Descriptor type;
    private final List<Property> properties = new ArrayList<>();
    private final Map<String, Property> bySpelling = new HashMap<>();
    private final Map<FieldDescriptor, Property> byField = new HashMap<>();
    private final Map<String, String> hints = new HashMap<>();
    private final Optional<Property> shorthand;
    private final boolean link;

    private Shape(Descriptor type) {
        this.type = type;
        collect(type, List.of());
        this.shorthand = find(type.getOptions().getExtension(OptionsProto.shorthand));
        this.link = type.getFullName().equals("plinth.v1.ValueFrom")
                || type.getOptions().hasExtension(OptionsProto.selector);
    }

    public static Shape of(Descriptor type) {
        Shape known = KNOWN.get(type);
        return known != null ? known : KNOWN.computeIfAbsent(type, Shape::new);
    }

    public Descriptor type() {
        return type;
    }

    public List<Property> properties() {
        return Collections.unmodifiableList(properties);
    }

    public List<String> names() {
        return properties.stream().map(Property::name).toList();
    }

    /** Each that {@link #find} knows. */
    @Internal
    public Set<String> spellings() {
        return Collections.unmodifiableSet(bySpelling.keySet());
    }

    public Optional<Property> find(String spelling) {
        return Optional.ofNullable(bySpelling.get(spelling));
    }

    /** The field that shares a name or an alias with one of another version's. */
    public Optional<Property> counterpartOf(Property other) {
        return other.spellings().stream().flatMap(name -> find(name).stream()).findFirst();
    }

    /** What the option {@code unknown_keys} says of a key, here or in an inline message. */
    public Optional<String> hintFor(String key) {
        return Optional.ofNullable(hints.get(key));
    }

    /** The field that a bare scalar fills. */
    public Optional<Property> shorthand() {
        return shorthand;
    }

    /** Null for an inline field, which has no property of its own. */
    public @Nullable Property of(FieldDescriptor field) {
        return byField.get(field);
    }

    /** Whether a message of this type names another manifest. */
    public boolean isLink() {
        return link;
    }

    /** Every property at any depth; a type that recurs is opened once. */
    public List<Property> allProperties() {
        List<Property> all = new ArrayList<>(properties);
        Set<Shape> opened = new HashSet<>(Set.of(this));
        for (int i = 0; i < all.size(); i++) {
            all.get(i).object().filter(opened::add).ifPresent(shape -> all.addAll(shape.properties));
        }
        return all;
    }

    public boolean holdsSecrets() {
        return Types.isSecret(type) || allProperties().stream().anyMatch(property -> property.holds(Types::isSecret));
    }

    /**
     * Whether an absent object is made up from its defaults. It is not where absence has a meaning: in a oneof, with
     * the keyword {@code optional}, or where the object or one of its fields is required.
     */
    public static boolean isImplied(Property property) {
        return isImplied(property, new HashSet<>());
    }

    private static boolean isImplied(Property property, Set<Shape> enclosing) {
        FieldDescriptor field = property.field();
        Shape shape = property.object().orElse(null);
        if (shape == null || field.isRepeated() || field.getContainingOneof() != null || property.isRequired()) {
            return false;
        }
        return !property.isRecursive()
                && enclosing.add(shape)
                && shape.properties.stream().noneMatch(Property::isRequired)
                && shape.properties.stream()
                        .anyMatch(inner -> inner.options().hasDefault() || isImplied(inner, enclosing));
    }

    private void collect(Descriptor holder, List<FieldDescriptor> via) {
        holder.getOptions()
                .getExtension(OptionsProto.unknownKeys)
                .forEach(hint -> hint.getKeysList().forEach(key -> hints.putIfAbsent(key, hint.getText())));
        for (FieldDescriptor field : holder.getFields()) {
            if (isInline(field) && !via.contains(field)) {
                collect(
                        field.getMessageType(),
                        Stream.concat(via.stream(), Stream.of(field)).toList());
            } else {
                Property property = new Property(via, field);
                properties.add(property);
                byField.put(field, property);
                property.spellings().forEach(spelling -> bySpelling.putIfAbsent(spelling, property));
            }
        }
    }

    public static boolean isInline(FieldDescriptor field) {
        return field.getJavaType() == FieldDescriptor.JavaType.MESSAGE
                && Property.optionsOf(field).getInline();
    }
}
