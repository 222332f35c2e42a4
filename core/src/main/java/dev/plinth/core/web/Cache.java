package dev.plinth.core.web;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Optional;

/** Downloads on disk, each named by its SHA-256. It only saves time, so no fault in it fails a run. */
record Cache(Path folder) {
    Optional<Download> find(String sha256) {
        try {
            return Optional.of(new Download(ByteString.copyFrom(Files.readAllBytes(folder.resolve(sha256)))))
                    .filter(kept -> kept.sha256().equals(sha256));
        } catch (IOException absent) {
            return Optional.empty();
        }
    }

    /** Says whether it could be kept. */
    boolean keep(Download download) {
        try {
            Path draft = Files.createTempFile(Files.createDirectories(folder), ".draft", "");
            Files.write(draft, download.bytes().toByteArray());
            Files.move(draft, folder.resolve(download.sha256()), StandardCopyOption.ATOMIC_MOVE);
            return true;
        } catch (IOException readOnly) {
            return false;
        }
    }
}
