package dev.plinth.generator.code;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.WildcardTypeName;
import java.util.List;
import java.util.Map;

/** The classes that generated code uses. The generator names them without depending on Pulumi. */
final class Known {
    private static final String RUNTIME = "dev.plinth.runtime";

    static final ClassName OUTPUT = ClassName.get("com.pulumi.core", "Output");
    static final ClassName ENTRYPOINT = ClassName.get(RUNTIME, "Entrypoint");
    static final ClassName EXPORTS = ClassName.get(RUNTIME, "Exports");
    static final ClassName KIND_MODULE = ClassName.get(RUNTIME, "KindModule");
    static final ClassName MODULE_CALL = ClassName.get(RUNTIME, "ModuleCall");
    static final ClassName MODULE_CONTEXT = ClassName.get(RUNTIME, "ModuleContext");
    static final ClassName IMPORT_CONTEXT = ClassName.get(RUNTIME, "ImportContext");
    static final ClassName MODULE_INPUT = ClassName.get(RUNTIME, "ModuleInput");
    static final ClassName MODULE_LOCALS = ClassName.get(RUNTIME, "ModuleLocals");
    static final TypeName STRING = ClassName.get(String.class);
    static final TypeName EXPORTED = of(Map.class, STRING, output(WildcardTypeName.subtypeOf(Object.class)));

    /** The methods of {@code ModuleLocals}; a test keeps the list true. */
    static final List<String> LOCALS_METHODS = List.of(
            "annotations",
            "asNumber",
            "inputsOf",
            "labels",
            "manifest",
            "name",
            "providerConfig",
            "providerSettings",
            "release",
            "resolve",
            "resourceName",
            "reveal",
            "selected");

    private Known() {}

    static TypeName output(TypeName value) {
        return ParameterizedTypeName.get(OUTPUT, value);
    }

    static TypeName of(Class<?> generic, TypeName... arguments) {
        return ParameterizedTypeName.get(ClassName.get(generic), arguments);
    }
}
