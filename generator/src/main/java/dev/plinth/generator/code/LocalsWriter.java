package dev.plinth.generator.code;

import static java.util.stream.Collectors.joining;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.NameAllocator;
import com.palantir.javapoet.TypeSpec;
import dev.plinth.core.schema.Names;
import dev.plinth.core.schema.Property;
import dev.plinth.core.schema.Shape;
import dev.plinth.core.schema.Types;
import dev.plinth.generator.model.JavaText;
import dev.plinth.generator.model.KindModel;
import dev.plinth.generator.model.Protos;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes {@code Locals}: the typed spec, and each of its top-level references and secrets as an output. */
public final class LocalsWriter {
    private LocalsWriter() {}

    public static TypeSpec write(KindModel kind, Protos protos) {
        ClassName spec = JavaText.classOf(kind.specType());
        TypeSpec.Builder type = TypeSpec.classBuilder("Locals")
                .addJavadoc("What the module of $L works from.\n", kind.name())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .superclass(Known.MODULE_LOCALS)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(Known.MODULE_INPUT, "input")
                        .addStatement("super(input)")
                        .build())
                .addMethod(MethodSpec.methodBuilder("spec")
                        .addJavadoc("The spec, checked and with its defaults applied.\n")
                        .addModifiers(Modifier.PUBLIC)
                        .returns(spec)
                        .addStatement("return ($T) manifest().spec()", spec)
                        .build());
        NameAllocator names = JavaText.namesBeside("spec");
        Known.LOCALS_METHODS.forEach(names::newName);
        for (Property property : Shape.of(kind.specType()).properties()) {
            if (!property.field().isRepeated()
                    && property.holds(message -> Types.isSecret(message) || Types.isReference(message))) {
                type.addMethod(resolved(
                        property,
                        names.newName(Names.lowerCamel(property.field().getName())),
                        protos));
            }
        }
        return type.build();
    }

    private static MethodSpec resolved(Property property, String name, Protos protos) {
        String holder = property.via().stream()
                .map(inline -> ".get" + JavaText.accessor(inline) + "()")
                .collect(joining("", "spec()", ""));
        String field = JavaText.accessor(property.field());
        CodeBlock value = CodeBlock.of("resolve($L.get$L())", holder, field);
        MethodSpec.Builder method = MethodSpec.methodBuilder(name)
                .addJavadoc("$L\n", JavaText.comment(protos.comment(property.field())))
                .addModifiers(Modifier.PUBLIC);
        if (property.rules().getRequired() || property.options().hasDefault()) {
            return method.returns(Known.output(Known.STRING))
                    .addStatement("return $L", value)
                    .build();
        }
        return method.returns(Known.of(Optional.class, Known.output(Known.STRING)))
                .addStatement(
                        "return $L.has$L()$W? $T.of($L)$W: $T.empty()",
                        holder,
                        field,
                        Optional.class,
                        value,
                        Optional.class)
                .build();
    }
}
