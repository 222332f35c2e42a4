package dev.plinth.scaffold.schema;

import static java.util.Objects.requireNonNull;

import com.google.protobuf.Descriptors.FileDescriptor;
import com.palantir.javapoet.ClassName;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.diagnostic.Excerpt;
import dev.plinth.core.diagnostic.Refusal;
import dev.plinth.core.kind.ProviderInput;
import dev.plinth.core.syntax.Data;
import dev.plinth.generator.bindings.BindingNames;
import dev.plinth.generator.bindings.Bindings;
import dev.plinth.generator.bindings.PulumiSchema;
import dev.plinth.generator.bindings.SchemaProperty;
import dev.plinth.generator.model.Layout;
import dev.plinth.generator.model.Settings;
import dev.plinth.generator.model.Templates;
import dev.plinth.scaffold.folder.KindFolder;
import dev.plinth.scaffold.imports.Differences;
import dev.plinth.scaffold.imports.FactsFiles;
import dev.plinth.scaffold.imports.Importable;
import dev.plinth.scaffold.proto.ProtoFile;
import dev.plinth.scaffold.proto.ProtoMessage;
import dev.plinth.scaffold.proto.ProtoOption;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The provider of a schema: its resources, and the shared module that sets it up for them. */
public final class SchemaProvider {
    private static final String FACTS = "provider.json";

    /** An environment's own top-level keys. */
    private static final Set<String> NO_BLOCK = Set.of("modules", "vars", "extends", "abstract", "name", "context");

    private final SchemaFile file;
    private final KindFolder folder;
    private final FileDescriptor proto;
    private final BindingNames names;

    /** The plugin's version that the folder deploys with. */
    private String pinned;

    public SchemaProvider(SchemaFile file, KindFolder folder) {
        this.file = file;
        this.folder = folder;
        this.pinned = file.schema().version();
        this.proto = Layout.fileOf(folder.owner(), file.provider(), "provider", false);
        this.names = new BindingNames(Layout.javaPackage(proto), file.schema());
    }

    public List<Importable> resources() {
        return file.schema().resources().stream()
                .<Importable>map(token -> new SchemaResource(this, token))
                .toList();
    }

    /** Writes the provider's facts, or says how the schema differs from them, and which of the folder's resources it lacks. */
    public List<String> keepFacts(FactsFiles facts, boolean replace, Diagnostics problems) throws IOException {
        PulumiSchema schema = file.schema();
        String path = factsFolder() + FACTS;
        if (!folder.has(path)) {
            warnOfPlugin(problems);
            facts.create(path, SchemaFacts.ofProvider(schema), "");
            return List.of();
        }
        PulumiSchema stored = new PulumiSchema(facts.read(path));
        if (!stored.name().equals(schema.name())) {
            throw new Refusal(folder.root().resolve(path) + " is of the package " + stored.name()
                    + ", whose folder this one would share");
        }
        pinned = replace ? schema.version() : stored.version();
        List<String> differences = new ArrayList<>(
                Differences.between(Map.of("version", stored.version()), Map.of("version", schema.version())));
        differences.addAll(facts.compare(path, SchemaFacts.ofProvider(schema), replace));
        for (String name : Stream.of(requireNonNull(
                        folder.root().resolve(factsFolder()).toFile().list()))
                .sorted()
                .toList()) {
            if (name.endsWith(".json")) {
                new PulumiSchema(facts.read(factsFolder() + name))
                        .resources().stream()
                                .filter(token -> Data.at(schema.data(), "resources", token) == null)
                                .forEach(token -> differences.add("has no resource " + token));
            }
        }
        return differences;
    }

