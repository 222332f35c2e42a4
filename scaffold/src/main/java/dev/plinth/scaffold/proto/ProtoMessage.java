package dev.plinth.scaffold.proto;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A message that is being written.
 *
 * @param remarks comments that stand after its fields, such as what was left out
 */
public record ProtoMessage(
        String name,
        String comment,
        List<ProtoOption> options,
        List<ProtoField> fields,
        List<String> remarks,
        List<ProtoMessage> nested) {
    /** An empty one, whose lists can be added to. */
    public ProtoMessage(String name, String comment) {
        this(name, comment, new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    /** Each field's name in the proto, and so in CEL, by its key. */
    public Map<String, String> fieldNames() {
        return ProtoNames.ofFields(fields.stream().map(ProtoField::key).toList());
    }

    List<String> lines() {
        Map<String, String> names = fieldNames();
        List<List<String>> parts = new ArrayList<>();
        parts.add(options.stream()
                .flatMap(option ->
                        ProtoText.endingIn(new ProtoOption("option " + option.name(), option.value()).lines(), ";")
                                .stream())
                .toList());
        List<String> declarations = new ArrayList<>();
        for (int i = 0; i < fields.size(); i++) {
            declarations.addAll(
                    fields.get(i).lines(requireNonNull(names.get(fields.get(i).key())), i + 1));
        }
        parts.add(declarations);
        parts.add(remarks.stream()
                .flatMap(remark -> ProtoText.comment(remark).stream())
                .toList());
        nested.forEach(message -> parts.add(message.lines()));
        List<String> body = ProtoText.paragraphs(parts);
        List<String> lines = new ArrayList<>(ProtoText.comment(comment));
        lines.addAll(
                body.isEmpty()
                        ? List.of("message " + name + " {}")
                        : ProtoText.block("message " + name + " {", body, "}"));
        return lines;
    }
}
