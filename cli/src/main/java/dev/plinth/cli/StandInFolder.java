package dev.plinth.cli;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.syntax.Data;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A writable folder that Pulumi takes for a module's own. It has the same Pulumi.yaml, and links to the rest. */
final class StandInFolder {
    private StandInFolder() {}

    /** It is named after the Pulumi project, which no release changes. Only its links are ever replaced. */
    static Path prepare(Path module, Path parent) throws IOException {
        Path original = module.resolve("Pulumi.yaml");
        String settings = Files.readString(original);
        String project = Data.textAt(Data.parse(original.toString(), settings), "name");
        if (!project.matches("\\w[\\w.-]*")) {
            throw new Refusal(original + " has no valid project name");
        }
        Path folder = Files.createDirectories(parent.resolve(project));
        if (!Files.exists(folder.resolve("Pulumi.yaml"), NOFOLLOW_LINKS)) {
            Files.writeString(folder.resolve("Pulumi.yaml"), settings);
        }
        if (!link(folder.resolve("target"), module.resolve("target"))) {
            throw new Refusal(folder.resolve("target") + " should be a link to the module; move it away");
        }
        if (Files.exists(module.resolve("examples"))) {
            link(folder.resolve("examples"), module.resolve("examples"));
        }
        return folder;
    }

    /** False if something of the user's is in the way. */
    private static boolean link(Path link, Path target) throws IOException {
        if (Files.isSymbolicLink(link)) {
            if (Files.readSymbolicLink(link).equals(target)) {
                return true;
            }
            Files.delete(link);
        } else if (Files.exists(link)) {
            return false;
        }
        Files.createSymbolicLink(link, target);
        return true;
    }
}
