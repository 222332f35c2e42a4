package dev.plinth.dist;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Reads the jars that the build made. */
final class Jars {
    private Jars() {}

    static List<Path> libraries(Path jar) throws IOException {
        try (JarFile file = new JarFile(jar.toFile())) {
            return Stream.of(file.getManifest()
                            .getMainAttributes()
                            .getValue(Attributes.Name.CLASS_PATH)
                            .split(" "))
                    .map(entry -> jar.resolveSibling(entry).normalize())
                    .toList();
        }
    }

    /** By file name. */
    static Map<String, byte[]> schemas(Path jar) throws IOException {
        Map<String, byte[]> schemas = new TreeMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (entry.getName().matches("META-INF/plinth/\\w+\\.schema\\.json")) {
                    schemas.put(
                            entry.getName().replaceFirst(".*/", ""),
                            zip.getInputStream(entry).readAllBytes());
                }
            }
        }
        return schemas;
    }

    /** Maven records each entry's permissions, which follow the umask. */
    static byte[] withoutPermissions(Path jar) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipFile zip = new ZipFile(jar.toFile());
                ZipOutputStream out = new ZipOutputStream(bytes)) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                ZipEntry plain = new ZipEntry(entry.getName());
                plain.setTimeLocal(entry.getTimeLocal());
                out.putNextEntry(plain);
                zip.getInputStream(entry).transferTo(out);
            }
        }
        return bytes.toByteArray();
    }
}
