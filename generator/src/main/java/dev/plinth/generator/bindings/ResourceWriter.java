package dev.plinth.generator.bindings;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.plinth.core.syntax.Data;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/**
 * Writes the classes of resources, of their provider, and of the objects in their outputs. An output is taken from the
 * SDK as plain data and typed when it is read, so a reply that departs from the schema fails only whoever reads that part.
 */
record ResourceWriter(PulumiSchema schema, BindingNames names) {
    private static final ClassName OPTIONS = ClassName.get("com.pulumi.resources", "CustomResourceOptions");
    private static final ClassName INPUTS = ClassName.get("dev.plinth.runtime", "Inputs");
    private static final ClassName REPLY = ClassName.get("dev.plinth.runtime", "Reply");

    TypeSpec provider() {
        return TypeSpec.classBuilder(names.provider())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(ClassName.get("dev.plinth.runtime", "PinnedProvider"))
                .addField(constant("PLUGIN_VERSION", schema.version()))
                .addMethod(constructor(names.provider())
                        .addStatement(
                                "super($S, PLUGIN_VERSION, $S, name, $T.of(args.inputs()))",
                                schema.name(),
                                Data.textAt(schema.data(), "pluginDownloadURL"),
                                INPUTS)
                        .build())
                .build();
    }

    TypeSpec resource(String token) {
        List<SchemaProperty> outputs = schema.outputs(token);
        CodeBlock secrets = outputs.stream()
                .filter(SchemaProperty::isSecret)
                .map(output -> CodeBlock.of("$S", output.name()))
                .collect(CodeBlock.joining(",$W"));
        CodeBlock options = secrets.isEmpty()
                ? CodeBlock.of("options")
                : CodeBlock.of(
                        "$T.merge(options,$W$T.builder().additionalSecretOutputs($L).build())",
                        OPTIONS,
                        OPTIONS,
                        secrets);
        CodeBlock inputs = CodeBlock.of(
                "$T.withSecrets($L)",
                INPUTS,
                Stream.concat(
                                Stream.of(CodeBlock.of("args.inputs()")),
                                schema.secretInputs(token).stream().map(name -> CodeBlock.of("$S", name)))
                        .collect(CodeBlock.joining(",$W")));
        TypeSpec.Builder type = TypeSpec.classBuilder(names.resource(token))
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(ClassName.get("com.pulumi.resources", "CustomResource"))
                .addField(constant("TYPE", token))
                .addMethod(constructor(names.resource(token))
                        .addParameter(OPTIONS, "options")
                        .addStatement("super(TYPE, name, $L,$W$L)", inputs, options)
                        .build());
        Map<String, String> methods = BindingNames.methods(outputs);
        for (SchemaProperty output : outputs) {
            String name = requireNonNull(methods.get(output.name()));
            // A field must not hide a package whose class is named in full.
            String field = name + "$";
            type.addField(FieldSpec.builder(JavaTypes.output(ClassName.OBJECT), field, Modifier.PRIVATE)
                    .addAnnotation(AnnotationSpec.builder(ClassName.get("com.pulumi.core.annotations", "Export"))
                            .addMember("name", "$S", output.name())
                            .addMember("refs", "$T.class", Object.class)
                            .addMember("tree", "$S", "[0]")
                            .build())
                    .build());
            type.addMethod(outputGetter(name, field, JavaTypes.of(output.type(), names::type), reader(output.type())));
            if (output.type().sort() == SchemaType.Sort.WHOLE) {
                type.addMethod(outputGetter(
                        name + BindingNames.AS_LONG, field, ClassName.get(Long.class), CodeBlock.of("$T.LONG", REPLY)));
            }
        }
        return type.build();
    }

    private static MethodSpec outputGetter(String name, String field, TypeName value, CodeBlock reader) {
        return MethodSpec.methodBuilder(name)
                .addModifiers(Modifier.PUBLIC)
                .returns(JavaTypes.output(value))
                .addStatement("return $T.read($L, $L)", REPLY, field, reader)
                .build();
    }

    /** With {@code buildable}, a program can make one too. */
    TypeSpec reply(String token, boolean buildable) {
        ClassName self = names.type(token);
        TypeSpec.Builder type = TypeSpec.classBuilder(self)
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(REPLY)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PUBLIC)
                        .addParameter(Object.class, "data")
                        .addStatement("super(data)")
                        .build());
        ClassName builderName = self.nestedClass("Builder");
        TypeSpec.Builder builder = TypeSpec.classBuilder(builderName)
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .addField(FieldSpec.builder(
                                ParameterizedTypeName.get(Map.class, String.class, Object.class),
                                "data",
                                Modifier.PRIVATE,
                                Modifier.FINAL)
                        .initializer("new $T<>()", HashMap.class)
                        .build())
                .addMethod(MethodSpec.methodBuilder("build")
                        .addModifiers(Modifier.PUBLIC)
                        .returns(self)
                        .addStatement("return new $T(data)", self)
                        .build());
        List<SchemaProperty> members = schema.members(token);
        Map<String, String> methods = BindingNames.methods(members);
        for (SchemaProperty member : members) {
            String name = requireNonNull(methods.get(member.name()));
            TypeName value = JavaTypes.of(member.type(), names::type);
            type.addMethod(MethodSpec.methodBuilder(name)
                    .addModifiers(Modifier.PUBLIC)
                    .returns(ParameterizedTypeName.get(ClassName.get(Optional.class), value))
                    .addStatement("return member($S, $L)", member.name(), reader(member.type()))
                    .build());
            builder.addMethod(MethodSpec.methodBuilder(name)
                    .addModifiers(Modifier.PUBLIC)
                    .addParameter(value, "value")
                    .returns(builderName)
                    .addStatement("data.put($S, value)", member.name())
                    .addStatement("return this")
                    .build());
        }
        return buildable ? type.addType(builder.build()).build() : type.build();
    }

    /** The function that types plain data. */
    private CodeBlock reader(SchemaType type) {
        return switch (type.sort()) {
            case LIST ->
                CodeBlock.of("$T.listOf($L)", REPLY, reader(type.element().orElseThrow()));
            case MAP ->
                CodeBlock.of("$T.mapOf($L)", REPLY, reader(type.element().orElseThrow()));
            case OBJECT -> CodeBlock.of("$T::new", names.type(type.token()));
            case OTHER -> CodeBlock.of("$T.ANY", REPLY);
            default -> CodeBlock.of("$T.$L", REPLY, type.sort());
        };
    }

    private static FieldSpec constant(String name, String value) {
        return FieldSpec.builder(String.class, name, Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                .initializer("$S", value)
                .build();
    }

    private static MethodSpec.Builder constructor(ClassName self) {
        return MethodSpec.constructorBuilder()
                .addModifiers(Modifier.PUBLIC)
                .addParameter(String.class, "name")
                .addParameter(BindingNames.argsOf(self), "args");
    }
}
