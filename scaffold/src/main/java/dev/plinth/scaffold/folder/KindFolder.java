package dev.plinth.scaffold.folder;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.stream.Collectors.joining;

import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.input.Sources;
import dev.plinth.core.syntax.Data;
import dev.plinth.generator.model.Settings;
import dev.plinth.generator.model.Templates;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A folder of kinds, as {@code plinth kind init} starts it. Nothing that is written through it replaces a file. */
public record KindFolder(Path root, String owner) {
    /** The plugin that its buf.gen.yaml names. */
    static final String PLUGIN = "tools/protoc-gen-plinth";

    private static final String SETTINGS = "buf.gen.yaml";

    public static KindFolder open(Path root) {
        if (!Files.exists(root.resolve(SETTINGS))) {
            throw new Refusal(
                    root + " is not a folder of kinds: it has no " + SETTINGS + ". Start one with `plinth kind init`.");
        }
        if (Files.exists(root.resolve("modules/pom.xml"))) {
            throw new Refusal(root
                    + " has a Maven module for each kind, which `plinth kind` does not build. Use its `make` targets.");
        }
        return new KindFolder(root, checked(ownerIn(root)));
    }

    /** Any project that buf generates kinds in, also Plinth's checkout. Only facts may be written to it. */
    public static KindFolder openForFacts(Path root) {
        return Files.exists(root.resolve("modules/pom.xml")) ? new KindFolder(root, "any") : open(root);
    }

    private static String ownerIn(Path root) {
        Path file = root.resolve(SETTINGS);
        try {
            for (Object plugin : Data.listAt(Data.parse(file.toString(), Sources.text(file)), "plugins")) {
                if (Data.textAt(plugin, "local").contains(PLUGIN)) {
                    String options = Data.at(plugin, "opt") instanceof List<?> list
                            ? list.stream().map(String::valueOf).collect(joining(","))
                            : Data.textAt(plugin, "opt");
                    return Settings.parse(options, root).ownPackage();
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new Refusal(file + " cannot be used: " + Sources.reason(e), e);
        }
        throw new Refusal(file + ":1: no plugin is " + PLUGIN + "; put it back");
    }

    /** Gives the folder, in which the files that it lacked are now written. */
    public static KindFolder init(Path root, String owner) throws IOException {
        KindFolder folder = new KindFolder(root, checked(owner));
        if (Files.exists(root.resolve(SETTINGS)) && !open(root).owner().equals(owner)) {
            throw new Refusal(root + " holds the kinds of " + open(root).owner() + " already");
        }
        if (!Files.exists(root.resolve(SETTINGS))
                && Stream.of("pom.xml", "buf.yaml").map(root::resolve).anyMatch(Files::exists)) {
            throw new Refusal(root + " has a pom.xml or a buf.yaml of another project; choose a folder of its own");
        }
        Map<String, String> values = Map.of("OWNER", owner, "PLUGIN", PLUGIN);
        // The settings come first: from then on it is a folder of kinds, which a second run completes.
        for (String file : List.of(SETTINGS, "buf.yaml", "pom.xml", "README.md", ".gitignore", PLUGIN)) {
            folder.create(file, Templates.fill("folder/" + file.replaceFirst("^(tools/|\\.)", ""), values));
        }
        Files.createDirectories(root.resolve(Settings.PROTO_FOLDER));
        Files.createDirectories(root.resolve("modules"));
        if (!root.resolve(PLUGIN).toFile().setExecutable(true, false)) {
            throw new IOException(root.resolve(PLUGIN) + " cannot be made executable");
        }
        return folder;
    }

    private static String checked(String owner) {
        if (!owner.matches("[a-z][a-z0-9]*(\\.[a-z][a-z0-9]*)*")
                || owner.matches("(.*\\.)?(plinth|buf|google)(\\..*)?|java(\\..*)?")) {
            throw new Refusal(
                    Excerpt.quote(owner)
                            + " cannot be an owner. Write lower-case words with dots between them, such as acme or com.acme; plinth, buf, google and java are taken.");
        }
        return owner;
    }

    public boolean hasProtos() throws IOException {
        if (!has(Settings.PROTO_FOLDER)) {
            return false;
        }
        try (Stream<Path> files = Files.walk(root.resolve(Settings.PROTO_FOLDER))) {
            return files.anyMatch(file -> file.toString().endsWith(".proto"));
        }
    }

    public boolean has(String path) {
        return Files.exists(root.resolve(path), NOFOLLOW_LINKS);
    }

    /** Does nothing where the file exists. */
    public void create(String path, String text) throws IOException {
        if (!has(path)) {
            Files.createDirectories(root.resolve(path).resolveSibling(""));
            Files.writeString(root.resolve(path), text, CREATE_NEW);
        }
    }
}
