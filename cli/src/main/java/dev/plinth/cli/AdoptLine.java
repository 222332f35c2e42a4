package dev.plinth.cli;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.manifest.Manifest;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Json;
import dev.plinth.core.syntax.Yaml;
import java.util.Map;

/** Writes {@code metadata.adopt} into a manifest's text, and leaves the rest of the file as it is. */
final class AdoptLine {
    private AdoptLine() {}

    /** It goes before the name, in the style that the metadata has. */
    static String addTo(Manifest manifest, Map<String, String> ids) {
        Span name = Manifest.NAME.locate(manifest.document()).key();
        String text = name.source().text();
        String before = text.substring(text.lastIndexOf('\n', name.start() - 1) + 1, name.start());
        boolean isBlock = text.charAt(requireNonNull(
                                Manifest.METADATA.locate(manifest.document()).value())
                        .span()
                        .start())
                != '{';
        String newLine = "\n" + before;
        String added = isBlock
                ? Yaml.write(Map.of("adopt", ids)).replace("\n", newLine)
                : "\"adopt\": " + Json.compact(ids) + "," + (before.isBlank() ? newLine : " ");
        return text.substring(0, name.start()) + added + text.substring(name.start());
    }
}
