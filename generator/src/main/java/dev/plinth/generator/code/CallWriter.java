package dev.plinth.generator.code;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.google.protobuf.Descriptors.GenericDescriptor;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.WildcardTypeName;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.generator.model.JavaText;
import dev.plinth.generator.model.KindModel;
import dev.plinth.generator.model.Protos;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the class by which another program calls a kind's module, such as {@code QueueCall}. */
public final class CallWriter {
    private static final TypeName TEXT_OUTPUT = Known.output(Known.STRING);

    private final KindModel kind;
    private final Protos protos;
    private final ClassName self;
    private final ClassName outputs;
    private final NameAllocator names = new NameAllocator();

    private CallWriter(KindModel kind, Protos protos) {
        this.kind = kind;
        this.protos = protos;
        this.self = ClassName.get(kind.javaPackage(), className(kind, protos));
        this.outputs = ClassName.get(kind.javaPackage(), "Outputs");
    }

    public static TypeSpec write(KindModel kind, Protos protos) {
        return new CallWriter(kind, protos).write();
    }

    /** The messages and enums of the kind's Java package. */
    private static List<String> typesBeside(KindModel kind, Protos protos) {
        return protos.filesOf(kind.javaPackage()).stream()
                .<GenericDescriptor>flatMap(
                        file -> Stream.concat(file.getMessageTypes().stream(), file.getEnumTypes().stream()))
                .map(GenericDescriptor::getName)
                .toList();
    }

    /** A message or an enum keeps its name, and this class then gets an underscore. */
    private static String className(KindModel kind, Protos protos) {
        NameAllocator taken = new NameAllocator();
        typesBeside(kind, protos).forEach(taken::newName);
        return taken.newName(kind.name() + "Call");
    }

    private TypeSpec write() {
        TypeSpec.Builder type = TypeSpec.classBuilder(self)
                .addJavadoc(
                        "Calls the module of $L from another kind's, or from a plain Pulumi program.\n", kind.name())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                // One of them may be named like a class of java.lang.
                .alwaysQualify(typesBeside(kind, protos).toArray(String[]::new))
                .superclass(ParameterizedTypeName.get(Known.MODULE_CALL, self, outputs))
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("The role starts the logical name of each resource, so it must never change.\n")
                        .addModifiers(Modifier.PUBLIC)
                        .addParameter(Known.STRING, "role")
                        .addStatement("super(new $T(), role)", ClassName.get(kind.javaPackage(), "Registration"))
                        .build())
                .addMethod(method("spec")
                        .addJavadoc(
                                "Sets each field that this has. A zero counts only in a message of the calling manifest.\n")
                        .addParameter(JavaText.classOf(kind.specType()), "spec")
                        .addStatement("return spread(spec)")
                        .build());
        for (FieldDescriptor field : kind.specType().getFields()) {
            if (Shape.isInline(field)) {
                type.addMethod(method("set" + names.newName(JavaText.upperCamel(field.getName())), field)
                        .addParameter(OutputsWriter.single(field), "value")
                        .addStatement("return spread(value)")
                        .build());
            }
        }
        Shape.of(kind.specType()).properties().forEach(property -> type.addMethods(setters(property)));
        return type.addMethod(create()).build();
    }

    private List<MethodSpec> setters(Property property) {
        String name = names.newName(JavaText.upperCamel(property.field().getName()));
        boolean takesOutput = property.holds(type -> Types.isSecret(type) || Types.isReference(type));
        List<MethodSpec> setters = new ArrayList<>();
        setters.add(setter("set" + name, property, "field", OutputsWriter.valueType(property)));
        if (takesOutput && property.isMap()) {
            setters.add(method("put" + name, property)
                    .addParameter(
                            OutputsWriter.single(
                                    property.field().getMessageType().getField(0)),
                            "key")
                    .addParameter(TEXT_OUTPUT, "value")
                    .addStatement("return entry($S, key, value)", property.name())
                    .build());
        } else if (takesOutput && property.isList()) {
            setters.add(setter("add" + name, property, "item", TEXT_OUTPUT));
        } else if (takesOutput) {
            setters.add(setter("set" + name, property, "field", TEXT_OUTPUT));
            setters.add(setter("set" + name, property, "field", Known.STRING));
        } else if (!property.field().isRepeated()
                && property.holds(type -> type.getFullName().equals("google.protobuf.Struct"))) {
            TypeName data = Known.of(Map.class, Known.STRING, WildcardTypeName.subtypeOf(Object.class));
            setters.add(setter("set" + name, property, "field", data));
        }
        return setters;
    }

    private MethodSpec setter(String name, Property property, String step, TypeName value) {
        return method(name, property)
                .addParameter(value.isBoxedPrimitive() ? value.unbox() : value, "value")
                .addStatement("return $L($S, value)", step, property.name())
                .build();
    }

    private MethodSpec create() {
        CodeBlock marked = OutputsWriter.accessors(kind).entrySet().stream()
                .map(output -> CodeBlock.of(
                        output.getKey().options().getSecret() ? "made.$L().asSecret()" : "made.$L()",
                        output.getValue()))
                .collect(CodeBlock.joining(",$W"));
        return MethodSpec.methodBuilder("create")
                .addAnnotation(Override.class)
                .addModifiers(Modifier.PROTECTED)
                .returns(outputs)
                .addParameter(Known.MODULE_CONTEXT, "context")
                .addParameter(Known.MODULE_INPUT, "input")
                .addStatement(
                        "$T made = $T.create(context, new $T(input))",
                        outputs,
                        ClassName.get(kind.javaPackage() + ".module", "Resources"),
                        ClassName.get(kind.javaPackage(), "Locals"))
                .addStatement("return new $T($L)", outputs, marked)
                .build();
    }

    private MethodSpec.Builder method(String name, Property property) {
        MethodSpec.Builder method = method(name, property.field());
        return property.isDeprecated() ? method.addAnnotation(Deprecated.class) : method;
    }

    private MethodSpec.Builder method(String name, FieldDescriptor field) {
        return method(name).addJavadoc("$L\n", JavaText.comment(protos.comment(field)));
    }

    private MethodSpec.Builder method(String name) {
        return MethodSpec.methodBuilder(name).addModifiers(Modifier.PUBLIC).returns(self);
    }
}
