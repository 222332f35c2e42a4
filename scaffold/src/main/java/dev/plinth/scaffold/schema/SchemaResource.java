package dev.plinth.scaffold.schema;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import dev.plinth.core.diagnostic.Code;
import dev.plinth.core.diagnostic.Diagnostics;
import dev.plinth.core.schema.Names;
import dev.plinth.core.source.Span;
import dev.plinth.core.syntax.Data;
import dev.plinth.generator.bindings.BindingNames;
import dev.plinth.generator.bindings.PulumiSchema;
import dev.plinth.generator.bindings.SchemaProperty;
import dev.plinth.scaffold.imports.Importable;
import dev.plinth.scaffold.imports.KindPlace;
import dev.plinth.scaffold.proto.ProtoFile;
import dev.plinth.scaffold.proto.ProtoMessage;
import dev.plinth.scaffold.proto.ProtoNames;
import dev.plinth.scaffold.proto.ProtoOption;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.jspecify.annotations.Nullable;

/** One resource of a provider's schema. */
record SchemaResource(SchemaProvider source, String id) implements Importable {
    private static final String RUNTIME = "dev.plinth.runtime";

    @Override
    public Span span() {
        return source.file().spanOf("resources", id);
    }

    @Override
    public String provider() {
        return source.file().provider();
    }

    @Override
    public String kindName() {
        return source.file().title() + shortName();
    }

    @Override
    public String stem() {
        return ProtoNames.snake(shortName());
    }

    /** With its module before it, unless that would only repeat the name. */
    private String shortName() {
        String name = ProtoNames.pascal(PulumiSchema.nameOf(id));
        String module =
                PulumiSchema.moduleOf(id).stream().map(ProtoNames::pascal).collect(joining());
        return module.equalsIgnoreCase(name) ? name : module + name;
    }

    @Override
    public String factsFile(KindPlace place) {
        return source.factsFolder() + place.folder().replaceFirst(".*/", "") + ".json";
    }

    @Override
    public Map<String, @Nullable Object> facts() {
        return SchemaFacts.ofResource(source.file().schema(), id);
    }

    @Override
    public Map<String, String> files(KindPlace place, Map<String, String> kinds, Diagnostics problems) {
        SchemaFile file = source.file();
        Object entry = Data.at(file.schema().data(), "resources", id);
        if (Stream.of("isComponent", "isOverlay").anyMatch(key -> Boolean.TRUE.equals(Data.at(entry, key)))) {
            problems.warning(
                    Code.NOT_IMPORTED,
                    span(),
                    "",
                    id + " is not imported: it is a component or a part of an SDK, and no resource of the plugin",
                    "Import the resources that it is made of.");
            return Map.of();
        }
        source.warnOfOtherVersion(id, problems);
        boolean deprecated = Data.at(entry, "deprecationMessage") != null;
        ProtoMessage spec = new ProtoMessage(
                place.name() + "Spec",
                Descriptions.of(entry, "description", "The resource `" + id + "`.")
                        + (deprecated
                                ? " Deprecated: " + Descriptions.of(entry, "deprecationMessage", "so its schema says.")
                                : ""));
        spec.options().add(place.kindOption());
        if (deprecated) {
            spec.options().add(0, new ProtoOption("deprecated", true));
        }
        InputMessages inputs = new InputMessages(file, id, spec, kinds, problems);
        if (!inputs.add(file.schema().inputs(id))) {
            return Map.of();
        }
        ResourceOutputs outputs = new ResourceOutputs(file, id, place.name(), problems);
        ProtoFile proto =
                new ProtoFile(place.protoPackage(), source.credit(id), List.of(), List.of(spec, outputs.message()));
        return Map.of(
                place.protoFile(),
                proto.text(),
                place.moduleSource("Resources"),
                module(place, inputs.numbersAsText(), outputs));
    }

    private String module(KindPlace place, List<String> numbersAsText, ResourceOutputs outputs) {
        ClassName resource = source.names().resource(id);
        ClassName locals = ClassName.get(place.javaPackage(), "Locals");
        ClassName result = ClassName.get(place.javaPackage(), "Outputs");
        List<SchemaProperty> all = source.file().schema().inputs(id);
        MethodSpec.Builder create = MethodSpec.methodBuilder("create")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(result)
                .addParameter(ClassName.get(RUNTIME, "ModuleContext"), "context")
                .addParameter(locals, "locals")
                .addComment("Each field of the spec is the input of its name. The builder has a setter for any other.")
                .addStatement(
                        "$T inputs = locals.inputsOf(locals.spec())",
                        ParameterizedTypeName.get(Map.class, String.class, Object.class));
        if (all.stream().anyMatch(input -> InputMessages.isOwnName(input, all))) {
            create.addStatement("inputs.putIfAbsent($S, locals.name())", "name");
        }
        numbersAsText.forEach(name ->
                create.addStatement("inputs.computeIfPresent($S, (name, text) -> $T.asNumber(text))", name, locals));
        create.addStatement(
                        "$T resource = new $T(\nlocals.resourceName($S),\n$T.builder(inputs).build(),\ncontext.options($T.provider(context, locals)).build())",
                        resource,
                        resource,
                        Names.kebab(ProtoNames.snake(PulumiSchema.nameOf(id))),
                        BindingNames.argsOf(resource),
                        source.setup())
                .addStatement("return $T.builder()$L", result, outputs.calls());
        TypeSpec type = TypeSpec.classBuilder("Resources")
                .addJavadoc("The resources that $L deploys.\n", place.name())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build())
                .addMethod(create.build())
                .build();
        return JavaFile.builder(place.javaPackage() + ".module", type)
                .indent("    ")
                .skipJavaLangImports(true)
                .build()
                .toString();
    }
}
