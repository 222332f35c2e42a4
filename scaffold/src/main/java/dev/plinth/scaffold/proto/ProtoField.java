package dev.plinth.scaffold.proto;

import dev.plinth.core.schema.Names;
import java.util.ArrayList;
import java.util.List;

/**
 * A field of a message that is being written. Its name and number follow from its place.
 *
 * @param key what manifests call it, exactly
 * @param type with its label, such as {@code optional string} or {@code map<string, Rule>}
 * @param comment any text; it stays a comment
 */
public record ProtoField(String key, String type, String comment, List<ProtoOption> options) {
    List<String> lines(String name, int number) {
        List<ProtoOption> all = new ArrayList<>(options);
        if (!Names.lowerCamel(name).equals(key)) {
            all.add(0, new ProtoOption("json_name", key));
        }
        String declaration = type + " " + name + " = " + number;
        List<String> lines = new ArrayList<>(ProtoText.comment(comment));
        lines.addAll(ProtoText.endingIn(
                all.isEmpty()
                        ? List.of(declaration)
                        : ProtoText.list(
                                declaration + " ",
                                all.stream().map(ProtoOption::lines).toList()),
                ";"));
        return lines;
    }
}
