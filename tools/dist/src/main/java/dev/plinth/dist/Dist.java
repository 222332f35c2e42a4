package dev.plinth.dist;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.file.PathUtils;

/** {@code make dist}: leaves the archive and its checksum, and nothing else, in target/dist. */
public final class Dist {
    private Dist() {}

    /** Takes the checkout, the version, and the time to give every file. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path top = Path.of(args[0]);
        String name = "plinth-" + args[1];
        Path folder = Files.createDirectories(top.resolve("target/dist"));
        PathUtils.cleanDirectory(folder);

        Path archive = folder.resolve(name + ".tar.gz");
        Tarball.write(archive, name, Contents.of(top), Instant.parse(args[2]));
        Files.writeString(
                folder.resolve(archive.getFileName() + ".sha256"),
                DigestUtils.sha256Hex(Files.readAllBytes(archive)) + "  " + archive.getFileName() + "\n");
        System.out.println(top.relativize(archive));
    }
}
