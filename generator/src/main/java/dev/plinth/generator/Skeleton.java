package dev.plinth.generator;

import dev.plinth.core.schema.Names;
import dev.plinth.generator.model.KindModel;
import dev.plinth.generator.model.Settings;
import dev.plinth.generator.model.Templates;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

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
        values.put("RESOURCES", kind.moduleSource("Resources"));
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
        Consumer<String> write =
                name -> workspace.once(kind.moduleSource(name), Templates.fill(name + ".java", values));
        write.accept("Resources");
        if (kind.options().getChecks()) {
            write.accept("Checks");
        }
        if (kind.options().getChangeChecks()) {
            write.accept("ChangeChecks");
        }
        if (kind.options().getImporter()) {
            write.accept("Importer");
        }
    }
}
