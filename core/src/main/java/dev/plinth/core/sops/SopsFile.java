package dev.plinth.core.sops;

import com.google.common.collect.Maps;
import dev.plinth.core.diagnostic.Diagnostic;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.input.Sources;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.ForeignSecrets;
import dev.plinth.core.syntax.Node;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The values of a SOPS file by dotted key: as the file has them, which is encrypted, or as the command gave them. */
public final class SopsFile {
    private static final String OWN_DATA = "sops";

    private final Map<String, String> values = new LinkedHashMap<>();
    private final Set<String> ambiguous = new HashSet<>();

    private SopsFile(Node document) {
        collect("", document);
    }

    /** It needs no key and no command. No message quotes the file, which may have been left decrypted. */
    public static SopsFile read(Path file) throws IOException {
        String text = Sources.text(file);
        String format = formatOf(file);
        if (format.equals("dotenv")) {
            Properties lines = new Properties();
            lines.load(new StringReader(text.replace("\\", "\\\\")));
            requireEncrypted(lines.containsKey(OWN_DATA + "_mac"));
            Map<String, Object> own =
                    new TreeMap<>(Maps.filterKeys(Maps.fromProperties(lines), key -> !key.startsWith(OWN_DATA + "_")));
            return new SopsFile(Data.toNode(own, Span.ofFile("")));
        }
        Node.Mapping document = parse("secrets." + format, text);
        requireEncrypted(ForeignSecrets.inWhole(document).isPresent());
        return new SopsFile(document.keeping(key -> !key.equals(OWN_DATA)));
    }

    static SopsFile ofDecrypted(String json) throws IOException {
        return new SopsFile(parse("secrets.json", json));
    }

    /** By its name's ending, as the command tells it. */
    static String formatOf(Path file) throws IOException {
        String name = String.valueOf(file.getFileName());
        String ending = name.substring(name.lastIndexOf('.') + 1);
        return switch (ending) {
            case "yaml", "yml" -> "yaml";
            case "json" -> "json";
            case "env" -> "dotenv";
            default -> throw new IOException("its name must end in .yaml, .yml, .json or .env");
        };
    }

    public Optional<String> find(String key) {
        return Optional.ofNullable(values.get(key));
    }

    /** Whether a key with a dot in it and nested keys both spell this one. */
    public boolean isAmbiguous(String key) {
        return ambiguous.contains(key);
    }

    public List<String> keys() {
        return List.copyOf(values.keySet());
    }

    private static Node.Mapping parse(String name, String text) throws IOException {
        Diagnostics problems = new Diagnostics();
        List<Node> documents = Documents.parse(Source.of(name, text), problems);
        if (problems.hasErrors()) {
            Diagnostic first = problems.sorted().get(0);
            throw new IOException("on its line " + first.span().line() + ", " + first.message());
        }
        if (documents.size() != 1 || !(documents.get(0) instanceof Node.Mapping object)) {
            throw new IOException("it must hold one document, which is an object");
        }
        return object;
    }

    private static void requireEncrypted(boolean isEncrypted) throws IOException {
        if (!isEncrypted) {
            throw new IOException("SOPS has not encrypted it");
        }
    }

    private void collect(String key, Node node) {
        if (node instanceof Node.Mapping object) {
            object.entries()
                    .forEach(entry -> collect(key.isEmpty() ? entry.name() : key + "." + entry.name(), entry.value()));
        } else if (node instanceof Node.Sequence list) {
            // SOPS keeps a list's comments as items, which are gone once it is decrypted.
            List<Node> items = list.items().stream()
                    .filter(item ->
                            !(item instanceof Node.Scalar text && text.text().matches("ENC\\[.*,type:comment]")))
                    .toList();
            IntStream.range(0, items.size()).forEach(i -> collect(key + "[" + i + "]", items.get(i)));
        } else if (values.put(key, node.isNull() ? "" : ((Node.Scalar) node).text()) != null) {
            ambiguous.add(key);
        }
    }
}
