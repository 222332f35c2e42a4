package dev.plinth.scaffold.proto;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A proto that is being written, laid out as {@code buf format} would. It imports what its messages use. */
public record ProtoFile(String protoPackage, String comment, List<String> imports, List<ProtoMessage> messages) {
    /** By the start of the names that each declares. */
    private static final Map<String, String> USUAL_IMPORTS = Map.of(
            "\\(buf\\.validate\\..*", "buf/validate/validate.proto",
            "\\(plinth\\.v1\\..*", "plinth/v1/options.proto",
            ".*\\bplinth\\.v1\\.(Secret|StringOrRef)>?", "plinth/v1/types.proto",
            ".*\\bgoogle\\.protobuf\\.(Struct|Value|ListValue)>?", "google/protobuf/struct.proto");

    public String text() {
        List<String> used =
                messages.stream().flatMap(ProtoFile::namesIn).distinct().toList();
        Set<String> files = new TreeSet<>(imports);
        USUAL_IMPORTS.forEach((names, file) -> {
            if (used.stream().anyMatch(name -> name.matches(names))) {
                files.add(file);
            }
        });
        List<List<String>> parts = new ArrayList<>(List.of(
                ProtoText.comment(comment),
                List.of("syntax = \"proto3\";"),
                List.of("package " + protoPackage + ";"),
                files.stream()
                        .map(file -> "import " + ProtoText.quoted(file) + ";")
                        .toList(),
                List.of("// Less Java to compile.", "option optimize_for = CODE_SIZE;")));
        messages.forEach(message -> parts.add(message.lines()));
        return String.join("\n", ProtoText.paragraphs(parts)) + "\n";
    }

    private static Stream<String> namesIn(ProtoMessage message) {
        return Stream.of(
                        message.options().stream().map(ProtoOption::name),
                        message.fields().stream().map(ProtoField::type),
                        message.fields().stream()
                                .flatMap(field -> field.options().stream())
                                .map(ProtoOption::name),
                        message.nested().stream().flatMap(ProtoFile::namesIn))
                .flatMap(names -> names);
    }
}