    private void warnOfPlugin(Diagnostics problems) {
        if (file.schema().version().isEmpty()) {
            problems.warning(
                    Code.NOT_IMPORTED,
                    file.spanOf("name"),
                    "",
                    "the schema states no version, so Pulumi will use whichever plugin is newest",
                    "Import again with --plugin-version and --update-facts.");
        }
        if (Data.at(file.schema().data(), "parameterization") != null) {
            problems.warning(
                    Code.NOT_IMPORTED,
                    file.spanOf("parameterization"),
                    "",
                    "the package is a parameter of another plugin, which Plinth does not pass on",
                    "Its kinds validate, plan and run in the sandbox, but a real deployment needs a plugin of the package's own name.");
        }
    }

    /**
     * Writes what the shared module lacks.
     *
     * @param takenProviders those of Plinth's own kinds, which would ignore a new block in an environment
     */
    public void writeCommon(Set<String> takenProviders, Diagnostics problems) throws IOException {
        String protoFile = Settings.PROTO_FOLDER + "/" + proto.getName();
        String sources =
                Layout.folder(proto) + "/src/main/java/" + setup().packageName().replace('.', '/') + "/";
        if (folder.has(protoFile)) {
            if (!folder.has(sources + setup().simpleName() + ".java")) {
                throw new Refusal(folder.root().resolve(protoFile)
                        + " sets up this provider already, and imported kinds would call " + setup().simpleName()
                        + ".provider(context, locals), which " + sources
                        + " lacks. Write that, or use --bindings-only.");
            }
            return;
        }
        List<SchemaProperty> settings = file.schema().settings();
        ProtoMessage config = new ProtoMessage(
                "ProviderConfig", "How to reach " + file.title() + ". The provider decides about what is left out.");
        config.options().add(new ProtoOption("(plinth.v1.provider_config)", true));
        new InputMessages(file, "", config, Map.of(), problems).add(settings);
        List<ProtoMessage> messages = new ArrayList<>(List.of(config));
        Map<String, String> values =
                Map.of("PACKAGE", setup().packageName(), "CLASS", setup().simpleName(), "PROVIDER", file.provider());
        folder.create(sources + setup().simpleName() + ".java", Templates.fill("provider/Setup.java", values));
        if (!takenProviders.contains(file.provider()) && !NO_BLOCK.contains(file.provider())) {
            ProtoMessage block = new ProtoMessage(
                    "EnvironmentBlock",
                    "The block `" + file.provider() + "` of an environment: the settings that are no secrets.");
            config.fields().stream()
                    .filter(field -> field.type().matches("(optional|repeated) [a-z0-9]+|map<string, [a-z0-9]+>"))
                    .forEach(block.fields()::add);
            messages.add(block);
            folder.create(sources + "EnvironmentInput.java", Templates.fill("provider/EnvironmentInput.java", values));
            folder.create(
                    Layout.folder(proto) + "/src/main/resources/META-INF/services/" + ProviderInput.class.getName(),
                    setup().packageName() + ".EnvironmentInput\n");
        }
        folder.create(
                protoFile,
                new ProtoFile(proto.getPackage(), credit("the provider's settings"), List.of(), messages).text());
    }

    void warnOfOtherVersion(String token, Diagnostics problems) {
        if (!pinned.equals(file.schema().version())) {
            problems.warning(
                    Code.NOT_IMPORTED,
                    file.spanOf("resources", token),
                    "",
                    token + " is taken from this schema, but the folder deploys with the plugin's version "
                            + Excerpt.quote(pinned) + ", which may not have it so",
                    "Import again with --update-facts.");
        }
    }

    SchemaFile file() {
        return file;
    }

    BindingNames names() {
        return names;
    }

    /** The class that makes the provider. */
    ClassName setup() {
        return ClassName.get(Layout.javaPackage(proto), file.title() + "Setup");
    }

    String factsFolder() {
        return Layout.folder(proto) + "/" + Bindings.FOLDER + "/";
    }

    String credit(String part) {
        PulumiSchema schema = file.schema();
        return "Started from " + part + " in the Pulumi package " + (schema.name() + " " + schema.version()).strip()
                + ", whose descriptions these are. It is yours to edit: no import overwrites it.";
    }
}
