package dev.plinth.scaffold.build;

import com.google.common.io.Resources;
import dev.plinth.generator.model.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The folder {@code imports}: the protos that a folder's own may import. It is committed, so that buf works in a fresh clone. */
final class ImportedProtos {
    private static final String RULES = "buf/validate/validate.proto";

    private ImportedProtos() {}

    /** Makes it hold the release's. Other protos in it stay. */
    static void refresh(Path release, Path folder) throws IOException {
        Path imports = folder.resolve("imports");
        Path protos = release.resolve(Settings.PROTO_FOLDER);
        write(imports.resolve(RULES), Resources.toByteArray(Resources.getResource(ImportedProtos.class, "/" + RULES)));
        for (Path proto : protosIn(protos.resolve("plinth"))) {
            write(imports.resolve(protos.relativize(proto)), Files.readAllBytes(proto));
        }
        for (Path proto : protosIn(imports.resolve("plinth"))) {
            if (!Files.exists(protos.resolve(imports.relativize(proto)))) {
                Files.delete(proto);
            }
        }
    }

    private static List<Path> protosIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(file -> file.toString().endsWith(".proto")).toList();
        }
    }

    private static void write(Path file, byte[] content) throws IOException {
        if (!Files.exists(file) || !Arrays.equals(Files.readAllBytes(file), content)) {
            Files.createDirectories(file.resolveSibling(""));
            Files.write(file, content);
        }
    }
}
