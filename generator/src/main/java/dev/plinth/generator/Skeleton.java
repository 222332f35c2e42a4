package dev.plinth.generator;

import static java.util.Objects.requireNonNull;

import dev.plinth.core.schema.Names;
import dev.plinth.generator.model.KindModel;
import dev.plinth.generator.model.Settings;
import dev.plinth.generator.model.Templates;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The files that are written once and then belong to the kind's author. */
final class Skeleton {
    private final Workspace workspace;
    private final Build build;

    Skeleton(Workspace workspace, Build build) {
        this.workspace = workspace;
        this.build = build;
    }

    void writeKind(KindModel kind, String example) {
        String folder = kind.folder();
        String packagePath = kind.javaPackage().replace('.', '/');
        Map<String, String> values = new HashMap<>();
        values.put("KIND", kind.name());
        values.put("PACKAGE", kind.javaPackage());
        values.put("PROTO", Settings.PROTO_FOLDER + "/" + kind.file().getName());
        values.put("PROJECT", Names.kebab(kind.name()));
        values.put("RESOURCES", folder + "/src/main/java/" + packagePath + "/module/Resources.java");
        values.put("IN_FOLDER", build.testsInEachFolder() ? "" : ".in(\"" + folder + "\")");
        if (!workspace.exists(folder + "/Pulumi.yaml")) {
            // Only with a new module: its author may well rename or delete these two.
            workspace.once(folder + "/examples/minimal.yaml", example);
            workspace.once(
                    folder + "/src/test/java/" + packagePath + "/" + kind.name() + "Test.java",
                    Templates.fill("Test.java", values));
        }
        for (String file : List.of("Pulumi.yaml", "README.md")) {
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
}
