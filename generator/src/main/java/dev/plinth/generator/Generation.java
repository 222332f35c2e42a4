package dev.plinth.generator;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Descriptors.FileDescriptor;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.kind.Kind;
import dev.plinth.core.reference.KindFile;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.syntax.Data;
import dev.plinth.core.syntax.Json;
import dev.plinth.generator.bindings.Bindings;
import dev.plinth.generator.bindings.PulumiSchema;
import dev.plinth.generator.code.CallWriter;
import dev.plinth.generator.code.EntryWriter;
import dev.plinth.generator.code.LocalsWriter;
import dev.plinth.generator.code.OutputsWriter;
import dev.plinth.generator.docs.CataloguePage;
import dev.plinth.generator.docs.ExampleWriter;
import dev.plinth.generator.docs.ReadmeTables;
import dev.plinth.generator.docs.SchemaWriter;
import dev.plinth.generator.model.Catalog;
import dev.plinth.generator.model.JavaText;
import dev.plinth.generator.model.KindModel;
import dev.plinth.generator.model.Layout;
import dev.plinth.generator.model.Protos;
import dev.plinth.generator.model.Settings;
import dev.plinth.generator.model.SpecChecks;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/** One run: it checks every spec, then says what each module's folder must hold. */
final class Generation {
    private static final String JAVA = "/" + Workspace.GENERATED + "/java/";
    private static final String FIELDS_PAGE = "docs/reference/fields.md";
    private static final String RESOURCES = "/" + Workspace.GENERATED + "/resources/";
    /** Where the sandbox looks for the facts of providers. */
    private static final String SCHEMA_LIST = "META-INF/plinth/schemas.txt";

    private final Protos protos;
    private final Settings settings;
    private final Workspace workspace;
    private final Diagnostics problems;
    private final Catalog catalog;
    private final Build build;

    Generation(Protos protos, Settings settings, Workspace workspace, Build build, Diagnostics problems) {
        this.build = build;
        this.protos = protos;
        this.settings = settings;
        this.workspace = workspace;
        this.problems = problems;
        this.catalog = new Catalog(protos, settings, problems);
    }

    void run() throws IOException {
        new SpecChecks(protos, catalog, problems).run();
        if (problems.hasErrors()) {
            return;
        }
        try (ProtocJava protoc = new ProtocJava(protos, catalog.ownFiles(), settings.protoc())) {
            writeKinds();
            protoc.sources()
                    .forEach((file, sources) -> sources.forEach(
                            (path, source) -> workspace.always(Layout.folder(file) + JAVA + path, source)));
        }
        describeBuild();
    }

    private void writeKinds() {
        Skeleton skeleton = new Skeleton(workspace, build);
        for (KindModel kind : catalog.ownKinds()) {
            String example = ExampleWriter.of(kind, protos, problems);
            writeKind(kind, example);
            skeleton.writeKind(kind, example);
            LaterVersionFiles versions = new LaterVersionFiles(kind, protos, workspace);
            versions.write(kind.folder() + RESOURCES, this::comments, problems);
            workspace.fill(
                    kind.folder() + "/README.md",
                    "reference",
                    new ReadmeTables(protos).write(kind) + versions.tables());
        }
        if (workspace.exists(CataloguePage.PATH) && workspace.hasSection(CataloguePage.PATH, CataloguePage.SECTION)) {
            workspace.fill(CataloguePage.PATH, CataloguePage.SECTION, CataloguePage.table(catalog.ownKinds(), protos));
        }
        if (workspace.exists(FIELDS_PAGE)) {
            fillFieldsPage();
        }
    }

    /** A section that is named after a message gets its fields. */
    private void fillFieldsPage() {
        for (FileDescriptor file : protos.files()) {
            for (Descriptor type : file.getMessageTypes()) {
                if (workspace.hasSection(FIELDS_PAGE, type.getFullName())) {
                    workspace.fill(FIELDS_PAGE, type.getFullName(), new ReadmeTables(protos).write(type));
                }
            }
        }
    }

    private void describeBuild() throws IOException {
        Set<String> folders = new TreeSet<>();
        catalog.ownFiles().forEach(file -> folders.add(Layout.folder(file)));
        // A provider's shared module joins even if it has no proto.
        for (String provider : workspace.namesIn("modules")) {
            if (workspace.exists(Layout.commonFolder(provider))) {
                folders.add(Layout.commonFolder(provider));
                writeBindings(provider);
            }
        }
        build.describe(catalog, folders, workspace);
    }

    private void writeKind(KindModel kind, String example) {
        for (TypeSpec type : List.of(
                EntryWriter.main(kind),
                EntryWriter.registration(kind),
                CallWriter.write(kind, protos),
                LocalsWriter.write(kind, protos),
                OutputsWriter.write(kind, protos))) {
            JavaFile file = JavaFile.builder(kind.javaPackage(), type)
                    .addFileComment(
                            "Generated from $L. Edits here are lost.",
                            JavaText.comment(kind.file().getName()))
                    .indent("    ")
                    .skipJavaLangImports(true)
                    .build();
            workspace.always(
                    kind.folder() + JAVA + kind.javaPackage().replace('.', '/') + "/" + type.name() + ".java",
                    file.toString());
        }
        String resources = kind.folder() + RESOURCES;
        workspace.always(
                resources + "META-INF/services/" + Kind.class.getName(), kind.javaPackage() + ".Registration\n");
        workspace.always(
                resources + KindFile.SCHEMA.path(kind.name()),
                Json.pretty(new SchemaWriter(protos::comment).write(kind)));
        workspace.always(resources + KindFile.EXAMPLE.path(kind.name()), example);
        workspace.always(resources + KindFile.COMMENTS.path(kind.name()), Json.pretty(comments(kind)));
    }

    private Map<String, String> comments(KindModel kind) {
        Map<String, String> comments = new TreeMap<>();
        for (Descriptor type : Stream.concat(kind.sections().values().stream(), Stream.of(kind.outputs()))
                .toList()) {
            comments.put(type.getFullName(), protos.comment(type));
            Shape.of(type)
                    .allProperties()
                    .forEach(
                            property -> comments.put(property.field().getFullName(), protos.comment(property.field())));
        }
        return comments;
    }

    private void writeBindings(String provider) {
        String folder = Layout.commonFolder(provider);
        String facts = folder + "/" + Bindings.FOLDER;
        List<PulumiSchema> files = workspace.namesIn(facts).stream()
                .filter(name -> name.endsWith(".json"))
                .map(name -> new PulumiSchema(Data.parse(facts + "/" + name, workspace.read(facts + "/" + name))))
                .toList();
        if (files.isEmpty()) {
            return;
        }
        PulumiSchema schema = Bindings.merge(files);
        if (schema.name().isEmpty()) {
            throw new IllegalArgumentException(
                    facts + "/provider.json:1: the provider's own facts are missing; import its schema again");
        }
        String commonPackage = Layout.javaPackage(Layout.fileOf(settings.ownPackage(), provider, "provider", false));
        Bindings.write(commonPackage, schema).forEach((path, source) -> workspace.always(folder + JAVA + path, source));
        String resource = "META-INF/plinth/schemas/" + commonPackage + ".json";
        workspace.always(folder + RESOURCES + resource, Json.compact(schema.data()));
        workspace.always(folder + RESOURCES + SCHEMA_LIST, resource + "\n");
    }
}
