package dev.plinth.core.config;

import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.source.Source;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.Node;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The config that the engine hands a program. Its values count, since they are decrypted and may come from a flag or an
 * ESC environment. The stack's file adds their positions, and a number's digits as they were typed.
 */
public final class EngineConfig {
    private final Set<String> secrets = new HashSet<>();
    private final StackFile config;

    /** {@code secretKeys} are the keys that hold an encrypted value somewhere. */
    public EngineConfig(String stack, String project, Path folder, Map<String, String> values, Set<String> secretKeys) {
        Path path = PulumiProject.around(folder)
                .map(owner -> owner.fileOf(stack))
                .orElseGet(() -> folder.resolve("Pulumi." + stack + ".yaml"));
        // The engine has read the file already, so what our reader dislikes in it costs only positions.
        StackFile file = StackFile.read(path, new Diagnostics());
        List<Node.Entry> entries = new ArrayList<>();
        new TreeMap<>(values).forEach((key, text) -> {
            Node.Entry written = file.entries().stream()
                    .filter(entry -> entry.name().equals(key))
                    .findFirst()
                    .orElse(null);
            Node given = parse(key, text, written == null ? null : written.value(), folder, secretKeys.contains(key));
            Node.Scalar name = written == null
                    ? new Node.Scalar(given.span().source().at(0), key, Node.Style.VERBATIM)
                    : written.key();
            boolean allSecret = secretKeys.contains(key) && (written == null || !holdsSealed(written.value()));
            entries.add(new Node.Entry(name, place(given, written == null ? null : written.value(), allSecret), false));
        });
        this.config = new StackFile(stack, project, file.folder(), file.start(), entries);
    }

    public StackFile config() {
        return config;
    }

    /** The texts that were encrypted. */
    public Set<String> secrets() {
        return Set.copyOf(secrets);
    }

    /** An object arrives as JSON, and so may text that only looks like it. */
    private static Node parse(String key, String text, @Nullable Node written, Path folder, boolean secret) {
        Source source = new Source("config " + key, text, folder);
        if (secret) {
            source.hide(0, source.text().length());
        }
        boolean isText = written instanceof Node.Scalar || !(text.startsWith("{") || text.startsWith("["));
        List<Node> documents = isText ? List.of() : Documents.parse(source, new Diagnostics());
        return documents.size() == 1
                ? documents.get(0)
                : new Node.Scalar(new Span(source, 0, source.text().length()), text, Node.Style.QUOTED);
    }

    private Node place(Node given, @Nullable Node written, boolean secret) {
        boolean sealed = secret || (written != null && written.isSealed());
        if (given instanceof Node.Mapping object) {
            List<Node.Entry> entries = new ArrayList<>();
            for (Node.Entry entry : object.entries()) {
                Node.Entry twin = written instanceof Node.Mapping other
                        ? other.find(entry.name()).orElse(null)
                        : null;
                entries.add(
                        twin == null
                                ? entry.with(place(entry.value(), null, sealed))
                                : twin.with(place(entry.value(), twin.value(), sealed)));
            }
            return new Node.Mapping(written == null ? given.span() : written.span(), entries);
        }
        if (given instanceof Node.Sequence list) {
            List<Node> twins = written instanceof Node.Sequence other ? other.items() : List.of();
            List<Node> items = new ArrayList<>();
            list.items()
                    .forEach(item -> items.add(
                            place(item, items.size() < twins.size() ? twins.get(items.size()) : null, sealed)));
            return new Node.Sequence(written == null ? given.span() : written.span(), items);
        }
        Node.Scalar value = (Node.Scalar) given;
        if (sealed) {
            // A word that every other resource has too would hide more than it protects.
            if (!value.text().matches("(?i)true|false|")) {
                secrets.add(value.text());
            }
            return new Node.Scalar(written == null ? value.span() : written.span(), value.text(), value.style());
        }
        return written instanceof Node.Scalar typed && means(typed, value) ? typed : value;
    }

    /** Pulumi reads YAML 1.1, in which 1.30 is 1.3, a leading zero means octal, and a date is a time. */
    private static boolean means(Node.Scalar typed, Node.Scalar value) {
        String text = typed.text();
        if (text.equals(value.text()) || typed.style() != Node.Style.PLAIN) {
            return text.equals(value.text());
        }
        Optional<Double> number = Data.decimal(value.text()).map(BigDecimal::doubleValue);
        boolean octal =
                text.matches("0[0-7]{1,20}") && number.equals(Optional.of(new BigInteger(text, 8).doubleValue()));
        return octal
                || (number.isPresent() && number.equals(Data.decimal(text).map(BigDecimal::doubleValue)))
                || value.text().equals(text + "T00:00:00Z")
                || Objects.equals(Data.of(typed), Data.of(value));
    }

    private static boolean holdsSealed(Node node) {
        if (node instanceof Node.Mapping object) {
            return object.entries().stream().anyMatch(entry -> holdsSealed(entry.value()));
        }
        return node instanceof Node.Sequence list
                ? list.items().stream().anyMatch(EngineConfig::holdsSealed)
                : node.isSealed();
    }
}
