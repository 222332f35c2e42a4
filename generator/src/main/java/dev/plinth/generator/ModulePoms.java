package dev.plinth.generator;

import static java.util.stream.Collectors.joining;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import dev.plinth.core.schema.Names;
import dev.plinth.generator.model.Catalog;
import dev.plinth.generator.model.Layout;
import dev.plinth.generator.model.Templates;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Maven module for each kind and for each provider's shared code, under {@code modules/pom.xml}. */
final class ModulePoms implements Build {
    private static final String PARENT_POM = "modules/pom.xml";
    private static final String DEPENDENCIES = "dependencies";

    @Override
    public boolean testsInEachFolder() {
        return true;
    }

    @Override
    public void describe(Catalog catalog, Set<String> folders, Workspace workspace) {
        Map<String, String> parent = parent(workspace.read(PARENT_POM));
        Map<String, List<FileDescriptor>> modules =
                catalog.ownFiles().stream().collect(Collectors.groupingBy(Layout::folder));
        modules.forEach((folder, files) -> {
            FileDescriptor file = files.get(0);
            Map<String, String> values = new HashMap<>(parent);
            values.putAll(Map.of(
                    "ARTIFACT",
                    Layout.artifact(file),
                    "PROVIDER",
                    Layout.provider(file),
                    "PACKAGE",
                    Layout.javaPackage(file)));
            workspace.once(
                    folder + "/pom.xml", Templates.fill(Layout.holdsKind(file) ? "pom.xml" : "common-pom.xml", values));
            if (Layout.holdsKind(file)) {
                workspace.once(folder + "/Makefile", Templates.fill("Makefile", values));
            }
            writeDependencies(folder + "/pom.xml", files, catalog, workspace);
        });
        workspace.fill(
                PARENT_POM,
                "modules",
                folders.stream()
                        .filter(folder -> workspace.exists(folder + "/pom.xml"))
                        .map(folder -> "    <module>" + folder.substring("modules/".length()) + "</module>\n")
                        .collect(joining()));
    }

    private static Map<String, String> parent(String text) {
        String pom = text.replaceAll("(?s)<!--.*?-->", "");
        String own =
                pom.replaceFirst("(?s)<parent>.*?</parent>", "").replaceFirst("(?s)<(dependenc|build|profiles).*", "");
        Map<String, String> parent = new HashMap<>();
        for (String element : List.of("groupId", "artifactId", "version")) {
            // What the pom does not say itself, it inherits.
            Matcher found = Pattern.compile("<" + element + ">\\s*([^<\\s]+)").matcher(own + pom);
            if (!found.find()) {
                throw new IllegalArgumentException(PARENT_POM + ":1: there is no " + element);
            }
            parent.put("PARENT_" + Names.kebab(element).replace('-', '_').toUpperCase(Locale.ROOT), found.group(1));
        }
        return parent;
    }

    /** A pom from before the markers is left as it is, unless it could not compile. */
    private static void writeDependencies(
            String pom, List<FileDescriptor> files, Catalog catalog, Workspace workspace) {
        FileDescriptor own = files.get(0);
        List<FileDescriptor> needed = Stream.concat(
                        files.stream()
                                .flatMap(file -> file.getDependencies().stream())
                                .filter(Layout::isUnderProvider),
                        catalog.ownKinds().stream()
                                .filter(kind -> files.contains(kind.file()))
                                .flatMap(kind -> kind.configType().stream())
                                .map(Descriptor::getFile))
                .toList();
        Stream<FileDescriptor> offered = catalog.sharedFiles().stream()
                .filter(file -> Layout.holdsKind(own) && Layout.provider(file).equals(Layout.provider(own)));
        boolean marked = workspace.hasSection(pom, DEPENDENCIES);
        if (marked) {
            workspace.fill(pom, DEPENDENCIES, "");
        }
        String written = workspace.read(pom);
        String missing = (marked ? Stream.concat(offered, needed.stream()) : needed.stream())
                .filter(file -> !written.contains(">" + Layout.artifact(file) + "<"))
                .map(file -> dependency(file, catalog.ownFiles().contains(file)))
                .distinct()
                .collect(joining());
        if (marked) {
            workspace.fill(pom, DEPENDENCIES, missing);
        } else if (!missing.isEmpty()) {
            throw new IllegalArgumentException(pom
                    + ":1: the module's protos need a dependency that is not here. Add to <dependencies>:\n" + missing);
        }
    }

    private static String dependency(FileDescriptor file, boolean own) {
        return Templates.fill(
                "dependency.xml",
                Map.of(
                        "GROUP", own ? "${project.groupId}" : "dev.plinth",
                        "ARTIFACT", Layout.artifact(file),
                        "VERSION", own ? "${project.version}" : "${plinth.version}"));
    }
}
