package dev.plinth.generator.code;

import com.google.protobuf.Descriptors.FieldDescriptor;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.generator.model.JavaText;
import dev.plinth.generator.model.KindModel;
import dev.plinth.generator.model.Protos;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Modifier;

/** Writes {@code Outputs}. Its builder asks for each output in turn, so a module that forgets one does not compile. */
public final class OutputsWriter {
    private record Component(Property property, String name, TypeName value, ClassName step, String comment) {}

    private OutputsWriter() {}

    public static TypeSpec write(KindModel kind, Protos protos) {
        ClassName self = ClassName.get(kind.javaPackage(), "Outputs");
        List<Component> components = new ArrayList<>();
        for (Map.Entry<Property, String> accessor : accessors(kind).entrySet()) {
            Property output = accessor.getKey();
            String name = accessor.getValue();
            ClassName step =
                    self.nestedClass("Needs" + name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1));
            components.add(new Component(
                    output, name, valueType(output), step, JavaText.comment(protos.comment(output.field()))));
        }

        TypeSpec.Builder type = TypeSpec.recordBuilder(self)
                .addJavadoc("$L\n", JavaText.comment(protos.comment(kind.outputs())))
                .addModifiers(Modifier.PUBLIC)
                .recordConstructor(MethodSpec.constructorBuilder()
                        .addParameters(components.stream()
                                .map(component -> ParameterSpec.builder(
                                                Known.output(component.value()), component.name())
                                        .build())
                                .toList())
                        .build());
        if (!components.isEmpty()) {
            type.addMethod(builder(self, components));
        }
        type.addMethod(exports(components));
        for (int i = 0; i < components.size(); i++) {
            type.addType(step(
                    components.get(i),
                    i + 1 < components.size() ? components.get(i + 1).step() : self));
        }
        return type.build();
    }

    /** The name of each output's component, in their order. */
    static Map<Property, String> accessors(KindModel kind) {
        NameAllocator names = JavaText.outputNames();
        Map<Property, String> accessors = new LinkedHashMap<>();
        for (Property output : Shape.of(kind.outputs()).properties()) {
            accessors.put(output, names.newName(Names.lowerCamel(output.field().getName())));
        }
        return accessors;
    }

    private static MethodSpec builder(ClassName self, List<Component> components) {
        CodeBlock lambdas = components.stream()
                .map(component -> CodeBlock.of("$L ->$W", component.name()))
                .collect(CodeBlock.joining(""));
        CodeBlock arguments = components.stream()
                .map(component -> CodeBlock.of("$L", component.name()))
                .collect(CodeBlock.joining(",$W"));
        return MethodSpec.methodBuilder("builder")
                .addJavadoc("Asks for each output in turn; the last call gives the result.\n")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(components.get(0).step())
                .addStatement("return $Lnew $T($L)", lambdas, self, arguments)
                .build();
    }

    private static MethodSpec exports(List<Component> components) {
        MethodSpec.Builder method = MethodSpec.methodBuilder("exports")
                .addJavadoc("The stack outputs, with the secret ones marked.\n")
                .returns(Known.EXPORTED)
                .addStatement("$T exports = new $T<>()", Known.EXPORTED, LinkedHashMap.class);
        for (Component component : components) {
            String mark = component.property().options().getSecret() ? "secret" : "plain";
            method.addStatement(
                    "exports.put($S, $T.$L($L))",
                    component.property().field().getName(),
                    Known.EXPORTS,
                    mark,
                    component.name());
        }
        return method.addStatement("return exports").build();
    }

    private static TypeSpec step(Component component, ClassName next) {
        return TypeSpec.interfaceBuilder(component.step())
                .addJavadoc("$L\n", component.comment())
                .addModifiers(Modifier.PUBLIC)
                .addMethod(MethodSpec.methodBuilder(component.name())
                        .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
                        .addParameter(Known.output(component.value()), "value")
                        .returns(next)
                        .build())
                .addMethod(MethodSpec.methodBuilder(component.name())
                        .addModifiers(Modifier.PUBLIC, Modifier.DEFAULT)
                        .addParameter(component.value(), "value")
                        .returns(next)
                        .addStatement("return $L($T.of(value))", component.name(), Known.OUTPUT)
                        .build())
                .build();
    }

    static TypeName valueType(Property output) {
        TypeName one = single(output.element());
        if (output.isMap()) {
            return Known.of(Map.class, single(output.field().getMessageType().findFieldByNumber(1)), one);
        }
        return output.isList() ? Known.of(List.class, one) : one;
    }

    static TypeName single(FieldDescriptor field) {
        return switch (field.getJavaType()) {
            case STRING, BYTE_STRING -> Known.STRING;
            case BOOLEAN -> TypeName.BOOLEAN.box();
            case INT -> TypeName.INT.box();
            case LONG -> TypeName.LONG.box();
            case FLOAT, DOUBLE -> TypeName.DOUBLE.box();
            case ENUM -> JavaText.classOf(field.getEnumType());
            case MESSAGE -> JavaText.classOf(field.getMessageType());
        };
    }
}
