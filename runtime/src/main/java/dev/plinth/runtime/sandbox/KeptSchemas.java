package dev.plinth.runtime.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.Resources;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.input.Sources;
import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Finds the parts of providers' schemas that modules carry for their generated bindings. */
final class KeptSchemas {
    /** Each line is the resource path of one schema. */
    static final String INDEX = "META-INF/plinth/schemas.txt";

    private KeptSchemas() {}

    /** In the order of the class path. */
    static List<PackageSchema> in(ClassLoader modules) {
        List<PackageSchema> schemas = new ArrayList<>();
        String reading = INDEX;
        try {
            for (URL index : Collections.list(modules.getResources(INDEX))) {
                for (String line : Resources.readLines(index, UTF_8)) {
                    if (!line.isBlank()) {
                        reading = line.strip() + ", which " + index + " names,";
                        schemas.add(PackageSchema.readPart(
                                find(line.strip(), index, modules).openStream()));
                    }
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new Refusal(reading + " cannot be used: " + Sources.reason(e) + ". Build that module again.", e);
        }
        return schemas;
    }

    /** Two projects may keep different parts of a schema at one path, so the index's own jar comes first. */
    private static URL find(String path, URL index, ClassLoader modules) throws IOException {
        String jar = index.toString().substring(0, index.toString().length() - INDEX.length());
        List<URL> all = Collections.list(modules.getResources(path));
        return all.stream()
                .filter(url -> url.toString().startsWith(jar))
                .findFirst()
                .or(() -> all.stream().findFirst())
                .orElseThrow(() -> new IOException("it does not exist"));
    }
}
