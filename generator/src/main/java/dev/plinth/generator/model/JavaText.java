package dev.plinth.generator.model;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.NameAllocator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes a proto's names and comments safe to use in Java source. */
public final class JavaText {
    /** protoc adds an underscore to these, whose getters every message has already. */
    private static final Set<String> TAKEN_GETTERS = Set.of(
            "Class",
            "DefaultInstanceForType",
            "ParserForType",
            "SerializedSize",
            "AllFields",
            "DescriptorForType",
            "InitializationErrorString",
            "UnknownFields",
            "CachedSize");

    private JavaText() {}

    /** Text that can neither end a comment nor be taken for HTML, a tag or a Unicode escape. */
    public static String comment(String text) {
        StringBuilder safe = new StringBuilder();
        text.codePoints().forEach(c -> {
            boolean endsComment = c == '/' && !safe.isEmpty() && safe.charAt(safe.length() - 1) == '*';
            if (endsComment || c < ' ' || c > '~' || "\\<>&@".indexOf(c) >= 0) {
                safe.append("&#").append(c).append(';');
            } else {
                safe.appendCodePoint(c);
            }
        });
        return safe.toString();
    }

    /** As protoc does it: a letter after an underscore or a digit starts a word. */
    public static String upperCamel(String snakeCase) {
        return Pattern.compile("(?<![A-Za-z])[a-z]")
                .matcher(snakeCase)
                .replaceAll(first -> first.group().toUpperCase(Locale.ROOT))
                .replace("_", "");
    }

    /** Names for members that clash with no keyword and no method of {@code Object}. */
    public static NameAllocator namesBeside(String... taken) {
        NameAllocator names = new NameAllocator();
        Stream.of(Object.class.getDeclaredMethods())
                .map(java.lang.reflect.Method::getName)
                .distinct()
                .forEach(names::newName);
        Stream.of(taken).forEach(names::newName);
        return names;
    }

    /** For the methods of a kind's {@code Outputs}. */
    public static NameAllocator outputNames() {
        return namesBeside("builder", "exports");
    }

    /** What follows {@code get} and {@code has} in the accessors that protoc writes for a single field. */
    public static String accessor(FieldDescriptor field) {
        String name = upperCamel(field.getName());
        boolean clashes = field.getContainingType().getFields().stream()
                .filter(FieldDescriptor::isRepeated)
                .map(list -> upperCamel(list.getName()))
                .anyMatch(list -> name.equals(list + "Count") || name.equals(list + "List"));
        return name + (TAKEN_GETTERS.contains(name) ? "_" : "") + (clashes ? Integer.toString(field.getNumber()) : "");
    }

    /** The class of a message or an enum. */
    public static ClassName classOf(GenericDescriptor type) {
        FileDescriptor file = type.getFile();
        List<String> names = List.of(
                type.getFullName().substring(file.getPackage().length() + 1).split("\\.", -1));
        return ClassName.get(
                Layout.javaPackage(file),
                names.get(0),
                names.subList(1, names.size()).toArray(String[]::new));
    }
}
