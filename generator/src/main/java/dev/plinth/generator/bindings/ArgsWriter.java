package dev.plinth.generator.bindings;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import com.palantir.javapoet.TypeVariableName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;

/** Writes the inputs of a resource, a provider or a type: a record of plain data, and a builder with typed setters. */
record ArgsWriter(BindingNames names) {
    private static final TypeName INPUTS = ParameterizedTypeName.get(Map.class, String.class, Object.class);

    /**
     * @param base the superclass of its builder, which has setters for {@code inherited}
     * @param fromData whether it can be filled from plain data too, as a spec gives it
     */
    TypeSpec args(
            ClassName self, List<SchemaProperty> properties, ClassName base, Set<String> inherited, boolean fromData) {
        ClassName builder = self.nestedClass("Builder");
        TypeSpec.Builder type = TypeSpec.recordBuilder(self)
                .addModifiers(Modifier.PUBLIC)
                .addSuperinterface(names.inRoot("Args"))
                .recordConstructor(MethodSpec.constructorBuilder()
                        .addParameter(INPUTS, "inputs")
                        .build())
                .addMethod(factory(builder)
                        .addStatement("return new $T()", builder)
                        .build());
        if (fromData) {
            type.addMethod(factory(builder)
                    .addJavadoc("Starts from inputs by their names in the schema. It refuses any other name.\n")
                    .addParameter(
                            ParameterizedTypeName.get(
                                    ClassName.get(Map.class),
                                    ClassName.get(String.class),
                                    WildcardTypeName.subtypeOf(Object.class)),
                            "inputs")
                    .addStatement(
                            "return new $T().setAll($L)",
                            builder,
                            Stream.concat(
                                            Stream.of(CodeBlock.of("inputs")),
                                            properties.stream().map(property -> CodeBlock.of("$S", property.name())))
                                    .collect(CodeBlock.joining(",$W")))
                    .build());
        }
        return type.addType(TypeSpec.classBuilder(builder)
                        .addModifiers(Modifier.PUBLIC, Modifier.STATIC, Modifier.FINAL)
                        .superclass(ParameterizedTypeName.get(base, builder, self))
                        .addMethod(MethodSpec.constructorBuilder()
                                .addModifiers(Modifier.PRIVATE)
                                .addStatement("super($T::new)", self)
                                .build())
                        .addMethods(setters(
                                properties.stream()
                                        .filter(property -> !inherited.contains(property.name()))
                                        .toList(),
                                builder))
                        .build())
                .build();
    }

    /** A builder that several others extend, so that one method can fill any of them. */
    TypeSpec sharedBuilder(ClassName self, List<SchemaProperty> properties) {
        TypeVariableName args = TypeVariableName.get("A", names.inRoot("Args"));
        TypeVariableName builder =
                TypeVariableName.get("B", ParameterizedTypeName.get(self, TypeVariableName.get("B"), args));
        return TypeSpec.classBuilder(self)
                .addModifiers(Modifier.PUBLIC, Modifier.ABSTRACT)
                .addTypeVariables(List.of(builder, args))
                .superclass(ParameterizedTypeName.get(names.inRoot("Args").nestedClass("Builder"), builder, args))
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PROTECTED)
                        .addParameter(ParameterizedTypeName.get(ClassName.get(Function.class), INPUTS, args), "create")
                        .addStatement("super(create)")
                        .build())
                .addMethods(setters(properties, builder))
                .build();
    }

    private static MethodSpec.Builder factory(ClassName builder) {
        return MethodSpec.methodBuilder("builder")
                .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                .returns(builder);
    }

    private List<MethodSpec> setters(List<SchemaProperty> properties, TypeName builder) {
        Map<String, String> methods = BindingNames.methods(properties);
        List<MethodSpec> setters = new ArrayList<>();
        for (SchemaProperty property : properties) {
            TypeName value = JavaTypes.of(property.type(), token -> BindingNames.argsOf(names.type(token)));
            List<TypeName> forms = property.type().innermost().isScalar()
                    ? List.of(value.isBoxedPrimitive() ? value.unbox() : value, JavaTypes.output(value))
                    : List.of(value);
            forms.forEach(form -> setters.add(MethodSpec.methodBuilder(requireNonNull(methods.get(property.name())))
                    .addModifiers(Modifier.PUBLIC)
                    .addParameter(form, "value")
                    .returns(builder)
                    .addStatement("return set($S, value)", property.name())
                    .build()));
        }
        return setters;
    }
}
