package dev.plinth.lsp.project;

import dev.plinth.core.input.RealPaths;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** All that the editor holds at one moment, by address. */
public record OpenFiles(Map<String, OpenFile> byUri) {
    static final OpenFiles NONE = new OpenFiles(Map.of());

    OpenFiles with(OpenFile file) {
        Map<String, OpenFile> all = new LinkedHashMap<>(without(file.uri()).byUri);
        all.put(file.uri(), file);
        return new OpenFiles(all);
    }

    OpenFiles without(String uri) {
        Map<String, OpenFile> all = new LinkedHashMap<>(byUri);
        all.remove(uri);
        return new OpenFiles(all);
    }

    public Optional<OpenFile> find(String uri) {
        return Optional.ofNullable(byUri.get(uri));
    }

    /** By real path. Of a file that is open under two names, the later edit counts. */
    public Map<Path, String> texts() {
        Map<Path, String> texts = new HashMap<>();
        byUri.values().forEach(file -> texts.put(file.real(), file.text()));
        return texts;
    }

    /** The address that the editor has for a file, or would have: through the links that led it to the open ones. */
    public String uriOf(Path real) {
        return byUri.values().stream()
                .filter(file -> file.real().equals(real))
                .map(OpenFile::uri)
                .reduce((earlier, later) -> later)
                .orElseGet(() -> byUri.values().stream()
                        .filter(file -> !file.opened().equals(file.real()))
                        .map(file -> file.opened()
                                .resolve(file.real().relativize(real))
                                .normalize())
                        .filter(linked -> RealPaths.of(linked).equals(real))
                        .findFirst()
                        .orElse(real)
                        .toUri()
                        .toString());
    }
}
