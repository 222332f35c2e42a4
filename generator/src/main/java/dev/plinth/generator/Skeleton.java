package dev.plinth.generator;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.protobuf.Descriptors.FileDescriptor;
import dev.plinth.core.schema.Names;
import dev.plinth.generator.model.Catalog;
import dev.plinth.generator.model.KindModel;
import dev.plinth.generator.model.Layout;
import dev.plinth.generator.model.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files that are written once and then belong to the kind's author. */
final class Skeleton {
    static final String PARENT_POM = "modules/pom.xml";

    private final Workspace workspace;
    private final Catalog catalog;
    private final Map<String, String> parent = new HashMap<>();

    Skeleton(Workspace workspace, Catalog catalog) {
        this.workspace = workspace;
        this.catalog = catalog;
        String pom = workspace.read(PARENT_POM).replaceAll("(?s)<!--.*?-->", "");
        String own =
                pom.replaceFirst("(?s)<parent>.*?</parent>", "").replaceFirst("(?s)<(dependenc|build|profiles).*", "");
        for (String element : List.of("groupId", "artifactId", "version")) {
            // What the pom does not say itself, it inherits.
            Matcher found = Pattern.compile("<" + element + ">\\s*([^<\\s]+)").matcher(own + pom);
            if (!found.find()) {
                throw new IllegalArgumentException(PARENT_POM + ":1: there is no " + element);
            }
            parent.put("PARENT_" + Names.kebab(element).replace('-', '_').toUpperCase(Locale.ROOT), found.group(1));
        }
    }

    void writeKind(KindModel kind, String example) {
        String folder = kind.folder();
        String packagePath = kind.javaPackage().replace('.', '/');
        Map<String, String> values = values(kind.file());
        values.put("KIND", kind.name());
        values.put("PACKAGE", kind.javaPackage());
        values.put("PROTO", Settings.PROTO_FOLDER + "/" + kind.file().getName());
        values.put("PROJECT", Names.kebab(kind.name()));
        values.put("RESOURCES", folder + "/src/main/java/" + packagePath + "/module/Resources.java");
        values.put("DEPENDENCIES", dependencies(kind));
        if (!workspace.exists(folder + "/pom.xml")) {
            // Only with a new module: its author may well rename or delete these two.
            workspace.once(folder + "/examples/minimal.yaml", example);
            workspace.once(
                    folder + "/src/test/java/" + packagePath + "/" + kind.name() + "Test.java",
                    Templates.fill("Test.java", values));
        }
        for (String file : List.of("pom.xml", "Pulumi.yaml", "Makefile", "README.md")) {
            workspace.once(folder + "/" + file, Templates.fill(file, values));
        }
        workspace.once(requireNonNull(values.get("RESOURCES")), Templates.fill("Resources.java", values));
        if (kind.options().getChecks()) {
            workspace.once(
                    folder + "/src/main/java/" + packagePath + "/module/Checks.java",
                    Templates.fill("Checks.java", values));
        }
        if (kind.options().getChangeChecks()) {
            workspace.once(
                    folder + "/src/main/java/" + packagePath + "/module/ChangeChecks.java",
                    Templates.fill("ChangeChecks.java", values));
        }
        if (kind.options().getImporter()) {
            workspace.once(
                    folder + "/src/main/java/" + packagePath + "/module/Importer.java",
                    Templates.fill("Importer.java", values));
        }
    }

    void writeCommon(FileDescriptor file) {
        workspace.once(Layout.folder(file) + "/pom.xml", Templates.fill("common-pom.xml", values(file)));
    }

    private Map<String, String> values(FileDescriptor file) {
        Map<String, String> values = new HashMap<>(parent);
        values.put("ARTIFACT", Layout.artifact(file));
        values.put("PROVIDER", Layout.provider(file));
        return values;
    }

    /** The shared modules of the kind's provider, and of any other whose protos it imports. */
    private String dependencies(KindModel kind) {
        String dependencies = catalog.sharedFiles().stream()
                .filter(file -> Layout.provider(file).equals(kind.provider())
                        || kind.file().getDependencies().contains(file))
                .map(file -> Templates.fill(
                        "dependency.xml",
                        catalog.ownFiles().contains(file)
                                ? Map.of(
                                        "GROUP",
                                        "${project.groupId}",
                                        "ARTIFACT",
                                        Layout.artifact(file),
                                        "VERSION",
                                        "${project.version}")
                                : Map.of(
                                        "GROUP",
                                        "dev.plinth",
                                        "ARTIFACT",
                                        Layout.artifact(file),
                                        "VERSION",
                                        "${plinth.version}")))
                .distinct()
                .collect(joining());
        return dependencies.isEmpty() ? "" : "\n  <dependencies>\n" + dependencies + "  </dependencies>\n";
    }
}
