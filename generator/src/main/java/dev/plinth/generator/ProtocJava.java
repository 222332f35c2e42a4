package dev.plinth.generator;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.protobuf.Descriptors.FileDescriptor;
import dev.plinth.generator.model.Protos;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Has protoc write the Protobuf classes. buf could run it too, but only into one folder for all modules. */
final class ProtocJava implements AutoCloseable {
    private static final Pattern SOURCE = Pattern.compile("^// source: (.+)$", Pattern.MULTILINE);

    private final Map<String, FileDescriptor> byName = new LinkedHashMap<>();
    private final Path scratch;
    private final Path descriptors;
    private final Path archive;
    private final Process process;

    /** Starts it, so that the caller can work meanwhile. */
    ProtocJava(Protos protos, List<FileDescriptor> files, Path protoc) throws IOException {
        files.forEach(file -> byName.put(file.getName(), file));
        scratch = Files.createTempDirectory("plinth-generate");
        descriptors = scratch.resolve("protos.binpb");
        archive = scratch.resolve("java.zip");
        Files.write(descriptors, protos.withJavaOptions().toByteArray());
        List<String> command = new ArrayList<>(
                List.of(protoc.toString(), "--descriptor_set_in=" + descriptors, "--java_out=" + archive));
        command.addAll(byName.keySet());
        process = new ProcessBuilder(command).redirectErrorStream(true).start();
    }

    /** The Java sources of each file, by their paths. */
    Map<FileDescriptor, Map<String, String>> sources() throws IOException {
        Map<FileDescriptor, Map<String, String>> sources = new LinkedHashMap<>();
        // protoc refuses to run on no file.
        if (byName.isEmpty()) {
            return sources;
        }
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException("protoc failed: " + output);
        }
        unzip(archive)
                .forEach((path, source) -> sources.computeIfAbsent(
                                requireNonNull(byName.get(protoOf(source))), any -> new TreeMap<>())
                        .put(path, source));
        return sources;
    }

    @Override
    public void close() throws IOException {
        process.destroy();
        var unused = process.onExit().join();
        for (Path path : List.of(descriptors, archive, scratch)) {
            Files.deleteIfExists(path);
        }
    }

    /** protoc names it at the top of each source. */
    private static String protoOf(String source) {
        return SOURCE.matcher(source).results().findFirst().orElseThrow().group(1);
    }

    private static Map<String, String> unzip(Path archive) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (java.util.zip.ZipFile zip = new java.util.zip.ZipFile(archive.toFile())) {
            for (java.util.zip.ZipEntry entry : zip.stream().toList()) {
                files.put(entry.getName(), new String(zip.getInputStream(entry).readAllBytes(), UTF_8));
            }
        }
        return files;
    }
}
