package dev.plinth.core.config;

import static java.util.Objects.requireNonNullElse;

import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.input.SourceFiles;
import dev.plinth.core.schema.FieldPath;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Documents;
import dev.plinth.core.syntax.Node;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A Pulumi stack's config as nodes, by full key, with the project's defaults beneath it. An encrypted value is
 * {@link Node.Style#SEALED}.
 *
 * @param folder that of the project, where version files and the lock are
 * @param start the position of a problem with the config as a whole
 */
public record StackFile(String stack, String project, Path folder, Span start, List<Node.Entry> entries) {
    private static final Pattern NAME = Pattern.compile("Pulumi\\.(.+)\\.(?:ya?ml|json)");
    private static final List<String> OWN_KEYS =
            List.of("config", "encryptionsalt", "secretsprovider", "encryptedkey", "environment", "imports");

    /** Whether a path is named as Pulumi names a stack's config. */
    public static boolean isNamedSo(String path) {
        return NAME.matcher(new File(path).getName()).matches();
    }

    public static StackFile read(Path file, Diagnostics problems) {
        return read(file, SourceFiles.DISK, problems);
    }

    public static StackFile read(Path file, SourceFiles files, Diagnostics problems) {
        Matcher name = NAME.matcher(String.valueOf(file.getFileName()));
        Path folder = requireNonNullElse(file.getParent(), Path.of(""));
        Node.Mapping document = parse(file, files, problems);
        for (Node.Entry entry : document.entries()) {
            if (!OWN_KEYS.contains(entry.name())) {
                entry.value().hide();
                problems.warning(
                        Code.MISPLACED_FIELD,
                        entry.key().span(),
                        entry.name(),
                        "Pulumi does not read " + Excerpt.quote(entry.name()) + " here",
                        "Settings belong under config.");
            } else if (entry.name().equals("environment")) {
                problems.warning(
                        Code.NO_EFFECT,
                        entry.key().span(),
                        entry.name(),
                        "only Pulumi can read an ESC environment, so its values are not checked here",
                        "`pulumi preview` checks them.");
            }
        }
        Optional<PulumiProject> owner = PulumiProject.around(folder).filter(found -> found.keepsStacksIn(folder));
        Node.Mapping project = owner.map(found -> parse(found.file(), files, problems))
                .orElseGet(() -> new Node.Mapping(document.span(), List.of()));
        String projectName = project.find("name")
                .map(entry -> Data.textAt(Data.of(entry.value())))
                .orElse("platform");
        List<Node.Entry> entries = new ArrayList<>(configOf(document, projectName, problems));
        Set<String> given = entries.stream().map(Node.Entry::name).collect(Collectors.toSet());
        configOf(project, projectName, problems).stream()
                .filter(entry -> !given.contains(entry.name()))
                .flatMap(entry -> projectValue(entry.value()).map(entry::with).stream())
                .forEach(entries::add);
        return new StackFile(
                name.matches() ? name.group(1) : "",
                projectName,
                owner.map(PulumiProject::folder).orElse(folder),
                FieldPath.parse("config").locate(document).key(),
                entries);
    }

    private static Node.Mapping parse(Path file, SourceFiles files, Diagnostics problems) {
        Node document = files.read(file, problems)
                .map(source ->
                        Documents.parseOne(source, problems).orElseGet(() -> new Node.Mapping(source.at(0), List.of())))
                .orElseGet(() -> new Node.Mapping(Span.ofFile(file.toString()), List.of()));
        return object(document, "", problems);
    }

    private static Node.Mapping object(Node node, String path, Diagnostics problems) {
        if (node instanceof Node.Mapping object) {
            return object;
        }
        if (!node.isNull()) {
            node.hide();
            problems.error(
                    Code.WRONG_TYPE,
                    node.span(),
                    path,
                    "this must be an object, but it is " + node.describe(),
                    "Write each entry as 'key: value'.");
        }
        return new Node.Mapping(node.span(), List.of());
    }

    private static List<Node.Entry> configOf(Node.Mapping document, String project, Diagnostics problems) {
        return document.entries().stream()
                .filter(entry -> entry.name().equals("config"))
                .flatMap(config -> object(config.value(), "config", problems).entries().stream())
                .map(entry -> (entry.name().contains(":") ? entry : entry.named(project + ":" + entry.name()))
                        .with(seal(entry.value())))
                .toList();
    }

    /** In a project's file an object declares a key, and its value is inside. */
    private static Optional<Node> projectValue(Node declared) {
        return declared instanceof Node.Mapping object
                ? object.find("value").or(() -> object.find("default")).map(Node.Entry::value)
                : Optional.of(declared);
    }

    private static Node seal(Node node) {
        if (node instanceof Node.Mapping object
                && object.entries().size() == 1
                && object.find("secure").map(Node.Entry::value).orElse(null) instanceof Node.Scalar cipher) {
            cipher.hide();
            return new Node.Scalar(cipher.span(), Excerpt.MASK, Node.Style.SEALED);
        }
        return FieldPath.ROOT.mapInside(node, (inner, any) -> seal(inner));
    }
}
