package dev.plinth.scaffold.proto;

import static java.util.stream.Collectors.toSet;

import dev.plinth.core.schema.Names;
import dev.plinth.generator.model.JavaText;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes names for a proto out of any text. Whatever protoc writes for them compiles. */
public final class ProtoNames {
    /** After another field's name, these give a getter that protoc writes for that field already. */
    private static final Pattern ACCESSOR = Pattern.compile(
            "(.+?)_?(bytes|count|list|map|value|(or_)?builder(_list)?|or_default|or_throw|field_builder)");

    /** The first words of the names that options and types are written with, and what a builder has already. */
    private static final Set<String> TAKEN_FIELDS =
            Set.of("buf", "google", "plinth", "descriptor", "initialized", "field", "repeated_field", "oneof");

    private ProtoNames() {}

    /** In lower_snake_case, starting with a letter. */
    public static String snake(String text) {
        String words = Names.kebab(text).replaceAll("[^a-z0-9]+", "_").replaceAll("^_|_$", "");
        return words.matches("[a-z].*") ? words : "x" + words;
    }

    /** In PascalCase. It keeps the capitals that it has. */
    public static String pascal(String text) {
        String words = JavaText.upperCamel(text.replaceAll("[^A-Za-z0-9]+", "_"));
        return words.matches("[A-Z].*") ? words : "X" + words;
    }

    /** The names of one message's fields, by their keys. */
    public static Map<String, String> ofFields(List<String> keys) {
        Set<String> folded = keys.stream().map(key -> Names.fold(snake(key))).collect(toSet());
        Set<String> taken = new HashSet<>();
        Map<String, String> names = new LinkedHashMap<>();
        for (String key : keys) {
            String name = snake(key);
            Matcher accessor = ACCESSOR.matcher(name);
            boolean clashes = TAKEN_FIELDS.contains(name)
                    // Manifests may also write a field's name, so it must not be another's key.
                    || (!name.equals(key) && keys.contains(name))
                    || (accessor.matches() && folded.contains(Names.fold(accessor.group(1))));
            names.put(key, unique(clashes ? name + "_field" : name, taken));
        }
        return names;
    }

    /** The name itself, or with a number after it. Names that differ only in case or underscores count as one. */
    public static String unique(String name, Set<String> taken) {
        String free = name;
        for (int number = 2; !taken.add(Names.fold(free)); number++) {
            free = name + number;
        }
        return free;
    }

    /** A name for a message in a spec, among those in {@code taken}. */
    public static String ofMessage(String text, Set<String> taken) {
        String name = pascal(text);
        // protoc declares classes of these names beside a message's own.
        return unique(name.matches("(.*Or)?Builder|.*(Entry|Case|Holder)") ? name + "Type" : name, taken);
    }
}
