package dev.plinth.generator;

import com.google.protobuf.Descriptors.FileDescriptor;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.schema.Names;
import dev.plinth.generator.model.Layout;
import dev.plinth.generator.model.Settings;
import dev.plinth.generator.model.Templates;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Map;

/** Writes the commented proto that a new kind starts from. */
public final class Starter {
    private Starter() {}

    /** Gives the exit status. */
    static int run(List<String> args, Path root, PrintStream out, PrintStream err) throws IOException {
        if (args.size() < 3 || args.size() > 4 || !args.get(0).equals("new-kind")) {
            err.println("Usage: new-kind KIND PROVIDER [PACKAGE]");
            return 2;
        }
        try {
            out.println(write(root, args.size() == 4 ? args.get(3) : "plinth", args.get(2), args.get(1)));
        } catch (IllegalArgumentException e) {
            err.println(e.getMessage() + ", as in: make new-kind KIND=KubernetesRedis PROVIDER=kubernetes");
            return 2;
        } catch (Refusal e) {
            err.println(e.getMessage());
            return 1;
        }
        return 0;
    }

    /**
     * Gives a line that says what was written.
     *
     * @throws IllegalArgumentException for a name that is none
     */
    public static String write(Path root, String owner, String provider, String kind) throws IOException {
        if (!kind.matches("[A-Z][A-Za-z0-9]{0,62}")
                || !provider.matches("[a-z][a-z0-9]*")
                || !owner.matches("[a-z][a-z0-9]*(\\.[a-z][a-z0-9]*)*")) {
            throw new IllegalArgumentException("KIND must be in PascalCase and PROVIDER a lower-case word");
        }
        String stem = Names.kebab(kind.replaceFirst("^(?i:" + provider + ")(?=[A-Z])", ""))
                .replace('-', '_');
        FileDescriptor proto = Layout.fileOf(owner, provider, stem, true);
        Path file = Path.of(Settings.PROTO_FOLDER, proto.getName());
        Files.createDirectories(root.resolve(file).getParent());
        try {
            String text = Templates.fill("starter.proto", Map.of("KIND", kind, "PACKAGE", proto.getPackage()));
            Files.writeString(root.resolve(file), text, StandardOpenOption.CREATE_NEW);
        } catch (FileAlreadyExistsException e) {
            throw new Refusal(file + " exists already, and was left as it is.", e);
        }
        return "Wrote " + file + ". Its module goes in " + Layout.folder(proto) + ".";
    }
}
