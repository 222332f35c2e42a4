package dev.plinth.generator.code;

import com.google.protobuf.Descriptors.Descriptor;
import com.google.protobuf.Message;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import dev.plinth.core.kind.LaterVersion;
import dev.plinth.core.kind.Verdicts;
import dev.plinth.core.manifest.Findings;
import dev.plinth.core.manifest.Manifest;
import dev.plinth.generator.model.JavaText;
import dev.plinth.generator.model.KindModel;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Modifier;

/** Writes the two classes through which a kind is found: {@code Main} by Pulumi, {@code Registration} by Plinth. */
public final class EntryWriter {
    private EntryWriter() {}

    public static TypeSpec main(KindModel kind) {
        return TypeSpec.classBuilder("Main")
                .addJavadoc("The Pulumi program of $L.\n", kind.name())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addModifiers(Modifier.PRIVATE)
                        .build())
                .addMethod(MethodSpec.methodBuilder("main")
                        .addModifiers(Modifier.PUBLIC, Modifier.STATIC)
                        .addParameter(String[].class, "args")
                        .addStatement(
                                "$T.run(new $T())", Known.ENTRYPOINT, ClassName.get(kind.javaPackage(), "Registration"))
                        .build())
                .build();
    }

    public static TypeSpec registration(KindModel kind) {
        ClassName spec = JavaText.classOf(kind.specType());
        CodeBlock aliases =
                kind.aliases().stream().map(alias -> CodeBlock.of("$S", alias)).collect(CodeBlock.joining(", "));
        CodeBlock config = kind.configType()
                .map(type -> CodeBlock.of("$T.of($T.getDefaultInstance())", Optional.class, JavaText.classOf(type)))
                .orElseGet(() -> CodeBlock.of("$T.empty()", Optional.class));
        TypeSpec.Builder type = TypeSpec.classBuilder("Registration")
                .addJavadoc("Makes $L known to Plinth.\n", kind.name())
                .addModifiers(Modifier.PUBLIC, Modifier.FINAL)
                .addSuperinterface(Known.KIND_MODULE)
                .addMethod(getter("name", Known.STRING, CodeBlock.of("$S", kind.name())))
                .addMethod(getter("owner", Known.STRING, CodeBlock.of("$S", kind.owner())))
                .addMethod(getter("provider", Known.STRING, CodeBlock.of("$S", kind.provider())))
                .addMethod(getter(
                        "aliases", Known.of(List.class, Known.STRING), CodeBlock.of("$T.of($L)", List.class, aliases)))
                .addMethod(getter("spec", ClassName.get(Message.class), CodeBlock.of("$T.getDefaultInstance()", spec)))
                .addMethod(getter(
                        "outputs",
                        ClassName.get(Descriptor.class),
                        CodeBlock.of("$T.getDescriptor()", JavaText.classOf(kind.outputs()))))
                .addMethod(getter("providerConfig", Known.of(Optional.class, ClassName.get(Message.class)), config));
        if (!kind.later().isEmpty()) {
            CodeBlock versions = kind.later().stream()
                    .map(later -> CodeBlock.of(
                            "new $T($S, $T.getDefaultInstance(),$W(spec, fields) -> $T.run(($T) spec, fields))",
                            LaterVersion.class,
                            later.version(),
                            JavaText.classOf(later.specType()),
                            handwritten(kind, LaterVersion.conversionClass(later.version())),
                            JavaText.classOf(later.specType())))
                    .collect(CodeBlock.joining(",$W"));
            type.addMethod(getter(
                    "laterVersions",
                    Known.of(List.class, ClassName.get(LaterVersion.class)),
                    CodeBlock.of("$T.of($L)", List.class, versions)));
        }
        if (kind.options().getChecks()) {
            type.addMethod(override("check")
                    .addParameter(Manifest.class, "manifest")
                    .addParameter(Findings.class, "findings")
                    .addStatement("$T.run(($T) manifest.spec(), findings)", handwritten(kind, "Checks"), spec)
                    .build());
        }
        if (kind.options().getChangeChecks()) {
            type.addMethod(override("checkChange")
                    .addParameter(Message.class, "before")
                    .addParameter(Message.class, "after")
                    .addParameter(Verdicts.class, "verdicts")
                    .addStatement(
                            "$T.run(($T) before, ($T) after, verdicts)", handwritten(kind, "ChangeChecks"), spec, spec)
                    .build());
        }
        if (kind.options().getImporter()) {
            type.addMethod(override("importSpec")
                    .returns(Known.of(Map.class, Known.STRING, ClassName.OBJECT))
                    .addParameter(Known.IMPORT_CONTEXT, "context")
                    .addException(IOException.class)
                    .addStatement("return $T.read(context)", handwritten(kind, "Importer"))
                    .build());
        }
        return type.addMethod(override("deploy")
                        .returns(Known.EXPORTED)
                        .addParameter(Known.MODULE_CONTEXT, "context")
                        .addParameter(Known.MODULE_INPUT, "input")
                        .addStatement(
                                "return $T.create(context, new $T(input)).exports()",
                                handwritten(kind, "Resources"),
                                ClassName.get(kind.javaPackage(), "Locals"))
                        .build())
                .build();
    }

    private static ClassName handwritten(KindModel kind, String name) {
        return ClassName.get(kind.javaPackage() + ".module", name);
    }

    private static MethodSpec getter(String name, TypeName type, CodeBlock value) {
        return override(name).returns(type).addStatement("return $L", value).build();
    }

    private static MethodSpec.Builder override(String name) {
        return MethodSpec.methodBuilder(name).addAnnotation(Override.class).addModifiers(Modifier.PUBLIC);
    }
}
